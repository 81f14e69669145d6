/* Books of puzzles as PDF, SVG or PNG. This is libninefold_print, which is apart from libninefold
 * because it needs cairo and the system's fonts. */
#ifndef NINEFOLD_PRINT_H
#define NINEFOLD_PRINT_H

#include "ninefold.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    ninefold_box box;
    const uint8_t *givens, *solution;
    const char *symbols; /* NULL for 1-9 and then A-P */
    const char *level;   /* UTF-8, or NULL */
} ninefold_book_puzzle;

typedef struct {
    const ninefold_book_puzzle *puzzles;
    size_t count;
    unsigned per_page; /* 1, 2, 4 or 6 */
    bool letter;       /* US Letter in place of A4 */
    bool no_answers;   /* then the solutions may be NULL */
    const char *title; /* UTF-8, for a title page and each page's foot; or NULL */
} ninefold_book;

/* Writes one PDF, or for a path that ends in .svg or .png a numbered file for each page: book.png
 * gives book-001.png and on. Returns NULL, or a static sentence that says why it failed. */
NINEFOLD_API const char *ninefold_print(const ninefold_book *book, const char *path);

#ifdef __cplusplus
}
#endif

#endif
