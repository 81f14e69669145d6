# CPack runs this on the staged files, for where Debian differs from a plain install.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

file(GLOB pages ${share}/man/man1/*.1)
if(pages)
  execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()

# The binaries hold a copy of CaDiCaL, whose licence must go with them.
set(cadical_licence /usr/share/doc/libcadical-dev/copyright)
if(EXISTS ${cadical_licence})
  file(COPY_FILE ${cadical_licence} ${share}/doc/ninefold/copyright.cadical)
else()
  message(WARNING "The package lacks CaDiCaL's licence, as there is no ${cadical_licence}")
endif()
