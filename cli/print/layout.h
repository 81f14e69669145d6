/* What goes where on a book's pages. Lengths are in points. */
#ifndef CLI_PRINT_LAYOUT_H
#define CLI_PRINT_LAYOUT_H

#include <cairo.h>

#include "ninefold_print.h"

#define BOOK_FONT "Liberation Sans"

static inline double page_width(const ninefold_book *book) { return book->letter ? 612 : 595.276; }
static inline double page_height(const ninefold_book *book) { return book->letter ? 792 : 841.89; }

static inline int size_of(const ninefold_book_puzzle *puzzle) {
    return puzzle->box.rows ? puzzle->box.rows * puzzle->box.columns : 9;
}

size_t count_pages(const ninefold_book *book);

/* Pages count from 0, which is a right-hand one. */
void draw_page(cairo_t *cairo, const ninefold_book *book, size_t page);

#endif
