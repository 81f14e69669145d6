cmake_minimum_required(VERSION 3.21)
file(STRINGS include/ninefold.h version_line REGEX "define NINEFOLD_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(ninefold VERSION ${version} LANGUAGES C DESCRIPTION "A Sudoku engine and toolkit")

option(NINEFOLD_TESTS "Build the tests, which need cmocka" OFF)
option(NINEFOLD_EXTRAS "Build the benchmarks and examples" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_WERROR "Treat warnings as errors" OFF)
set(NINEFOLD_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The kernels are unrolled by hand, and -O3 only makes them larger.
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wno-missing-field-initializers
                    -fno-semantic-interposition $<$<BOOL:${NINEFOLD_WERROR}>:-Werror>)
if(NINEFOLD_SANITIZE)
  add_compile_options(-fsanitize=${NINEFOLD_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${NINEFOLD_SANITIZE})
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_library(ninefold_internal INTERFACE)
target_include_directories(ninefold_internal INTERFACE include src)
include(cmake/kernels.cmake)

set(public_includes $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Makes NAME_static and NAME_shared from one set of objects.
function(add_public_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OBJECTS;NEEDS")
  add_library(${name}_objects OBJECT ${arg_SOURCES})
  target_link_libraries(${name}_objects PRIVATE ninefold_internal ${arg_NEEDS})
  foreach(kind IN ITEMS static shared)
    string(TOUPPER ${kind} type)
    add_library(${name}_${kind} ${type} $<TARGET_OBJECTS:${name}_objects> ${arg_OBJECTS})
    target_include_directories(${name}_${kind} INTERFACE ${public_includes})
    target_link_libraries(${name}_${kind} PRIVATE ${arg_NEEDS})
    set_target_properties(${name}_${kind} PROPERTIES
      OUTPUT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    install(TARGETS ${name}_${kind})
  endforeach()
  install(FILES include/${name}.h TYPE INCLUDE)
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(READERS REQUIRED IMPORTED_TARGET expat zlib)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

file(GLOB ninefold_sources CONFIGURE_DEPENDS src/grid/*.c src/formats/*.c src/formats/stream/*.c
     src/search/*.c src/search/general/*.c src/check/*.c src/generate/*.c src/logic/*.c src/logic/*/*.c)
add_public_library(ninefold SOURCES ${ninefold_sources} OBJECTS ${NINEFOLD_KERNEL_OBJECTS}
  NEEDS PkgConfig::JANSSON PkgConfig::READERS ${CSV_LIBRARY} ${CADICAL_LIBRARY} stdc++ m Threads::Threads)
# CaDiCaL comes only as a static library, whose symbols are none of our callers' business.
target_link_options(ninefold_shared PRIVATE LINKER:--exclude-libs,ALL)

file(GLOB looksay_sources CONFIGURE_DEPENDS src/looksay/*.c)
add_public_library(looksay SOURCES ${looksay_sources} NEEDS PkgConfig::GMP)

# The commands link statically, which starts faster and lets them be copied alone.
foreach(name IN ITEMS ninefold looksay)
  file(GLOB sources CONFIGURE_DEPENDS cli/${name}/*.c cli/common/*.c)
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE cli)
  target_link_libraries(${name} PRIVATE ${name}_static Threads::Threads)
  target_compile_definitions(${name} PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
  install(TARGETS ${name})
endforeach()

target_link_libraries(ninefold PRIVATE PkgConfig::JANSSON ${CSV_LIBRARY})

# Cairo takes longer to load than most runs last, so `print` loads this library when it is needed.
pkg_check_modules(CAIRO IMPORTED_TARGET cairo)
if(CAIRO_FOUND)
  add_library(ninefold_print SHARED cli/print/book.c cli/print/layout.c)
  target_include_directories(ninefold_print PRIVATE cli)
  target_include_directories(ninefold_print PUBLIC ${public_includes})
  target_link_libraries(ninefold_print PRIVATE PkgConfig::CAIRO m)
  set_target_properties(ninefold_print PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  install(TARGETS ninefold_print)
  install(FILES include/ninefold_print.h TYPE INCLUDE)
  add_dependencies(ninefold ninefold_print)
endif()
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(ninefold PROPERTIES BUILD_RPATH "$ORIGIN/../lib" INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
target_compile_definitions(ninefold PRIVATE PRINT_LIBRARY="libninefold_print.so.${PROJECT_VERSION_MAJOR}")
target_link_libraries(ninefold PRIVATE ${CMAKE_DL_LIBS})
# The sanitizers' dlopen honours only the older kind of search path.
target_link_options(ninefold PRIVATE LINKER:--disable-new-dtags)

add_custom_target(commands DEPENDS ninefold looksay)

if(NINEFOLD_EXTRAS OR NINEFOLD_TESTS)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
