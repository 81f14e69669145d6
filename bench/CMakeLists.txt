function(add_benchmark name library)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE ninefold_internal ${library})
endfunction()

add_benchmark(bench_library ninefold_static library.c textbook.c)
add_benchmark(bench_calls "ninefold_static;looksay_static" drivers/main.c drivers/sudoku.c
              drivers/looksay.c)
add_benchmark(bench_climb ninefold_static climb.c)
add_benchmark(bench_hints ninefold_static hints.c)
add_benchmark(bench_term looksay_static term.c)
add_benchmark(bench_textbook_sat ninefold_static textbook_sat.c)
add_benchmark(bench_csv_alone ${CSV_LIBRARY} csv_alone.c)
