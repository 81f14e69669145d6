# The extension modules. pyproject.toml drives this.
cmake_minimum_required(VERSION 3.21)
project(ninefold_python LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_subdirectory(.. library EXCLUDE_FROM_ALL)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

# Makes PACKAGE._core, with the library of that name inside it.
function(add_extension package)
  set(target ${package}_extension)
  Python_add_library(${target} MODULE WITH_SOABI ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
  target_compile_definitions(${target} PRIVATE PY_SSIZE_T_CLEAN)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  target_link_libraries(${target} PRIVATE ${package}_static)
  target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  install(TARGETS ${target} LIBRARY DESTINATION ${package} COMPONENT python)
endfunction()

add_extension(ninefold extension/module.c extension/call.c extension/text.c extension/arrays.c
              extension/results.c extension/search.c extension/check.c extension/logic.c
              extension/saved_step.c extension/generate.c)
add_extension(looksay extension/looksay.c)
target_link_libraries(looksay_extension PRIVATE PkgConfig::GMP)
