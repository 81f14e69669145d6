#include "ninefold/answers.h"

#include "ninefold/companion.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

enum { CHUNK_RECORDS = 256 };

/* Leaves `why` empty if the answer is valid. */
static void find_fault(Text *why, const Chunk *chunk, const ninefold_puzzle *puzzle,
                       const ninefold_parsed *answer) {
    size_t cells[2] = {0};
    if (answer->problem[0]) return text_printf(why, "no grid: %s", answer->problem);
    ninefold_answer_fault fault = ninefold_check_answer(puzzle, answer->givens, cells);
    if (fault == NINEFOLD_ANSWER_VALID) return;
    report_cell(why, puzzle->box, cells[0]);
    if (fault == NINEFOLD_ANSWER_INCOMPLETE) return text_printf(why, " is blank");
    char digit = chunk->symbols[answer->givens[cells[0]] - 1];
    if (fault == NINEFOLD_ANSWER_CHANGES_GIVEN)
        return text_printf(why, " is %c, but is given as %c", digit,
                           chunk->symbols[puzzle->givens[cells[0]] - 1]);
    if (fault == NINEFOLD_ANSWER_NOT_IN_MARKS)
        return text_printf(why, " is %c, which its pencil marks do not allow", digit);
    text_put(why, " and ");
    report_cell(why, puzzle->box, cells[1]);
    text_printf(why, " are both %c", digit);
}

static void judge_chunk(Chunk *chunk) {
    Text why = {0};
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        if (ninefold_record_problem(&chunk->records, k)) {
            report_no_answer(chunk, k, NINEFOLD_INVALID);
            continue;
        }
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        why.length = 0;
        find_fault(&why, chunk, &puzzle, companion_of(chunk, k));
        if (why.length) chunk_worsen(chunk, EXIT_UNANSWERED);
        if (style_is_table()) {
            table_row(chunk, k, NULL,
                      (Value[]){{"verdict", why.length ? "wrong" : "correct"},
                                {"fault", why.length ? why.bytes : NULL}},
                      2);
            continue;
        }
        if (style.for_people) report_place(&chunk->results, chunk, k);
        text_put(&chunk->results, why.length ? "wrong: " : "correct");
        if (why.length) text_add(&chunk->results, why.bytes, why.length);
        text_char(&chunk->results, '\n');
    }
    text_free(&why);
}

int check_answers(void) {
    static const char *const columns[] = {"verdict", "fault", NULL};
    return run_with_companions(
        (Task){.chunk_records = CHUNK_RECORDS, .work = judge_chunk, .columns = columns}, OPT_ANSWER,
        true);
}
