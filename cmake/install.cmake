# Installs the commands and the libraries, and the files by which other builds find them.
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ninefold TYPE INCLUDE)

# Installs TARGET with NAME.h and NAME.pc. Further arguments are the flags that a static link needs.
function(install_library target name description)
  install(TARGETS ${target} EXPORT ninefold INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES include/${name}.h TYPE INCLUDE)
  # Paths are relative, because the prefix may be given as late as `cmake --install`.
  file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  list(JOIN ARGN " " static_flags)
  configure_file(cmake/library.pc.in pkgconfig/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# An archive ignores visibility, so NAME_static's internals could clash with a caller's names. The
# installed archive holds one object in which they are local.
function(install_sealed_archive name)
  set(folder ${PROJECT_BINARY_DIR}/sealed)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/${name}.o DEPENDS ${name}_static VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:${name}_static> -o ${folder}/${name}.o
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${folder}/${name}.o)
  add_library(${name}_sealed STATIC ${folder}/${name}.o)
  target_link_libraries(${name}_sealed INTERFACE ${ARGN})
  set_target_properties(${name}_sealed PROPERTIES LINKER_LANGUAGE C
    OUTPUT_NAME ${name} EXPORT_NAME ${name}_static ARCHIVE_OUTPUT_DIRECTORY ${folder})
  install(TARGETS ${name}_sealed EXPORT ninefold INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endfunction()

# Plain flags, unlike packages to find, ask nothing of those who link the shared libraries.
set(ninefold_flags ${JANSSON_LDFLAGS} ${READERS_LDFLAGS} -lcsv -lcadical -lstdc++ -lm -pthread)
install_library(ninefold_shared ninefold "${PROJECT_DESCRIPTION}" ${ninefold_flags})
install_sealed_archive(ninefold ${ninefold_flags})
install_library(looksay_shared looksay "The look-and-say sequence at any size" ${GMP_LDFLAGS})
install_sealed_archive(looksay ${GMP_LDFLAGS})
if(TARGET ninefold_print)
  install_library(ninefold_print ninefold_print "Books of Sudoku puzzles as PDF, SVG or PNG")
endif()
install(TARGETS ninefold looksay)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ninefold)
install(EXPORT ninefold NAMESPACE ninefold:: FILE ninefoldConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(ninefoldConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ninefoldConfigVersion.cmake DESTINATION ${package_folder})

file(GLOB pages CONFIGURE_DEPENDS docs/*.md)
install(FILES ${pages} TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
