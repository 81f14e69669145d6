/* A book's pages into files. */
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "print/layout.h"

static const double PNG_DOTS_PER_POINT = 300.0 / 72;

typedef enum { PDF, SVG, PNG } Kind;

static cairo_status_t write_bytes(void *file, const unsigned char *bytes, unsigned length) {
    return fwrite(bytes, 1, length, file) == length ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *open_surface(const ninefold_book *book, Kind kind, FILE *file) {
    double width = page_width(book), height = page_height(book);
    if (kind == SVG) return cairo_svg_surface_create_for_stream(write_bytes, file, width, height);
    if (kind == PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                          (int)(width * PNG_DOTS_PER_POINT + 0.5),
                                          (int)(height * PNG_DOTS_PER_POINT + 0.5));
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write_bytes, file, width, height);
    if (book->title) cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, book->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Ninefold");
    /* With no date, the same book is the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return surface;
}

static const char *write_file(const ninefold_book *book, Kind kind, const char *path, size_t first,
                              size_t pages) {
    FILE *file = fopen(path, "wb");
    if (!file) return strerror(errno);
    cairo_surface_t *surface = open_surface(book, kind, file);
    cairo_t *cairo = cairo_create(surface);
    if (kind == PNG) cairo_scale(cairo, PNG_DOTS_PER_POINT, PNG_DOTS_PER_POINT);
    if (kind != PDF) cairo_set_source_rgb(cairo, 1, 1, 1), cairo_paint(cairo);
    for (size_t page = first; page < first + pages; page++)
        draw_page(cairo, book, page), cairo_show_page(cairo);
    cairo_status_t status = cairo_status(cairo);
    if (!status && kind == PNG)
        status = cairo_surface_write_to_png_stream(surface, write_bytes, file);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    if (!status) status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    bool unwritten = ferror(file);
    if (fclose(file) != 0 || unwritten) return strerror(errno);
    return status ? cairo_status_to_string(status) : NULL;
}

static bool is_printable(const ninefold_book *book, const ninefold_book_puzzle *puzzle) {
    size_t size = (size_t)size_of(puzzle);
    bool sound = size >= 4 && size <= NINEFOLD_MAX_SIZE && puzzle->givens &&
                 (book->no_answers || puzzle->solution) &&
                 (!puzzle->symbols || strlen(puzzle->symbols) >= size);
    for (size_t cell = 0; sound && cell < size * size; cell++)
        sound = puzzle->givens[cell] <= size &&
                (book->no_answers || (puzzle->solution[cell] && puzzle->solution[cell] <= size));
    return sound;
}

/* Cairo draws a box for a character that the font lacks, and says nothing. */
static const char *title_problem(const char *title) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cairo = cairo_create(surface);
    cairo_select_font_face(cairo, BOOK_FONT, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_glyph_t *glyphs = NULL;
    int count = 0;
    const char *problem =
        cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(cairo), 0, 0, title, -1, &glyphs,
                                         &count, NULL, NULL, NULL)
            ? "the title is not UTF-8"
            : NULL;
    for (int k = 0; !problem && k < count; k++)
        if (glyphs[k].index == 0)
            problem = "the title has a character that the font " BOOK_FONT " lacks";
    cairo_glyph_free(glyphs);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return problem;
}

const char *ninefold_print(const ninefold_book *book, const char *path) {
    if (!book || !path || !book->puzzles || !book->count) return "there are no puzzles to print";
    if (book->per_page != 1 && book->per_page != 2 && book->per_page != 4 && book->per_page != 6)
        return "a page takes 1, 2, 4 or 6 puzzles";
    for (size_t k = 0; k < book->count; k++)
        if (!is_printable(book, &book->puzzles[k]))
            return "a puzzle or its solution is out of range";
    const char *ending = strrchr(path, '.'),
               *problem = book->title ? title_problem(book->title) : NULL;
    Kind kind = !ending                       ? PDF
                : !strcasecmp(ending, ".svg") ? SVG
                : !strcasecmp(ending, ".png") ? PNG
                                              : PDF;
    if (kind == PDF && ending && !strchr(ending, '/') && strcasecmp(ending, ".pdf") != 0)
        return "the name must end in .pdf, .svg or .png";
    size_t pages = count_pages(book);
    if (kind == PDF && !problem) return write_file(book, kind, path, 0, pages);
    for (size_t page = 0; page < pages && !problem; page++) {
        char *name = NULL;
        if (asprintf(&name, "%.*s-%03zu%s", (int)(ending - path), path, page + 1, ending) < 0)
            return "out of memory";
        problem = write_file(book, kind, name, page, 1);
        free(name);
    }
    return problem;
}
