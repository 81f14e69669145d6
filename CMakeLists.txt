cmake_minimum_required(VERSION 3.21)
file(STRINGS include/ninefold.h version_line REGEX "define NINEFOLD_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(ninefold VERSION ${version} LANGUAGES C DESCRIPTION "A Sudoku engine and toolkit")

option(NINEFOLD_TESTS "Build the tests, which need cmocka" OFF)
option(NINEFOLD_EXTRAS "Build the benchmarks and examples" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_INSTALL "Add the rules to install and to package" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_WERROR "Treat warnings as errors" OFF)
set(NINEFOLD_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# A parent project that names no build type still gets a fast engine.
add_compile_options($<$<CONFIG:>:-O2>)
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
  add_compile_definitions(NF_SANITIZED)
  add_link_options(-fsanitize=${NINEFOLD_SANITIZE})
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_library(ninefold_internal INTERFACE)
target_include_directories(ninefold_internal INTERFACE include src system)
include(cmake/kernels.cmake)
include(cmake/libraries.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(READERS REQUIRED IMPORTED_TARGET expat zlib)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

file(GLOB ninefold_sources CONFIGURE_DEPENDS src/grid/*.c src/grid/canon/canon.c
     src/grid/canon/catalog.c src/formats/*.c src/formats/stream/*.c src/search/*.c
     src/search/general/*.c src/check/*.c src/generate/*.c src/logic/*.c src/logic/*/*.c)
add_public_library(ninefold SOURCES ${ninefold_sources} OBJECTS ${NINEFOLD_KERNEL_OBJECTS}
  NEEDS PkgConfig::JANSSON PkgConfig::READERS ${CSV_LIBRARY} ${CADICAL_LIBRARY} stdc++ m Threads::Threads)
# CaDiCaL comes only as a static library, whose symbols are none of our callers' business.
target_link_options(ninefold_shared PRIVATE LINKER:--exclude-libs,ALL)

file(GLOB looksay_sources CONFIGURE_DEPENDS src/looksay/*.c)
add_public_library(looksay SOURCES ${looksay_sources} NEEDS PkgConfig::GMP)

# The commands link statically, which starts faster and lets them be copied alone.
foreach(name IN ITEMS ninefold looksay)
  file(GLOB sources CONFIGURE_DEPENDS cli/${name}/*.c cli/common/*.c)
  add_library(${name}_cli OBJECT ${sources})
  target_include_directories(${name}_cli PUBLIC cli system)
  target_link_libraries(${name}_cli PUBLIC ${name}_static Threads::Threads)
  target_compile_definitions(${name}_cli PUBLIC PROJECT_VERSION="${PROJECT_VERSION}")
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}_cli)
endforeach()

target_link_libraries(ninefold_cli PUBLIC PkgConfig::JANSSON ${CSV_LIBRARY} ${CMAKE_DL_LIBS})

# Loading CaDiCaL's C++ library would be a third of a short run.
include(CheckLinkerFlag)
check_linker_flag(C -l:libstdc++.a NINEFOLD_HAS_STATIC_CXX)
if(NINEFOLD_HAS_STATIC_CXX AND NOT NINEFOLD_SANITIZE)
  target_link_libraries(ninefold PRIVATE ninefold_static ${CADICAL_LIBRARY} -l:libstdc++.a)
  target_link_options(ninefold PRIVATE -static-libgcc LINKER:--as-needed)
endif()

# Cairo takes longer to load than most runs last, so `print` loads this library when it is needed.
pkg_check_modules(CAIRO IMPORTED_TARGET cairo)
if(CAIRO_FOUND)
  add_library(ninefold_print SHARED cli/print/book.c cli/print/layout.c)
  target_include_directories(ninefold_print PRIVATE cli include)
  target_link_libraries(ninefold_print PRIVATE PkgConfig::CAIRO m)
  publish_library(ninefold_print ninefold_print print)
  add_dependencies(ninefold ninefold_print)
endif()
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
# A search path that installing must rewrite is padded with an empty entry, the current directory.
set_target_properties(ninefold PROPERTIES BUILD_WITH_INSTALL_RPATH ON
                      INSTALL_RPATH "$ORIGIN/${bin_to_lib};$ORIGIN/../lib")
target_compile_definitions(ninefold_cli PRIVATE PRINT_LIBRARY="libninefold_print.so.${PROJECT_VERSION_MAJOR}")
# The sanitizers' dlopen honours only the older kind of search path.
target_link_options(ninefold PRIVATE LINKER:--disable-new-dtags)

add_custom_target(commands DEPENDS ninefold looksay)

if(NINEFOLD_INSTALL)
  include(cmake/install.cmake)
  include(cmake/manuals.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/deb.cmake)
  endif()
elseif(NOT PROJECT_IS_TOP_LEVEL)
  # A parent project builds only what it links.
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(NINEFOLD_EXTRAS OR NINEFOLD_TESTS)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
