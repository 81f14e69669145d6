# Man pages and completion. Each command's objects are linked a second time, with cli/manual's
# entry point, into a program that only the build runs.
if(NINEFOLD_SANITIZE OR (CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR))
  message(STATUS "No man pages or completion: this build may be unable to run its own programs")
  return()
endif()

file(GLOB manual_sources CONFIGURE_DEPENDS cli/manual/*.c)
add_library(manual_writers OBJECT ${manual_sources})
target_include_directories(manual_writers PRIVATE cli)
target_compile_definitions(manual_writers PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")

foreach(name IN ITEMS ninefold looksay)
  set(folder ${PROJECT_BINARY_DIR}/manual/${name})
  add_executable(write_${name}_manual)
  target_link_libraries(write_${name}_manual PRIVATE manual_writers ${name}_cli)
  target_link_options(write_${name}_manual PRIVATE LINKER:--wrap=main)
  set_target_properties(write_${name}_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY manual)
  add_custom_command(OUTPUT ${folder}/${name}.1 DEPENDS write_${name}_manual VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND write_${name}_manual ${folder})
  add_custom_target(${name}_manual ALL DEPENDS ${folder}/${name}.1)

  install(DIRECTORY ${folder}/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 FILES_MATCHING PATTERN *.1)
  install(FILES ${folder}/${name}.bash RENAME ${name}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${folder}/${name}.zsh RENAME _${name}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endforeach()
