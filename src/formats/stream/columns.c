/* Which of a record's named values is the puzzle. */
#include "formats/stream/reader.h"

bool nf_names_answer(Span name) {
    return span_is(name, "solution") || span_is(name, "solutions") || span_is(name, "answer") ||
           span_is(name, "answers");
}

bool nf_names_puzzle(const Reader *reader, Span name, size_t position) {
    static const char *const puzzles[] = {"puzzle",   "puzzles", "quiz",    "quizzes",
                                          "question", "sudoku",  "grid",    "board",
                                          "problem",  "input",   "mission", NULL};
    const char *column = reader->options.column;
    name = trimmed(name);
    if (column)
        return span_is(name, column) || (span_number(span_of(column)) > 0 &&
                                         (size_t)span_number(span_of(column)) - 1 == position);
    if (reader->options.answers) return nf_names_answer(name);
    for (const char *const *known = puzzles; *known; known++)
        if (span_is(name, *known)) return true;
    return false;
}

void nf_consider_column(const Reader *reader, Choice *choice, Span name, size_t position,
                        const ninefold_parsed *parsed, bool resembles) {
    bool valid = !parsed->problem[0], named = nf_names_puzzle(reader, name, position);
    bool wanted = valid && nf_is_full(parsed) == reader->options.answers;
    /* A spoiled puzzle under its proper name wins over the solution beside it. */
    Rank rank = reader->options.column          ? (named ? RANK_NAMED : RANK_NONE)
                : named && wanted               ? RANK_NAMED_WANTED
                : named && (valid || resembles) ? RANK_NAMED_GRID
                : wanted                        ? RANK_WANTED
                : named                         ? RANK_NAMED
                : valid                         ? RANK_VALID
                : resembles                     ? RANK_RESEMBLES
                                                : RANK_NONE;
    if (rank > choice->best_rank)
        *choice = (Choice){rank, (int)position, name};
    else if (rank == choice->best_rank && wanted && !reader->options.column)
        choice->rival = name;
}

bool nf_confirm_choice(Reader *reader, const Choice *choice, uint64_t line) {
    if (!choice->rival.at) return true;
    nf_source_fail(&reader->source, NINEFOLD_BAD_INPUT, line,
                   "both '%.*s' and '%.*s' hold grids; choose one with --column",
                   (int)(choice->name.length < 60 ? choice->name.length : 60), choice->name.at,
                   (int)(choice->rival.length < 60 ? choice->rival.length : 60), choice->rival.at);
    reader->finished = true;
    return false;
}
