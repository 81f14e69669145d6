/* The calls of ninefold.h, each on `count` puzzles from number `first`. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "driver.h"
#include "ninefold.h"

enum { CELLS = 81, LINE = CELLS + 1, MOST_PUZZLES = 1 << 20, MOST_SOLUTIONS = 1000 };

typedef void Work(size_t first, size_t count);
typedef void PuzzleWork(const ninefold_puzzle *puzzle, size_t index);

/* A call has one of the two kinds of work. */
typedef struct {
    const char *name;
    Work *batch;
    PuzzleWork *single;
} Call;

static const ninefold_box box = {3, 3};
static const Call *chosen;
static ninefold_context *context;
static const char *lines;
static size_t total, group;

/* Only the pages that a call uses count towards its memory. */
static uint8_t givens[MOST_PUZZLES][CELLS], grids[MOST_PUZZLES][CELLS], verdicts[MOST_PUZZLES];
static char text[1 << 22];

static ninefold_puzzles part(size_t first, size_t count) {
    return (ninefold_puzzles){count, givens[first]};
}

static void parse(const ninefold_puzzle *puzzle, size_t index) {
    (void)puzzle;
    ninefold_parsed parsed;
    require(ninefold_parse(lines + index * LINE, CELLS, (ninefold_box){0}, &parsed));
    memcpy(givens[index], parsed.givens, CELLS);
}

static void parse_pasted(const ninefold_puzzle *puzzle, size_t index) {
    (void)puzzle;
    static const char title[] = "Puzzle of the day\n";
    memcpy(mempcpy(text, title, strlen(title)), lines + index * LINE, CELLS);
    ninefold_parsed parsed;
    require(ninefold_parse_pasted(text, strlen(title) + CELLS, (ninefold_box){0}, &parsed));
}

static void solve(size_t first, size_t count) {
    ninefold_puzzles puzzles = part(first, count);
    if (count == 1)
        ninefold_solve(givens[first], grids[first]);
    else
        require(!ninefold_solve_batch(context, &puzzles, verdicts, grids[first]));
}

static void solve_text(size_t first, size_t count) {
    for (size_t k = first; k < first + count; k++) parse(NULL, k);
    solve(first, count);
    for (size_t k = first; k < first + count; k++)
        require(ninefold_format_line(box, grids[k], NULL, text, sizeof text));
}

static void solve_any(size_t first, size_t count) {
    ninefold_puzzles puzzles = part(first, count);
    require(!ninefold_solve_any(context, &puzzles, verdicts, grids[first]));
}

static void count_solutions(size_t first, size_t count) {
    static uint64_t counts[MOST_PUZZLES];
    ninefold_puzzles puzzles = part(first, count);
    require(!ninefold_count(context, &puzzles, 1000000000, verdicts, counts));
}

static bool count_down(void *left, const uint8_t *grid) {
    (void)grid;
    return --*(size_t *)left;
}

static void enumerate(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    size_t left = MOST_SOLUTIONS;
    ninefold_puzzles one = {1, puzzle->givens};
    require(!ninefold_enumerate(context, &one, 0, count_down, &left, NULL) || !left);
}

/* Diagnoses are too large to keep for a whole file. */
static void check(size_t first, size_t count) {
    enum { AT_ONCE = 256 };
    static ninefold_diagnosis *diagnoses;
    if (!diagnoses) diagnoses = malloc(AT_ONCE * sizeof *diagnoses);
    for (size_t done = 0; done < count; done += AT_ONCE) {
        ninefold_puzzles puzzles =
            part(first + done, count - done < AT_ONCE ? count - done : AT_ONCE);
        require(!ninefold_diagnose_batch(context, &puzzles, diagnoses));
    }
}

static void check_answer(const ninefold_puzzle *puzzle, size_t index) {
    size_t cells[2];
    require(!ninefold_check_answer(puzzle, grids[index], cells));
}

static void rate(size_t first, size_t count) {
    static ninefold_rating ratings[MOST_PUZZLES];
    ninefold_puzzles puzzles = part(first, count);
    require(!ninefold_rate(context, &puzzles, ratings));
}

static bool word_step(void *as_json, const ninefold_step *step) {
    return *(bool *)as_json
               ? ninefold_step_json(step, NULL, text, sizeof text)
               : ninefold_describe_step(step, NINEFOLD_FULL_STEP, NULL, text, sizeof text);
}

static void explain(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    require(!ninefold_explain(context, puzzle, word_step, &(bool){false}, NULL));
}

static void explain_json(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    require(!ninefold_explain(context, puzzle, word_step, &(bool){true}, NULL));
}

static void hint(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    ninefold_hint found;
    require(!ninefold_find_hint(context, puzzle, &found));
    ninefold_describe_hint(&found, NINEFOLD_FULL_STEP, NULL, text, sizeof text);
}

static void game_marks(const ninefold_puzzle *puzzle, size_t index) {
    uint32_t marks[CELLS];
    require(ninefold_game_marks(puzzle, &(ninefold_puzzle){box, grids[index]}, marks));
}

static void generate(size_t first, size_t count) {
    size_t made;
    require(!ninefold_generate(context, &(ninefold_recipe){.seed = 1}, first, count, grids[first],
                               &made));
}

static void minimize(size_t first, size_t count) {
    ninefold_puzzles puzzles = part(first, count);
    require(!ninefold_minimize(context, &puzzles, 0, NULL, first, verdicts, grids[first]));
}

static void neighbors(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    require(!ninefold_neighbors(context, puzzle, 1, 1, count_down, &(size_t){SIZE_MAX}));
}

static void canon(const ninefold_puzzle *puzzle, size_t index) {
    require(ninefold_canon(puzzle->givens, grids[index], NULL));
}

static void catalog(size_t first, size_t count) {
    ninefold_catalog seen = {0};
    for (size_t k = first; k < first + count; k++) {
        ninefold_fingerprint fingerprint;
        require(ninefold_fingerprint_of(box, givens[k], &fingerprint, NULL));
        /* The file has many equivalents of each puzzle, with which the catalog would not grow. */
        fingerprint.words[0] += k * 0x9E3779B97F4A7C15;
        require(!ninefold_catalog_add(&seen, fingerprint, NULL));
    }
    ninefold_catalog_clear(&seen);
}

static void shuffle(const ninefold_puzzle *puzzle, size_t index) {
    require(ninefold_shuffle(box, puzzle->givens, 1, index, grids[index]));
}

static void candidates(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    uint32_t marks[CELLS];
    require(ninefold_candidates(box, puzzle->givens, marks));
}

static void clashes(const ninefold_puzzle *puzzle, size_t index) {
    size_t cells[2];
    verdicts[index] = ninefold_find_clash(box, puzzle->givens, cells);
}

static void find_clashes(size_t first, size_t count) {
    static bool flags[MOST_PUZZLES];
    ninefold_puzzles puzzles = part(first, count);
    memset(verdicts, NINEFOLD_NONE, count);
    require(!ninefold_find_clashes(context, &puzzles, verdicts, flags));
}

static void read_records(size_t first, size_t count) {
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    require(!ninefold_reader_from_text(&reader, lines + first * LINE, count * LINE, NULL));
    do require(!ninefold_read(reader, &records));
    while (records.puzzles.count);
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
}

static void format(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    require(ninefold_format_line(box, puzzle->givens, NULL, text, sizeof text));
}

static void format_lines(size_t first, size_t count) {
    require(ninefold_format_lines(box, givens[first], count, NULL, text, sizeof text));
}

static void format_grid(const ninefold_puzzle *puzzle, size_t index) {
    (void)index;
    require(ninefold_format_puzzle(puzzle, NINEFOLD_GRID, NULL, text, sizeof text));
}

static const Call calls[] = {
    {"solve", solve},
    {"solve_text", solve_text},
    {"solve_any", solve_any},
    {"count", count_solutions},
    {"enumerate", .single = enumerate},
    {"check", check},
    {"check_answer", .single = check_answer},
    {"rate", rate},
    {"explain", .single = explain},
    {"explain_json", .single = explain_json},
    {"hint", .single = hint},
    {"game_marks", .single = game_marks},
    {"generate", generate},
    {"minimize", minimize},
    {"neighbors", .single = neighbors},
    {"canon", .single = canon},
    {"catalog", catalog},
    {"shuffle", .single = shuffle},
    {"candidates", .single = candidates},
    {"clashes", .single = clashes},
    {"find_clashes", find_clashes},
    {"parse", .single = parse},
    {"parse_pasted", .single = parse_pasted},
    {"read", read_records},
    {"format", .single = format},
    {"format_lines", format_lines},
    {"format_grid", .single = format_grid},
};

static void pass(void) {
    if (chosen->batch)
        for (size_t first = 0; first < total; first += group) chosen->batch(first, group);
    else
        for (size_t k = 0; k < total; k++) chosen->single(&(ninefold_puzzle){box, givens[k]}, k);
}

Pass *prepare_sudoku(const char *call, const char *file, bool one_at_a_time) {
    for (size_t k = 0; k < sizeof calls / sizeof *calls; k++)
        if (strcmp(call, calls[k].name) == 0) chosen = &calls[k];
    if (!chosen) return NULL;
    int fd = open(file, O_RDONLY);
    total = (size_t)lseek(fd, 0, SEEK_END) / LINE;
    group = one_at_a_time ? 1 : total;
    lines = mmap(NULL, total * LINE, PROT_READ, MAP_PRIVATE, fd, 0);
    require(lines != MAP_FAILED && total <= MOST_PUZZLES);
    require(!ninefold_context_new(&context) && !ninefold_set_threads(context, 1));
    for (size_t k = 0; k < total; k++) parse(NULL, k);
    if (chosen->single == check_answer || chosen->single == game_marks) solve(0, total);
    return pass;
}
