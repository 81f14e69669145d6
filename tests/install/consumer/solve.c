/* Prints a puzzle's solution, and term 6 of the look-and-say sequence. */
#include <looksay.h>
#include <ninefold.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    ninefold_box box = {3, 3};
    ninefold_parsed puzzle;
    uint8_t solution[81];
    char line[82] = "", term[16];
    if (argc != 2 || !ninefold_parse(argv[1], strlen(argv[1]), box, &puzzle)) return 2;
    if (ninefold_solve(puzzle.givens, solution) != NINEFOLD_UNIQUE) return 1;
    ninefold_format_line(box, solution, NULL, line, sizeof line);

    looksay_sequence *sequence = NULL;
    looksay_status status = looksay_new(&sequence, "1", 1);
    if (status == LOOKSAY_OK) status = looksay_term(sequence, 6, term, sizeof term);
    looksay_free(sequence);
    if (status != LOOKSAY_OK) return 1;
    printf("%s %s\n", line, term);
    return 0;
}
