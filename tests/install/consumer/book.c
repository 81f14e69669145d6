/* Writes book.pdf, with one small puzzle. */
#include <ninefold_print.h>
#include <stdio.h>

int main(void) {
    static const uint8_t givens[16] = {1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4};
    ninefold_book_puzzle puzzle = {.box = {2, 2}, .givens = givens};
    ninefold_book book = {.puzzles = &puzzle, .count = 1, .per_page = 1, .no_answers = true};
    const char *problem = ninefold_print(&book, "book.pdf");
    if (problem) fprintf(stderr, "%s\n", problem);
    return problem != NULL;
}
