# How the public libraries are made and named.

# Makes TARGET the versioned libNAME, which other projects link as ninefold::PUBLIC_NAME.
function(publish_library target name public_name)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${public_name}
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  add_library(ninefold::${public_name} ALIAS ${target})
endfunction()

# Makes NAME_static and NAME_shared from one set of objects.
function(add_public_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OBJECTS;NEEDS")
  add_library(${name}_objects OBJECT ${arg_SOURCES})
  target_link_libraries(${name}_objects PRIVATE ninefold_internal ${arg_NEEDS})
  foreach(kind IN ITEMS static shared)
    string(TOUPPER ${kind} type)
    add_library(${name}_${kind} ${type} $<TARGET_OBJECTS:${name}_objects> ${arg_OBJECTS})
    target_link_libraries(${name}_${kind} PRIVATE ${arg_NEEDS})
  endforeach()
  publish_library(${name}_static ${name} ${name}_static)
  publish_library(${name}_shared ${name} ${name})
endfunction()
