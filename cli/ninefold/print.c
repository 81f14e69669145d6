#include <dlfcn.h>
#include <strings.h>

#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold_print.h"

enum { MOST_PUZZLES = 100000 };

static Text puzzles; /* of ninefold_book_puzzle, each with one block for its parts */

static const char *level_of(const ninefold_rating *rating) {
    static const char *const titles[] = {"Easy", "Medium", "Hard", "Expert", "Extreme"};
    const char *name = ninefold_level_name(rating->hardest);
    /* What the techniques for other sizes cannot finish is at least this. */
    if (rating->verdict != NINEFOLD_UNIQUE) return "Expert";
    size_t k = 0;
    while (strcasecmp(titles[k], name) != 0) k++;
    return titles[k];
}

static void collect_chunk(Chunk *chunk) {
    const ninefold_puzzles *batch = &chunk->records.puzzles;
    size_t size = ninefold_size(batch->box), cells = size * size;
    ninefold_rating *ratings = chunk_scratch(chunk, batch->count * (sizeof *ratings + cells + 1));
    uint8_t *verdicts = (uint8_t *)(ratings + batch->count), *solutions = verdicts + batch->count;
    /* Pencil marks are not printed, so the givens must stand alone. */
    ninefold_puzzles plain = {batch->count, batch->givens, NULL, batch->box};
    check_search(chunk, ninefold_solve_batch(chunk->context, &plain, verdicts, solutions));
    check_search(chunk, ninefold_rate(chunk->context, &plain, ratings));
    for (size_t k = 0; k < batch->count; k++) {
        const char *problem = ninefold_record_problem(&chunk->records, k);
        if (verdicts[k] != NINEFOLD_UNIQUE) {
            report_place(&chunk->messages, chunk, k);
            text_printf(&chunk->messages, "left out: %s\n",
                        problem                        ? problem
                        : verdicts[k] == NINEFOLD_NONE ? "no solution"
                                                       : "more than one solution");
            chunk_worsen(chunk, problem ? EXIT_TROUBLE : EXIT_UNANSWERED);
            continue;
        }
        if (puzzles.length / sizeof(ninefold_book_puzzle) == MOST_PUZZLES)
            fail("a book has at most %d puzzles", MOST_PUZZLES);
        uint8_t *block = resize(NULL, 2 * cells + size + 1);
        memcpy(block, batch->givens + k * cells, cells);
        memcpy(block + cells, solutions + k * cells, cells);
        memcpy(block + 2 * cells, chunk->symbols, size);
        block[2 * cells + size] = '\0';
        ninefold_book_puzzle puzzle = {batch->box, block, block + cells, (char *)block + 2 * cells,
                                       level_of(&ratings[k])};
        text_add(&puzzles, (const char *)&puzzle, sizeof puzzle);
    }
}

static int run(void) {
    static const unsigned per_page[] = {1, 2, 4, 6};
    const char *path = option_text(OPT_OUTPUT);
    if (!path || strcmp(path, "-") == 0)
        fail("print needs -o FILE, which ends in .pdf, .svg or .png");
    ninefold_book book = {.per_page = per_page[option_choice(OPT_PER_PAGE, 2)],
                          .letter = option_choice(OPT_PAPER, 0),
                          .no_answers = option_text(OPT_NO_ANSWERS),
                          .title = option_text(OPT_TITLE)};
    void *library = dlopen(PRINT_LIBRARY, RTLD_LAZY);
    __typeof__(ninefold_print) *print = library ? dlsym(library, "ninefold_print") : NULL;
    if (!print) fail("print needs cairo, and a build that found it: %s", dlerror());
    output_open(NO_FORM);
    int status = run_pipeline(&(Task){.work = collect_chunk, .in_turn = true});
    book.puzzles = (const ninefold_book_puzzle *)puzzles.bytes;
    book.count = puzzles.length / sizeof *book.puzzles;
    const char *problem = book.count ? print(&book, path) : NULL;
    if (problem) fail("cannot write %s: %s", path, problem);
    return status;
}

const Command print_command = {
    .name = "print",
    .operands = "-o FILE " PUZZLE_OPERANDS,
    .summary = "Make a book of puzzles, with answers at the back.",
    .details =
        "FILE is one PDF, or if it ends in .svg or .png the pattern for a numbered file a page.\n"
        "Puzzles without exactly one solution are left out, with a message.",
    .options = OPTION(OPT_PER_PAGE) | OPTION(OPT_PAPER) | OPTION(OPT_TITLE) |
               OPTION(OPT_NO_ANSWERS) | (COMMON_OPTIONS & ~OPTION(OPT_TO)),
    .run = run,
};
