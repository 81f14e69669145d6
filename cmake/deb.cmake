# `cpack` in the build folder makes one .deb of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Ninefold authors")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/deb_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"ninefold solves, checks, rates, explains, generates and prints Sudoku puzzles.
looksay computes the look-and-say sequence at any size. Each comes with its
C library and header.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TARGET ninefold_print)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation | fonts-liberation2")
endif()
# Only a static link needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libcadical-dev, libcsv-dev, libexpat1-dev, libgmp-dev, libjansson-dev, zlib1g-dev, g++")
include(CPack)
