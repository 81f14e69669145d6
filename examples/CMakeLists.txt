add_library(leetcode STATIC leetcode/solve_sudoku.c leetcode/count_and_say.c)
target_include_directories(leetcode PUBLIC leetcode)
target_link_libraries(leetcode PUBLIC ninefold_static looksay_static)
