pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC support/plain.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC ninefold_internal PkgConfig::CMOCKA)
# It shares nothing between threads, and watching it would take much of a test's time.
target_compile_options(test_support PRIVATE -fno-sanitize=thread)

function(add_unit_test source)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 900)
endfunction()

# The 512-lane logic without AVX-512 instructions, so that every machine tests it.
add_batch_kernel(wide 512 -Wno-psabi -O1)

add_unit_test(search/test_engines.c ninefold_static batch_wide)
add_unit_test(search/test_counts.c ninefold_static batch_wide)
add_unit_test(search/test_context.c ninefold_static -Wl,--wrap=pthread_create)
add_unit_test(search/test_sizes.c ninefold_shared)
add_unit_test(logic/test_logic.c ninefold_static)
add_unit_test(generate/test_generate.c ninefold_shared)
add_unit_test(grid/test_canon.c ninefold_static)
add_unit_test(check/test_check.c ninefold_shared)
add_unit_test(formats/test_reader.c ninefold_shared)
add_unit_test(formats/test_plain_lines.c ninefold_static)
add_unit_test(grid/test_grid.c ninefold_shared)
add_unit_test(looksay/test_looksay.c looksay_shared PkgConfig::GMP)
add_unit_test(examples/test_leetcode.c leetcode)

file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
list(FILTER scripts EXCLUDE REGEX "/lib.sh$")
if(NOT CMAKE_CROSSCOMPILING)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME cli_${name} COMMAND bash ${script})
    set_tests_properties(cli_${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
      ENVIRONMENT "PATH=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}:$ENV{PATH};NINEFOLD_ISA=;NINEFOLD_ENGINE=;NO_COLOR=")
  endforeach()
endif()

if(NINEFOLD_SANITIZE MATCHES fuzzer)
  file(GLOB readers CONFIGURE_DEPENDS ../src/formats/*.c ../src/formats/stream/*.c ../src/grid/*.c)
  list(FILTER NINEFOLD_KERNEL_OBJECTS INCLUDE REGEX plain_)
  add_executable(fuzz_reader formats/fuzz_reader.c ${readers} ${NINEFOLD_KERNEL_OBJECTS})
  target_link_libraries(fuzz_reader PRIVATE ninefold_internal PkgConfig::JANSSON PkgConfig::READERS
                        ${CSV_LIBRARY} -fsanitize=fuzzer)
endif()
