/* Every step keeps the solution, and every link of every chain follows from its causes. */
#include <stdio.h>
#include <stdlib.h>

#include "logic/logic.h"
#include "support/check.h"
#include "support/plain.h"

static ninefold_context *context;

static int open_context(void **state) { return (void)state, ninefold_context_new(&context); }
static int close_context(void **state) { return (void)state, ninefold_context_free(context), 0; }

typedef struct {
    uint8_t solution[625];
    unsigned hardest;
    uint64_t techniques;
} Audit;

static bool same(ninefold_candidate a, ninefold_candidate b) {
    return a.cell == b.cell && a.digit == b.digit;
}

static bool is_cause(const ninefold_step *step, const ninefold_link *link, int cell, int digit) {
    for (int k = 0; k < link->cause_count; k++)
        if (!step->links[link->causes[k]].holds &&
            same(step->links[link->causes[k]].candidate,
                 (ninefold_candidate){(uint16_t)cell, (uint8_t)digit}))
            return true;
    return false;
}

/* `marks` is NULL within a nested step, whose position is not given. */
static void audit_link(const ninefold_step *step, const uint32_t *marks, size_t index) {
    const ninefold_link *link = &step->links[index];
    ninefold_candidate own = link->candidate;
    for (int k = 0; k < link->cause_count; k++)
        assert_true(link->causes[k] < index && step->links[link->causes[k]].branch == link->branch);
    if (link->reason == NINEFOLD_EXCLUDED) {
        const ninefold_link *cause = &step->links[link->causes[0]];
        assert_true(cause->holds && !link->holds && !same(own, cause->candidate));
        assert_true(own.cell == cause->candidate.cell ||
                    (own.digit == cause->candidate.digit &&
                     are_peers(shape_of(BOX_9X9), own.cell, cause->candidate.cell)));
    }
    for (int k = 0; marks && k < 9 &&
                    (link->reason == NINEFOLD_LAST_DIGIT || link->reason == NINEFOLD_LAST_PLACE);
         k++) {
        int cell = link->reason == NINEFOLD_LAST_DIGIT
                       ? own.cell
                       : unit_cell(shape_of(BOX_9X9), link->unit, k);
        int digit = link->reason == NINEFOLD_LAST_DIGIT ? k + 1 : own.digit;
        assert_true((cell == own.cell && digit == own.digit) || !(marks[cell] >> (digit - 1) & 1) ||
                    is_cause(step, link, cell, digit));
    }
    assert_int_equal(link->reason == NINEFOLD_DEDUCED, link->step != NULL);
    bool removed = !link->step;
    for (size_t k = 0; link->step && k < link->step->removal_count; k++)
        removed |= same(link->step->removals[k], own);
    assert_true(removed);
    for (size_t k = 0; link->step && k < link->step->link_count; k++)
        audit_link(link->step, NULL, k);
}

static bool audit_step(void *user, const ninefold_step *step) {
    Audit *audit = user;
    assert_true(step->placement.digit || step->removal_count);
    if (step->placement.digit)
        assert_int_equal(step->placement.digit, audit->solution[step->placement.cell]);
    for (size_t k = 0; k < step->removal_count; k++) {
        assert_int_not_equal(step->removals[k].digit, audit->solution[step->removals[k].cell]);
        assert_true(step->marks[step->removals[k].cell] >> (step->removals[k].digit - 1) & 1);
    }
    assert_int_equal(step->technique >= NINEFOLD_X_CYCLE &&
                         step->technique != NINEFOLD_ALIGNED_TRIPLE_EXCLUSION,
                     step->link_count > 0);
    for (size_t k = 0; k < step->link_count; k++) audit_link(step, step->marks, k);
    char words[64];
    assert_true(ninefold_describe_step(step, NINEFOLD_FULL_STEP, NULL, words, sizeof words) > 20 &&
                strlen(words) < sizeof words);
    audit->hardest = step->rating > audit->hardest ? step->rating : audit->hardest;
    audit->techniques |= 1ULL << step->technique;
    return true;
}

static ninefold_rating audit_puzzle(ninefold_box box, const uint8_t *givens) {
    Audit audit = {0};
    ninefold_rating rating;
    uint8_t verdict = 0;
    assert_int_equal(ninefold_solve_batch(context, &(ninefold_puzzles){1, givens, NULL, box},
                                          &verdict, audit.solution),
                     NINEFOLD_OK);
    assert_true(verdict == NINEFOLD_UNIQUE && plain_is_solution(box, givens, NULL, audit.solution));
    assert_int_equal(ninefold_explain(context, &(ninefold_puzzle){box, givens, NULL}, audit_step,
                                      &audit, &rating),
                     NINEFOLD_OK);
    assert_true(rating.verdict == NINEFOLD_UNKNOWN ||
                (rating.hardest == audit.hardest && rating.techniques == audit.techniques));
    return rating;
}

static bool is_unique(ninefold_box box, const uint8_t *givens) {
    uint8_t verdict = 0;
    ninefold_solve_batch(context, &(ninefold_puzzles){1, givens, NULL, box}, &verdict, NULL);
    return verdict == NINEFOLD_UNIQUE;
}

static void make_puzzle(uint64_t *random, ninefold_box box, int fewest, uint8_t *givens) {
    int cells = shape_of(box).cells, order[625] = {0};
    random_solution(random, box, givens);
    random_order(random, order, cells);
    for (int k = 0, clues = cells; k < cells && clues > fewest; k++) {
        uint8_t digit = givens[order[k]];
        givens[order[k]] = 0;
        if (is_unique(box, givens))
            clues--;
        else
            givens[order[k]] = digit;
    }
}

static void random_paths_are_sound(void **state) {
    (void)state;
    enum { COUNT = 1500 };
    static uint8_t givens[COUNT][81];
    static ninefold_rating explained[COUNT], rated[COUNT];
    uint64_t random = 5, techniques = 0;
    for (int k = 0; k < COUNT; k++) {
        make_puzzle(&random, BOX_9X9, 0, givens[k]);
        explained[k] = audit_puzzle(BOX_9X9, givens[k]);
        techniques |= explained[k].techniques;
    }
    assert_true(__builtin_popcountll(techniques) >= 28);
    ninefold_set_threads(context, 3);
    assert_int_equal(
        ninefold_rate(context, &(ninefold_puzzles){.count = COUNT, .givens = givens[0]}, rated),
        NINEFOLD_OK);
    for (int k = 0; k < COUNT; k++)
        assert_true(rated[k].verdict == NINEFOLD_UNIQUE &&
                    rated[k].hardest == explained[k].hardest &&
                    rated[k].pearl == explained[k].pearl);
}

static void other_sizes_stop_at_wings(void **state) {
    (void)state;
    static const ninefold_box boxes[] = {{2, 2}, {2, 3}, {4, 2}, {2, 5}, {3, 4}, {4, 4}};
    uint64_t random = 6;
    int unknown = 0, hard = 0;
    for (int k = 0; k < 60; k++) {
        uint8_t givens[625];
        make_puzzle(&random, boxes[k % 6], k % 6 == 5 ? 110 : 0, givens);
        ninefold_rating rating = audit_puzzle(boxes[k % 6], givens);
        assert_true(rating.hardest <= 44);
        unknown += rating.verdict == NINEFOLD_UNKNOWN, hard += rating.hardest > 25;
    }
    assert_true(unknown > 0 && hard > 0);
}

/* Made by this project's generator, and rated by Sudoku Explainer 1.2.1.3: ER, EP and ED. */
static void ratings_match_the_scale(void **state) {
    (void)state;
    static const struct {
        const char *grid;
        int hardest, pearl, diamond;
    } rows[] = {
#include "logic/rated.inc"
    };
    for (size_t k = 0; k < COUNT_OF(rows); k++) {
        uint8_t givens[81];
        grid_from_text(rows[k].grid, givens);
        ninefold_rating rating = audit_puzzle(BOX_9X9, givens);
        assert_in_range(rating.hardest, rows[k].hardest - (rows[k].hardest > 94) * 2,
                        rows[k].hardest + (rows[k].hardest > 94) * 2);
        assert_true(rows[k].hardest > 94 ||
                    (rating.pearl == rows[k].pearl && rating.diamond == rows[k].diamond));
    }
}

static void a_game_has_the_players_digits_and_the_marks_of_both(void **state) {
    (void)state;
    const ninefold_box box = {2, 2};
    uint8_t givens[16] = {1}, digits[16] = {0, 3, 4};
    uint32_t own[16] = {15, 7, 7, 7}, pencilled[16] = {15, 15, 15, 13}, marks[16];
    ninefold_puzzle puzzle = {box, givens, NULL}, played = {box, digits, NULL};
    assert_true(ninefold_game_marks(&puzzle, &played, marks));
    assert_memory_equal(marks, ((uint32_t[]){15, 4, 8, 15}), 4 * sizeof *marks);
    puzzle.marks = own, played.marks = pencilled;
    assert_true(ninefold_game_marks(&puzzle, &played, marks));
    assert_memory_equal(marks, ((uint32_t[]){15, 4, 8, 5}), 4 * sizeof *marks);
    digits[15] = 5;
    assert_false(ninefold_game_marks(&puzzle, &played, marks));
    assert_false(
        ninefold_game_marks(&puzzle, &(ninefold_puzzle){BOX_9X9, (uint8_t[81]){0}, NULL}, marks));
    assert_false(ninefold_game_marks(&puzzle, NULL, marks));
}

static void hints_find_mistakes_first(void **state) {
    (void)state;
    uint64_t random = 7;
    uint8_t givens[81], solution[81];
    uint32_t marks[81];
    make_puzzle(&random, BOX_9X9, 0, givens);
    ninefold_solve(givens, solution);
    for (int cell = 0; cell < 81; cell++) marks[cell] = 511;
    int first = (int)((uint8_t *)memchr(givens, 0, 81) - givens),
        last = (int)((uint8_t *)memrchr(givens, 0, 81) - givens);
    ninefold_puzzle game = {BOX_9X9, givens, marks};
    ninefold_hint hint;
    marks[first] ^= 1U << (solution[first] - 1);
    marks[last] = 1U << solution[last] % 9;
    assert_int_equal(ninefold_find_hint(context, &game, &hint), NINEFOLD_OK);
    assert_true(hint.kind == NINEFOLD_HINT_WRONG_DIGIT && hint.mistake.cell == last &&
                hint.mistake.digit == solution[last] % 9 + 1);
    marks[last] = 511;
    ninefold_find_hint(context, &game, &hint);
    assert_true(hint.kind == NINEFOLD_HINT_ERASED && hint.mistake.cell == first &&
                hint.mistake.digit == solution[first]);
    marks[first] = 511;
    /* A player who follows every hint finishes. */
    for (int steps = 0; ninefold_find_hint(context, &game, &hint) == NINEFOLD_OK &&
                        hint.kind == NINEFOLD_HINT_STEP;
         steps++) {
        assert_true(steps < 300);
        if (hint.step->placement.digit)
            marks[hint.step->placement.cell] = 1U << (hint.step->placement.digit - 1);
        for (size_t k = 0; k < hint.step->removal_count; k++)
            marks[hint.step->removals[k].cell] &= ~(1U << (hint.step->removals[k].digit - 1));
    }
    assert_int_equal(hint.kind, NINEFOLD_HINT_SOLVED);
}

static FILE *open_corpus(const char *name) {
    char path[4096];
    const char *corpus = getenv("NINEFOLD_CORPUS");
    if (!corpus || !*corpus) return NULL;
    snprintf(path, sizeof path, "%s/rated/%s", corpus, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    return file;
}

static void public_ratings_are_matched(void **state) {
    (void)state;
    static const char *const names[] = {"bank.tsv", "berthier.tsv", "extreme.tsv"};
    int total[3] = {0}, exact[3] = {0}, near[3] = {0}, detailed = 0, details_exact = 0;
    for (size_t k = 0; k < COUNT_OF(names); k++) {
        FILE *file = open_corpus(names[k]);
        if (!file) skip();
        for (char line[256], *end = NULL; fgets(line, sizeof line, file);) {
            uint8_t givens[81];
            grid_from_text(line, givens);
            int er = (int)(10 * strtod(line + 81, &end) + 0.5),
                ep = (int)(10 * strtod(end, &end) + 0.5), ed = (int)(10 * strtod(end, &end) + 0.5);
            ninefold_rating rating = audit_puzzle(BOX_9X9, givens);
            int band = (er > 75) + (er > 94), error = abs(rating.hardest - er);
            total[band]++, exact[band] += error == 0, near[band] += error <= 1 + band;
            if (ep && band == 0)
                detailed++, details_exact += rating.pearl == ep && rating.diamond == ed;
        }
        fclose(file);
    }
    print_message("exact %d/%d, %d/%d, %d/%d; near above 9.4: %d\n", exact[0], total[0], exact[1],
                  total[1], exact[2], total[2], near[2]);
    assert_true(100 * exact[0] >= 99 * total[0] && 100 * details_exact >= 98 * detailed);
    assert_true(100 * exact[1] >= 90 * total[1] && 100 * near[1] >= 99 * total[1] &&
                100 * near[2] >= 90 * total[2]);
}

/* What all the steps of a technique would remove or place, for HoDoKu's cases. */
static uint32_t removable[81], placeable[81];

static void collect(Sink *sink) {
    const Step *step = sink->step;
    if (step->placement.digit)
        placeable[step->placement.cell] |= 1U << (step->placement.digit - 1),
            removable[step->placement.cell] |= ~(1U << (step->placement.digit - 1));
    for (size_t k = 0; k < step->removal_count; k++)
        removable[step->removals[k].cell] |= 1U << (step->removals[k].digit - 1);
}

static void read_triples(char *text, uint32_t sets[81]) {
    memset(sets, 0, 81 * sizeof *sets);
    for (long triple; text && (triple = strtol(text, &text, 10));)
        sets[(triple / 10 % 10 - 1) * 9 + triple % 10 - 1] |= 1U << (triple / 100 - 1);
}

/* Left out are variants that need more than the scale has, such as rectangles that lack a
 * candidate. */
static ninefold_technique technique_for(const char *code) {
    static const struct {
        const char *codes;
        ninefold_technique technique;
    } shared[] = {{"0000 0002 ", NINEFOLD_HIDDEN_SINGLE},
                  {"0003 ", NINEFOLD_NAKED_SINGLE},
                  {"0100 0101 ", NINEFOLD_POINTING},
                  {"0110-1 0200 ", NINEFOLD_NAKED_PAIR},
                  {"0111-1 0201 ", NINEFOLD_NAKED_TRIPLE},
                  {"0202 ", NINEFOLD_NAKED_QUAD},
                  {"0210 ", NINEFOLD_HIDDEN_PAIR},
                  {"0211 ", NINEFOLD_HIDDEN_TRIPLE},
                  {"0212 ", NINEFOLD_HIDDEN_QUAD},
                  {"0300 ", NINEFOLD_X_WING},
                  {"0301 ", NINEFOLD_SWORDFISH},
                  {"0302 ", NINEFOLD_JELLYFISH},
                  {"0800 ", NINEFOLD_XY_WING},
                  {"0801 ", NINEFOLD_XYZ_WING},
                  {"0610 0610-x ", NINEFOLD_BUG},
                  {"0600-1 0601-1 0602-1 0603-1 0604-1 ", NINEFOLD_UNIQUE_RECTANGLE},
                  {"0400 0401 0403 0404 0701 0702 0703 0706 0707-1 0707-2 0708-1 0708-2 ",
                   NINEFOLD_FORCING_CHAIN}};
    for (size_t k = 0; k < COUNT_OF(shared); k++) {
        const char *found = strstr(shared[k].codes, code);
        if (found && found[strlen(code)] == ' ') return shared[k].technique;
    }
    return NINEFOLD_NO_TECHNIQUE;
}

static void hodokus_cases_are_found(void **state) {
    (void)state;
    FILE *file = open_corpus("reglib-1.3.txt");
    if (!file) skip();
    Crew crew;
    nf_crew_open(&crew, context);
    Logic *logic = nf_logic_of(context->workers);
    int tried = 0, missed = 0;
    for (char line[2048], *rest = NULL, *parts[7]; (rest = fgets(line, sizeof line, file));) {
        for (int k = 0; k < 7; k++) parts[k] = strsep(&rest, ":");
        if (line[0] || !parts[6] || !technique_for(parts[1])) continue;
        uint8_t givens[81];
        uint32_t marks[81], removals[81], placements[81], wrong = 0;
        for (int cell = 0; cell < 81; cell++, parts[3]++)
            parts[3] += *parts[3] == '+',
                givens[cell] = *parts[3] == '.' ? 0 : (uint8_t)(*parts[3] - '0');
        read_triples(parts[4], marks), read_triples(parts[5], removals),
            read_triples(parts[6], placements);
        for (int cell = 0; cell < 81; cell++)
            marks[cell] ^= 511, removable[cell] = placeable[cell] = 0;
        nf_begin_puzzle(logic, &(ninefold_puzzle){BOX_9X9, givens, marks}, false);
        nf_find_every_step(logic, technique_for(parts[1]), collect);
        for (int cell = 0; cell < 81; cell++)
            wrong |= strchr(parts[1], 'x') ? removable[cell]
                                           : (removals[cell] & ~removable[cell]) |
                                                 (placements[cell] & ~placeable[cell]);
        tried++;
        if (wrong) missed++, print_error("missed %s, case %d\n", parts[1], tried);
    }
    fclose(file);
    nf_crew_close(&crew);
    print_message("%d cases\n", tried);
    assert_true(tried > 600 && missed == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_paths_are_sound),
        cmocka_unit_test(other_sizes_stop_at_wings),
        cmocka_unit_test(ratings_match_the_scale),
        cmocka_unit_test(hints_find_mistakes_first),
        cmocka_unit_test(a_game_has_the_players_digits_and_the_marks_of_both),
        cmocka_unit_test(hodokus_cases_are_found),
        cmocka_unit_test(public_ratings_are_matched),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
