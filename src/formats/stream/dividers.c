/* Tells rows of blanks from dividers, which in a spreadsheet, or with dashes, look the same. */
#include "formats/stream/rows.h"

typedef struct {
    Row *rows;
    size_t count, size;
} Run;

static bool undecided(const Row *row) { return row->is_row && (row->dashes || row->empty); }

/* The end of the lines from `at` that are all undecided, or all not. */
static size_t stretch_end(Run run, size_t at, bool doubtful) {
    while (at < run.count && undecided(&run.rows[at]) == doubtful) at++;
    return at;
}

/* The fewest lines that lie between two grids which have no doubtful line of their own. */
static size_t divider_height(Run run) {
    size_t height = 0, between = 0;
    bool after_grid = false;
    for (size_t at = 0; at < run.count;) {
        size_t end = stretch_end(run, at, false);
        bool is_grid = end - at == run.size;
        if (is_grid && after_grid && (!height || between < height)) height = between;
        after_grid = is_grid;
        at = stretch_end(run, end, true);
        between = at - end;
    }
    return height ? height : 1;
}

/* Counts the ways in which a grid can begin from `from` to its first sure row, and end at a
 * divider. */
static size_t find_start(Run run, size_t from, size_t first, size_t height, size_t *start) {
    size_t ways = 0;
    for (size_t k = from; k <= first && k + run.size <= run.count; k++) {
        if (k + run.size <= first) continue;
        size_t next = stretch_end(run, k + run.size, true);
        if (next == run.count || next >= k + run.size + height) ways++, *start = k;
    }
    return ways;
}

/* The divider that is nearest to where a grid from `first` should end. */
static size_t nearest_end(Run run, size_t first) {
    size_t goal = first + run.size, end = stretch_end(run, first, false);
    while (end < goal && end < run.count) {
        size_t next = stretch_end(run, end, true);
        if (next == run.count) break;
        next = stretch_end(run, next, false);
        if (next > goal && next - goal >= goal - end) break;
        end = next;
    }
    return end;
}

/* What comes of taking the doubtful lines between grids as dividers, and the others as rows. */
typedef struct {
    size_t grids, faulty;
    size_t far_off; /* grids' worth of rows that are more than one row from fitting */
    size_t kept;
} Division;

static Division divide(Run run, size_t height, bool apply) {
    Division division = {0};
    for (size_t at = 0, end = 0; run.size && at < run.count; at = end) {
        size_t first = stretch_end(run, at, true), start = first;
        if (first == run.count) {
            start = at == 0 && run.count == run.size ? 0 : run.count;
            end = run.count;
        } else if (find_start(run, at + (at && first > at ? height : 0), first, height, &start) ==
                   1) {
            end = start + run.size;
        } else {
            end = nearest_end(run, start = first);
            division.faulty++;
            /* The blank row that ends the grid before could as well begin this one. */
            if (apply && at > 1 && end - start < run.size && undecided(&run.rows[at - 1]))
                run.rows[at - 1].is_row = false;
            if (end - start + 1 < run.size || end - start > run.size + 1)
                division.far_off += (end - start + run.size - 1) / run.size;
        }
        division.grids += end > start;
        division.kept += end < run.count ? run.size : end - start;
        for (; apply && at < start; at++) run.rows[at].is_row = false;
        if (apply && end > start) run.rows[end - 1].ends_grid = true;
    }
    return division;
}

/* Marks the lines that could be rows. Dashes can only be if they are blanks in other rows. */
static void mark_possible_rows(Run run, size_t *possible, size_t *sure) {
    Row *rows = run.rows;
    uint32_t blanks = 0;
    for (size_t k = 0; k < run.count; k++) blanks |= rows[k].dashes ? 0 : rows[k].blanks;
    for (size_t k = 0; k < run.count; k++) {
        rows[k].ends_grid = false;
        rows[k].is_row = rows[k].dashes ? rows[k].blanks & blanks && rows[k].width == (int)run.size
                                        : !(rows[k].coordinates &&
                                            (rows[k].label == EMPTY_LABEL ||
                                             rows[k].width != rows[k + (k + 1 < run.count)].width));
        *possible += rows[k].is_row;
        *sure += rows[k].is_row && !undecided(&rows[k]);
    }
}

/* Drops the dividers, and returns how many rows are left. */
static size_t drop_dividers(Run run, size_t height) {
    size_t kept = 0;
    divide(run, height, true);
    for (size_t k = 0; k < run.count; k++)
        kept += run.rows[k].is_row, run.rows[k].ends_grid = false;
    return kept;
}

/* Whether there are dividers between the bands too. Bands of two are too short to allow a fault. */
static bool is_divided(Run bands) {
    Division division = divide(bands, 1, false);
    return division.grids > 2 * division.faulty + 1 && !division.far_off &&
           (bands.size > 2 || !division.faulty);
}

/* Whether no doubtful line is within a band, whichever way the boxes lie. */
static bool lie_between_bands(Run run) {
    ninefold_box box = ninefold_usual_box((unsigned)run.size);
    size_t above = 0;
    for (const Row *row = run.rows; row < run.rows + run.count; row++) {
        if (undecided(row) && above % box.rows && above % box.columns) return false;
        above += row->is_row && !undecided(row);
    }
    return true;
}

/* Sets *kept, and returns true if that allows for faulty grids. */
static bool settle_doubts(Run run, size_t *kept) {
    size_t possible = 0, sure = 0;
    mark_possible_rows(run, &possible, &sure);
    *kept = possible;
    if (sure == possible || !run.size) return false;
    size_t height = divider_height(run);
    Division division = divide(run, height, false);
    Run bands = {run.rows, run.count, ninefold_usual_box((unsigned)run.size).rows};
    if (!division.faulty) {
        *kept = drop_dividers(run, height);
    } else if (sure % run.size && possible > run.size && is_divided(bands)) {
        *kept = drop_dividers(bands, 1);
    } else if (division.grids > 1 && division.grids > 2 * division.far_off &&
               (sure % run.size || division.grids > 2 * division.faulty)) {
        *kept = divide(run, height, true).kept;
        return true;
    } else if (sure % run.size == 0 && (possible + 1 >= 2 * sure || lie_between_bands(run)) &&
               (possible % run.size || !sure || run.rows[0].empty ||
                run.rows[run.count - 1].empty)) {
        for (size_t k = 0; k < run.count; k++) run.rows[k].is_row &= !undecided(&run.rows[k]);
        *kept = sure;
    }
    return false;
}

size_t nf_settle_rows(const Blocks *blocks, size_t count, int size) {
    Row *rows = rows_of(blocks);
    size_t kept = count;
    if (count) rows[0].is_row = true;
    if (blocks->has_doubts && settle_doubts((Run){rows, count, (size_t)size}, &kept)) return kept;
    /* One line too many, at the top and of another width, is a title such as a date. */
    if (size && kept > 1 && rows[0].width != size && kept % (size_t)size == 1 && rows[0].is_row &&
        rows[0].width != rows[1].width)
        rows[0].is_row = false, kept--;
    return kept;
}
