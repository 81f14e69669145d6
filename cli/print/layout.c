#include "print/layout.h"

#include <math.h>
#include <stdio.h>

/* The inner margin is what print-on-demand binding asks for up to 500 pages, and a little more. */
static const double INNER_MARGIN = 60, OUTER_MARGIN = 42, TOP_MARGIN = 48, BOTTOM_MARGIN = 62,
                    FOOT = 36;

typedef struct {
    double left, top, width, height;
} Frame;

typedef struct {
    size_t across, down;
} Places;

static Places puzzle_places(const ninefold_book *book) {
    return (Places){book->per_page > 2 ? 2 : 1,
                    book->per_page > 2 ? book->per_page / 2 : book->per_page};
}

static Places answer_places(const ninefold_book *book) {
    int largest = 0;
    for (size_t k = 0; k < book->count; k++)
        largest = size_of(&book->puzzles[k]) > largest ? size_of(&book->puzzles[k]) : largest;
    return largest <= 10 ? (Places){3, 4} : largest <= 16 ? (Places){2, 3} : (Places){1, 2};
}

static size_t pages_for(size_t count, Places places) {
    return (count + places.across * places.down - 1) / (places.across * places.down);
}

/* The title page has a blank back, so that the puzzles begin on the right. */
static size_t front_pages(const ninefold_book *book) { return book->title ? 2 : 0; }

size_t count_pages(const ninefold_book *book) {
    return front_pages(book) + pages_for(book->count, puzzle_places(book)) +
           (book->no_answers ? 0 : pages_for(book->count, answer_places(book)));
}

static void set_type(cairo_t *cairo, double size, bool bold, double grey) {
    cairo_select_font_face(cairo, BOOK_FONT, CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, size);
    cairo_set_source_rgb(cairo, grey, grey, grey);
}

/* `align` is the share of the text that lies left of x. Text wider than `room` is made smaller. */
static void put_text(cairo_t *cairo, const char *text, double x, double baseline, double align,
                     double room) {
    cairo_text_extents_t extents;
    cairo_text_extents(cairo, text, &extents);
    double scale = extents.x_advance > room ? room / extents.x_advance : 1;
    cairo_save(cairo);
    cairo_translate(cairo, x - align * scale * extents.x_advance, baseline);
    cairo_scale(cairo, scale, scale);
    cairo_move_to(cairo, 0, 0);
    cairo_show_text(cairo, text);
    cairo_restore(cairo);
}

static void draw_rules(cairo_t *cairo, ninefold_box box, Frame frame) {
    int size = box.rows * box.columns;
    double cell = frame.width / size, heavy = fmax(1.1, frame.width / 170);
    for (int bold = 0; bold < 2; bold++) {
        for (int k = 1; k < size; k++) {
            if ((k % box.rows == 0) == bold)
                cairo_move_to(cairo, frame.left, frame.top + k * cell),
                    cairo_rel_line_to(cairo, frame.width, 0);
            if ((k % box.columns == 0) == bold)
                cairo_move_to(cairo, frame.left + k * cell, frame.top),
                    cairo_rel_line_to(cairo, 0, frame.width);
        }
        if (bold) cairo_rectangle(cairo, frame.left, frame.top, frame.width, frame.width);
        cairo_set_line_width(cairo, bold ? heavy : fmax(0.4, heavy / 4));
        cairo_set_source_rgb(cairo, bold ? 0 : 0.35, bold ? 0 : 0.35, bold ? 0 : 0.35);
        cairo_stroke(cairo);
    }
}

/* An answer has its givens in bold, which shows at a glance whose it is. */
static void draw_digits(cairo_t *cairo, const ninefold_book_puzzle *puzzle, Frame frame,
                        bool answer) {
    const char *symbols = puzzle->symbols ? puzzle->symbols : NINEFOLD_SYMBOLS;
    int size = size_of(puzzle);
    double cell = frame.width / size;
    for (int given = !answer; given < 2; given++) {
        cairo_text_extents_t figure;
        set_type(cairo, cell * 0.64, answer && given, given ? 0 : 0.25);
        cairo_text_extents(cairo, "H", &figure);
        for (int row = 0, k = 0; row < size; row++) {
            for (int column = 0; column < size; column++, k++) {
                if ((puzzle->givens[k] != 0) != given) continue;
                char text[] = {symbols[(given ? puzzle->givens : puzzle->solution)[k] - 1], '\0'};
                put_text(cairo, text, frame.left + (column + 0.5) * cell,
                         frame.top + (row + 0.5) * cell + figure.height / 2, 0.5, cell);
            }
        }
    }
}

static void draw_puzzles(cairo_t *cairo, const ninefold_book *book, size_t page, Frame body,
                         bool answers) {
    Places places = answers ? answer_places(book) : puzzle_places(book);
    double across = (double)places.across, down = (double)places.down;
    double type = answers              ? 9
                  : book->per_page > 2 ? 12
                                       : 15,
           heading = 1.55 * type, gap = answers ? 14 : 24;
    double side = fmin((body.width - gap * (across - 1)) / across,
                       (body.height - gap * (down - 1)) / down - heading);
    /* Spare room goes between the grids, up to a point, and then around them. */
    double step_x = side + fmin(2 * gap, (body.width - side * across) / fmax(across - 1, 1));
    double step_y =
        side + heading + fmin(3 * gap, (body.height - (side + heading) * down) / fmax(down - 1, 1));
    double left = body.left + (body.width - side - step_x * (across - 1)) / 2;
    double top = body.top + heading + (body.height - side - heading - step_y * (down - 1)) * 0.4;
    size_t first = page * places.across * places.down;
    for (size_t k = 0; k < places.across * places.down && first + k < book->count; k++) {
        const ninefold_book_puzzle *puzzle = &book->puzzles[first + k];
        size_t row = k / places.across, column = k % places.across;
        Frame frame = {left + step_x * (double)column, top + step_y * (double)row, side, side};
        char number[32];
        snprintf(number, sizeof number, "%zu", first + k + 1);
        set_type(cairo, type, true, 0);
        put_text(cairo, number, frame.left, frame.top - type / 2, 0, side / 2);
        set_type(cairo, type * 0.8, false, 0.25);
        if (!answers && puzzle->level)
            put_text(cairo, puzzle->level, frame.left + side, frame.top - type / 2, 1, side / 2);
        draw_rules(cairo, puzzle->box.rows ? puzzle->box : (ninefold_box){3, 3}, frame);
        draw_digits(cairo, puzzle, frame, answers);
    }
}

static void draw_title_page(cairo_t *cairo, const ninefold_book *book, Frame body) {
    char subtitle[64];
    double centre = body.left + body.width / 2, baseline = body.top + body.height * 0.36;
    set_type(cairo, 38, true, 0);
    put_text(cairo, book->title, centre, baseline, 0.5, body.width);
    cairo_rectangle(cairo, centre - 40, baseline + 24, 80, 1.5);
    cairo_fill(cairo);
    snprintf(subtitle, sizeof subtitle, "%zu puzzle%s%s", book->count, book->count == 1 ? "" : "s",
             book->no_answers ? "" : ", with answers");
    set_type(cairo, 15, false, 0.25);
    put_text(cairo, subtitle, centre, baseline + 58, 0.5, body.width);
}

void draw_page(cairo_t *cairo, const ninefold_book *book, size_t page) {
    bool right = page % 2 == 0;
    Frame body = {right ? INNER_MARGIN : OUTER_MARGIN, TOP_MARGIN,
                  page_width(book) - INNER_MARGIN - OUTER_MARGIN,
                  page_height(book) - TOP_MARGIN - BOTTOM_MARGIN};
    /* Hinting would make the pages of one book differ with the device. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    if (page < front_pages(book)) {
        if (right) draw_title_page(cairo, book, body);
        return;
    }
    char number[32];
    snprintf(number, sizeof number, "%zu", page + 1);
    set_type(cairo, 9, false, 0.25);
    put_text(cairo, number, body.left + right * body.width, page_height(book) - FOOT, right,
             body.width);
    if (book->title)
        put_text(cairo, book->title, body.left + body.width / 2, page_height(book) - FOOT, 0.5,
                 body.width * 0.8);

    size_t own = page - front_pages(book),
           puzzle_pages = pages_for(book->count, puzzle_places(book));
    if (own < puzzle_pages) return draw_puzzles(cairo, book, own, body, false);
    set_type(cairo, 16, true, 0);
    put_text(cairo, "Answers", body.left + body.width / 2, body.top + 8, 0.5, body.width);
    body.top += 20, body.height -= 20;
    draw_puzzles(cairo, book, own - puzzle_pages, body, true);
}
