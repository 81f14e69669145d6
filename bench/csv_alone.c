/* Parses standard input with libcsv and does nothing with it: the floor for reading CSV. */
#include <csv.h>

static void on_field(void *text, size_t length, void *total) {
    (void)text;
    *(size_t *)total += length;
}

int main(void) {
    static char block[1 << 16];
    struct csv_parser parser;
    size_t total = 0;
    csv_init(&parser, 0);
    for (size_t got; (got = fread(block, 1, sizeof block, stdin));)
        csv_parse(&parser, block, got, on_field, NULL, &total);
    csv_fini(&parser, on_field, NULL, &total);
    csv_free(&parser);
    return total == 0;
}
