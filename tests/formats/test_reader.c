#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/stream/source.h"
#include "support/check.h"
#include "support/plain.h"

/* In the texts below, each of these stands for something made from the same puzzle:
 *   @  the puzzle on one line      &  its solution      $  the puzzle less its last cell
 *   <N its row N, with dots        >N the same between commas, with empty blanks
 *   ^  its nine rows               ~N its row N in three boxes, with spaces for blanks
 *   %  another puzzle: this one backwards */
static const char puzzle[] =
    "...192.3.8......5...1.......52...1..7.8.........48.......6....52..7.3....9684.71.";
static const char solution[] =
    "567192834829374651431568279652937148748251963913486527174629385285713496396845712";

#define EIGHT_ROWS ">1\n>2\n>3\n>4\n>5\n>6\n>7\n>8\n"
#define NINE_ROWS EIGHT_ROWS ">9\n"
#define BANDS "<1\n<2\n<3\n\n<4\n<5\n<6\n\n<7\n<8\n<9\n"
#define RULE "---------------------------"
#define DIVIDER ",,,,,,,,\n"

static const struct {
    const char *text;
    /* A letter for each record: P the puzzle, S its solution, M marks, a size's last digit, or !
     * for invalid; and then E if the input ends in an error. */
    const char *records;
} cases[] = {
    {"# 123456789 @\n@ 9.0\r\n17 @\r\"@\"\n// @\n@", "PPPP"},
    {"@\n$\n@1\n12345\nhello there\nnone\n@", "P!!!!!P"},
    {"$,&\n@,&\n&,@\n", "!PP"},
    {"@\n@\r\n@\r\n@\r@\n@\n@ 1\n@\r\n$\r\n\n@\n@\n&\n@\n", "PPPPPPPP!PPSP"},
    {"2\n@\n@\n", "PP"},
    {"49151\n@\n", "PE"},
    {"1\n@\n2\n@\n", "PP"},
    {"Easy\n@\n\nHard ones\n@\nTotal: 2\n", "PP"},
    {"@\n&\n@\n&\n", "PSPS"},
    {"@\n&\nNumber of Givens: 25\n@\nSolution:\n&\n", "PP"},
    {"@\n...192.3.8......5...1.......52...1..7.8.........48.......6....52\n", "P!"},
    {"", "E"},
    {"Dear reader,\nthere is nothing here.\n", "E"},
    {"<1 <2 <3 <4 <5 <6 <7 <8 <9\n>1,>2,>3,>4,>5,>6,>7,>8,>9\n", "PP"},
    {"^^\nGrid 03\n^", "PPP"},
    {"2027-01-02\n^@\n^", "PPP"},
    {"<1\n<2\n<3\n<4\n<5\n<6\n<7\n<8\n\n^\n^<1\n\n^", "!P!P"},
    {"<1\n<2\n<3\n\n<4\n<5\n\n<7\n<8\n<9\n\n<1\n<2\n<3\n\n<4\n<5\n<6\n\n<7\n<8\n<9\n", "!P"},
    {"13572468\n<2\n<3\n<4\n<5\n<6\n<7\n<8\n<9\n^", "!P"},
    {"<1\n<2\n<3\n<4\nrubbish\n<6\n<7\n<8\n<9\n\n^", "!P"},
    {"^<1\n<2\n<3\n<4\n<5\n<6\n<7\n<8\n^", "!!!"},
    {BANDS BANDS BANDS, "PPP"},
    {BANDS BANDS "\n" BANDS BANDS "<1\n<2\n\n^", "PP!!P"},
    {"[Puzzle]\n^[State]\n^", "P"},
    {">1\n>2\n>3\n>4\n>5\n>6\n>7\n>8\n>9\n,,,,,,,,\n>1\n>2\n>3\n>4\n>5\n>6\n>7\n>8\n>9\n", "PP"},
    {"Title,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n>1\n>2\n>3\n>4\n>5\n>6\n>7\n>8\n>9\n,,,,,,,,\n", "P"},
    {"1,,,\n,,,\n,,3,\n,,,\n", "4"},
    {"```\n1.0,,,\n,,,\n,,3.0,\n,,,2.0\n```\n", "4"},
    {"1 - - -\n- - - -\n- - 3 -\n- - - -\n", "4"},
    {"| 1 |   |   |   |\n|---|---|---|---|\n|   |   |   |   |\n|   |   | 3 |   |\n|   |   |   | 2 "
     "|\n",
     "4"},
    {"┌──┬──┐\n│1·│··│\n│··│··│\n├──┼──┤\n│··│3·│\n│··│··│\n└──┴──┘\n", "4"},
    {"1 23 34 4\n34 4 1 2\n2 1 4 3\n4 3 2 1\n", "M"},
    {"1...2.....3....4\n1.1.............\n", "44"},
    {"1.1.............\n1.Z.............\n1.1.............\n", "4!4"},
    {"board = [\n  [1, 0, 0, 0],\n  [0, 0, 0, 0],\n  [0, 0, 3, 0],\n  [0, 0, 0, 0],\n]\n", "4"},
    {"id;Lösung;Rätsel\n1;&;@\n2;&;$\n;;\n3;&;@\n", "P!P"},
    {"puzzle,note\n@,\"two\nlines\"\n@,\"stray\n@,\"other\"\n,empty\n1.23E+80,\n@,\n", "PPP!!P"},
    {"id,puzzle,solution\n1,,&\n@,&\n3,@,&\nid,puzzle\n4,@\n", "!!PP"},
    {"first,second\n@,@\n", "E"},
    {"+-+\n<1\n<2\n<3\n+-+\n<4\n<5\n<6\n+-+\n\n+-+\n<1\n<2\n<3\n+-+\n<4\n<5\n<6\n+-+\n<7\n<8\n<9\n+"
     "-+\n",
     "!P"},
    {"<1\n<2\n<3\n<4\n<5\n<6\n\nTuesday\n<1\n<2\n<3\n\n<4\n<5\n<6\n\n<7\n<8\n<9\n", "!P"},
    {"<1\n<2\n<3\n<4\n<5\n<6\n<7\n<8\n\n^<9\n", "!!"},
    {",0,1,2,3,4,5,6,7,8\n0,>1\n1,>2\n2,>3\n3,>4\n4,>5\n5,>6\n6,>7\n7,>8\n8,>9\n", "P"},
    {"A,B,C,D,E,F,G,H,I\n>1\n>2\n>3\n>4\n>5\n>6\n>7\n>8\n>9\n", "P"},
    {",>1\n,>2\n,>3\n,>4\n,>5\n,>6\n,>7\n,>8\n,>9\n", "P"},
    {"  123456789\nA <1\nB <2\nC <3\nD <4\nE <5\nF <6\nG <7\nH <8\nJ <9\n", "P"},
    {"*** 1 ***\n^\n12/03/2024\n^No. 1234\n@\n", "PPP"},
    {"| | | | |\n|-|-|-|-|\n| 1 |  |  |  |\n|  | 2 |  |  |\n|  |  | 3 |  |\n|  |  |  | 2 |\n", "4"},
    {"| id | puzzle |\n|---|:-:|\n| 1 | @ |\n", "P"},
    {"[1] @\n[2] @\nHard\n@\n", "PPP"},
    {"Puzzle: @\nSolution: &\n", "P"},
    {"@\n@..3.2.6..9..3.5..1.\n", "P!"},
    {"name,puzzle,solution\nSmith, J,@,&\nLee,@,&\n", "!P"},
    {"id,puzzle\n#1,@\n\xEF\xBB\xBFid,puzzle\n1\n2,@\n", "P!P"},
    {"@\n[$\n@\n{\"q\":\"12\n@\n", "P!P!P"},
    {"{\"q\":\"@\"}\nnull\nServer Error\n{\"id\":123456789012345678901}\n", "P!!!"},
    {"{\"easy\":[\"@\"],\"hard\":[\"@\",\"@\"],\"solution\":[\"&\"],\"example\":\"@\"}", "PPPP"},
    {"[null,\"@\"]\n[\n\"@\",\noops,\n\"@\"\n]\n", "!PP!P"},
    {"Input: board = [[1,0,0,0],[0,0,0,0],[0,0,3,0],[0,0,0,0]]\n", "4"},
    {"[\"@\", \"$\", {\"grid\": \"@\"}]\n", "P!P"},
    {"{\"solution\": \"&\", \"q\": \"@\"}\n{\"q\": \"@\"\n{\"q\": @}\n{\"id\": 1}\n{\"q\": \"@\"}",
     "P!!!P"},
    {"{\"name\": \"set\", \"puzzles\": [\"@\", \"$\", \"@\"]}", "P!P"},
    {"[\n  {\n    \"q\": \"@\",,\n  },\n  {\n    \"q\": \"@\"\n  }\n]\n", "!P"},
    {"[\n  {\"q\": \"@\"},\n", "PE"},
    {"{\"rows\": [\"<1\",\"<2\",\"<3\",\"<4\",\"<5\",\"<6\",\"<7\",\"<8\",\"<9\"]}", "P"},
    {"[[1,null,null,null],[0,0,0,0],[0,0,3,0],[0,0,0,0]]\n[[1,0,0,0],[0,0,0],[0,0,3,0,0],[0,0,0,0]"
     "]",
     "4!"},
    {"<opensudoku><game data='@'/><game/></opensudoku>\n<?xml version='1.0'?><a><game "
     "data='@'/></a>",
     "P!P"},
    {"<opensudoku><game data='@'/><game data='", "PE"},
    {"<opensudoku><game data='@'/><game data='@'/><name>a < b</name><game data='@'/>", "PPE"},

    /* Two puzzles on a line. */
    {"@ %\n1 @\t%\n2 @,&,%\n3 @ $\n4 @;x;%\n5 @\n", "!!!!!P"},
    {"@\n@ %\n@,&,%\n@,&\n@ # %\n", "P!!PP"},
    {"@ @\n@,@\n1...2.....3....4 1400200000300004\n", "PP4"},
    {"@ & 9.0\n1 @ # from %\n2 @ // %\n3 @ 1000200000300004\n", "PPPP"},
    {"1...2.....3....4 1...2.....3...4.\n................ 1...2.....3....4\n", "!!"},

    /* Empty lines within a grid. */
    {"<1\n<2\n<3\n<4\n<5\n<6\n<7\n<8\n\n<1\n\n^", "!P"},
    {"<1\n<2\n<3\n<4\n<5\n<6\n<7\n<8\n\n<9\n\n^", "PP"},
    {"<1\n<2\n<3\n<4\n<5\n<6\n\n<1\n<2\n<3\n\n^", "!P"},
    {"<1\n<2\n<3\n<4\n<5\n<6\nTuesday\n<1\n<2\n<3\n", "!"},
    {"<1\n\n<2\n\n<3\n\n<4\n\n<5\n\n<6\n\n<7\n\n<8\n\n<9\n", "P"},
    {"<1\n<2\n<3\n\n<4\n<5\n<6\n\n\n<7\n<8\n<9\n", "P"},
    {"<1\n<2\n<3\n\n<4\n<5\n<6\n\n\n<1\n<2\n<3\n\n<4\n<5\n<6\n\n<7\n<8\n<9\n", "!P"},

    /* Dividers in a spreadsheet. */
    {EIGHT_ROWS DIVIDER NINE_ROWS, "!P"},
    {NINE_ROWS DIVIDER EIGHT_ROWS, "P!"},
    {NINE_ROWS DIVIDER EIGHT_ROWS DIVIDER NINE_ROWS, "P!P"},
    {EIGHT_ROWS DIVIDER EIGHT_ROWS DIVIDER NINE_ROWS, "!!P"},
    {EIGHT_ROWS DIVIDER DIVIDER NINE_ROWS DIVIDER DIVIDER NINE_ROWS, "!PP"},
    {EIGHT_ROWS DIVIDER DIVIDER EIGHT_ROWS, "!!"},
    {EIGHT_ROWS DIVIDER DIVIDER NINE_ROWS, "9P"},
    {NINE_ROWS EIGHT_ROWS DIVIDER NINE_ROWS NINE_ROWS, "P9PP"},
    {">1\n>2\n>3\n" DIVIDER ">4\n" DIVIDER ">6\n" DIVIDER ">7\n>8\n>9\n", "9"},

    /* Spaces for blanks. */
    {"+-+\n|~1|\n|~2|\n|~3|\n+-+\n|~4|\n|~5|\n|~6|\n+-+\n|~7|\n|~8|\n|~9|\n+-+\n", "P"},
    {"@\n~1\n~2\n~3\n---\n~4\n~5\n~6\n---\n~7\n~8\n~9\n", "PP"},
    {"~1\n~2\n~3\n~4\n 7 8 | 1 |\n~6\n~7\n~8\n~9\n\n~1\n~2\n~3\n~4\n~5\n~6\n~7\n~8\n~9\n", "!P"},
    {"<1\n<2\n<3\n<4\n~5\n<6\n<7\n<8\n<9\n", "!"},
    {"|       |       |       |\n|~2|\n|~3|\n|~4|\n|~5|\n|~6|\n|~7|\n|~8|\n|~9|\n", "9"},
    {"| 1   |     |\n|     |     |\n|     | 3   |\n|     |   2 |\n", "4"},
    {"[\"~1\\n~2\\n~3\\n~4\\n~5\\n~6\\n~7\\n~8\\n~9\"]", "P"},
    {"<!DOCTYPE a [<!ENTITY b 'c'>]><a><game data='@'/></a>", "E"},
};

static char *add_row(char *end, int row, bool commas) {
    for (int column = 0; column < 9; column++) {
        char cell = puzzle[9 * row + column];
        if (!commas || cell != '.') *end++ = cell;
        if (commas && column < 8) *end++ = ',';
    }
    return end;
}

static char *add_spaced_row(char *end, int row) {
    for (int column = 0; column < 9; column++) {
        char cell = puzzle[9 * row + column];
        if (column == 3 || column == 6) *end++ = ' ', *end++ = '|';
        *end++ = ' ';
        *end++ = (char)(cell == '.' ? ' ' : cell);
    }
    *end++ = ' ';
    return end;
}

static size_t expand(const char *pattern, char *text) {
    char *end = text;
    for (; *pattern; pattern++) {
        if (strchr("@&$", *pattern)) {
            memcpy(end, *pattern == '&' ? solution : puzzle, 81);
            end += *pattern == '$' ? 80 : 81;
        } else if (*pattern == '%') {
            for (int cell = 81; cell--;) *end++ = puzzle[cell];
        } else if (*pattern == '^') {
            for (int row = 0; row < 9; row++) end = add_row(end, row, false), *end++ = '\n';
        } else if (strchr("<>", *pattern) && pattern[1] >= '1' && pattern[1] <= '9') {
            end = add_row(end, pattern[1] - '1', *pattern == '>');
            pattern++;
        } else if (*pattern == '~') {
            end = add_spaced_row(end, *++pattern - '1');
        } else {
            *end++ = *pattern;
        }
    }
    return (size_t)(end - text);
}

static char letter_for(const ninefold_records *records, size_t index) {
    ninefold_puzzle found = ninefold_puzzle_at(&records->puzzles, index);
    char line[626] = "";
    ninefold_format_line(found.box, found.givens, NULL, line, 625);
    if (ninefold_record_problem(records, index)) return '!';
    if (found.marks) return 'M';
    return (char)(!strcmp(line, puzzle)     ? 'P'
                  : !strcmp(line, solution) ? 'S'
                                            : '0' + (int)ninefold_size(found.box) % 10);
}

static void summarise(const char *text, size_t length, const ninefold_read_options *options,
                      char *letters) {
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    assert_int_equal(ninefold_reader_from_text(&reader, text, length, options), NINEFOLD_OK);
    ninefold_status status = NINEFOLD_OK;
    while ((status = ninefold_read(reader, &records)) == NINEFOLD_OK && records.puzzles.count)
        for (size_t k = 0; k < records.puzzles.count; k++) *letters++ = letter_for(&records, k);
    if (status != NINEFOLD_OK) *letters++ = 'E';
    *letters = '\0';
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
}

/* A long comment puts the end of the reader's buffer at many places within each text. */
static void each_text_gives_its_records(void **state) {
    (void)state;
    static char text[2 * READ_BYTES];
    int wrong = 0;
    for (size_t k = 0; k < COUNT_OF(cases); k++) {
        char letters[64];
        size_t length = expand(cases[k].text, text);
        summarise(text, length, NULL, letters);
        for (size_t cut = 1; cut < length && !strcmp(letters, cases[k].records); cut += 7) {
            memset(text, '#', READ_BYTES - cut);
            text[READ_BYTES - cut - 1] = '\n';
            expand(cases[k].text, text + READ_BYTES - cut);
            summarise(text, READ_BYTES - cut + length,
                      &(ninefold_read_options){.batch = 1 + cut % 3, .keep_fields = cut % 2},
                      letters);
        }
        if (strcmp(letters, cases[k].records) != 0)
            wrong++,
                print_error("%s, not %s, from:\n%s\n", letters, cases[k].records, cases[k].text);
    }
    assert_int_equal(wrong, 0);
}

static void expect_round_trip(const ninefold_puzzle *written, ninefold_format format,
                              const char *symbols) {
    static char text[NINEFOLD_MAX_TEXT + 64];
    size_t length =
        (size_t)snprintf(text, 20, "%s", format == NINEFOLD_OPENSUDOKU ? "<opensudoku>" : "");
    size_t body =
        ninefold_format_puzzle(written, format, symbols, text + length, NINEFOLD_MAX_TEXT);
    assert_true(body > 0);
    assert_int_equal(ninefold_format_puzzle(written, format, symbols, text + length, body - 1), 0);
    length += body;
    length += (size_t)snprintf(text + length, 20, "%s",
                               format == NINEFOLD_OPENSUDOKU ? "</opensudoku>" : "\n");

    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    size_t size = ninefold_size(written->box);
    ninefold_read_options options = {.format = size == 4 && written->marks ? NINEFOLD_MARKS
                                                                           : NINEFOLD_AUTO};
    ninefold_reader_from_text(&reader, text, length, &options);
    if (ninefold_read(reader, &records) || records.puzzles.count != 1 || records.invalid ||
        !records.puzzles.marks != !written->marks)
        fwrite(text, 1, length, stderr), fail();
    assert_int_equal(ninefold_size(records.puzzles.box), size);
    assert_memory_equal(records.puzzles.givens, written->givens, size * size);
    if (written->marks)
        assert_memory_equal(records.puzzles.marks, written->marks, size * size * sizeof(uint32_t));
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
}

static void what_is_written_reads_back(void **state) {
    (void)state;
    uint64_t random = 12;
    for (unsigned k = 0; k < 26 * 6; k++) {
        unsigned size = k % 26;
        ninefold_box box = ninefold_usual_box(size);
        if (size < 4 || !box.rows) continue;
        uint8_t givens[625];
        uint32_t marks[625];
        random_clues(&random, box, (int)(size * size * 3 / 5), givens);
        for (unsigned cell = 0; cell < size * size; cell++)
            marks[cell] =
                givens[cell]
                    ? 1U << (givens[cell] - 1)
                    : ((uint32_t)next_random(&random) | 3U << cell % (size - 1)) % (1U << size);
        const char *symbols = k / 26 % 3 == 1          ? "ABCDEFGHIJKLMNOPQRSTUVWXY"
                              : k / 26 % 3 && size > 9 ? "0123456789ABCDEFGHIJKLMNO"
                                                       : NULL;
        for (ninefold_format format = NINEFOLD_LINE; format <= NINEFOLD_OPENSUDOKU;
             format += format == NINEFOLD_MARKS ? 3 : 1) {
            expect_round_trip(&(ninefold_puzzle){box, givens, NULL}, format, symbols);
            if (format != NINEFOLD_OPENSUDOKU || size == 9)
                expect_round_trip(&(ninefold_puzzle){box, givens, marks}, format, symbols);
        }
    }
}

static void spaces_are_blanks_at_every_size(void **state) {
    (void)state;
    static char text[NINEFOLD_MAX_TEXT];
    static ninefold_parsed parsed;
    uint64_t random = 5;
    for (unsigned size = 4; size <= 25; size++) {
        ninefold_box box = ninefold_usual_box(size);
        if (!box.rows) continue;
        uint8_t givens[625];
        random_clues(&random, box, (int)(size * size / 3), givens);
        size_t length = ninefold_format_puzzle(&(ninefold_puzzle){box, givens, NULL}, NINEFOLD_GRID,
                                               NULL, text, sizeof text);
        for (size_t k = 0; k < length; k++)
            if (text[k] == '.') text[k] = ' ';
        assert_true(ninefold_parse(text, length, (ninefold_box){0}, &parsed));
        assert_memory_equal(parsed.givens, givens, (size_t)size * size);

        ninefold_reader *reader = NULL;
        ninefold_records records = {0};
        ninefold_reader_from_text(&reader, text, length, NULL);
        assert_int_equal(ninefold_read(reader, &records), NINEFOLD_OK);
        assert_true(records.puzzles.count == 1 && ninefold_size(records.puzzles.box) == size);
        assert_memory_equal(records.puzzles.givens, givens, (size_t)size * size);
        ninefold_records_clear(&records);
        ninefold_reader_free(reader);
    }
}

static void one_puzzle_may_have_comment_lines(void **state) {
    (void)state;
    static const char *const texts[] = {"# A note\n@", "@\r\n  // 1 2 3\r\n", "```\n@\n```"};
    static ninefold_parsed plain, parsed;
    char text[256];
    assert_true(ninefold_parse(text, expand("@", text), (ninefold_box){0}, &plain));
    for (size_t k = 0; k < COUNT_OF(texts); k++) {
        assert_true(ninefold_parse(text, expand(texts[k], text), (ninefold_box){0}, &parsed));
        assert_memory_equal(parsed.givens, plain.givens, 81);
    }
    assert_false(ninefold_parse(text, expand("# @\n", text), (ninefold_box){0}, &parsed));
}

static void fields_and_lines_are_kept(void **state) {
    (void)state;
    char text[512];
    size_t length =
        expand("Title\r\n\r\nid,Quiz,note\r\n7,@,\"a, \"\"b\"\"\r\nc\"\r\n8,oops,\r\n", text);
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    ninefold_reader_from_text(&reader, text, length, &(ninefold_read_options){.keep_fields = true});
    assert_int_equal(ninefold_read(reader, &records), NINEFOLD_OK);
    assert_true(records.puzzles.count == 2 && records.columns == 2 && records.lines[0] == 4 &&
                records.lines[1] == 6);
    assert_string_equal(ninefold_record_field(&records, 0, 1).name, "note");
    assert_string_equal(ninefold_record_field(&records, 0, 1).text, "a, \"b\"\r\nc");
    assert_string_equal(ninefold_record_field(&records, 1, 0).text, "8");
    assert_string_equal(ninefold_record_text(&records, 1), "oops");
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
}

static void a_pasted_puzzle_may_have_words_around_it(void **state) {
    (void)state;
    static const char *const texts[] = {
        "@",
        "^",
        "id7 @ 3.4",
        "&,@",
        "Today's puzzle:\r\n@\r\n%\r\n",
        "# 1\nGrid 01\n^",
        "Rating 11.9\n^",
        "Sat 02.01.2027\n^Page 1/12",
        "ABCDEFGHI\n^",
        "------- Hard -------\n^",
        ("Title\n" RULE RULE RULE "\n@"),
        ("Title\n" RULE RULE RULE "\n^"),
        "^Solution: &",
        "Solution: &\nPuzzle: @",
        "# was %\n^",
        "# @",
        "Title\n<1 <2 <3 <4 <5 <6 <7 <8 <9\n",
        "Can you solve @?",
        "Try **@** today",
        "https://example.org/play?@",
        "2027-01-02\r\n<1\r\n<2\r\n<3\r\n<4\r\n<5\r\n<6\r\n<7\r\n<8\r\n<9\r\nGood luck!",
        ("A hard one from page 12\n\n" BANDS),
        ("Title,,,,,,,,\n" NINE_ROWS),
        "Sunday\n~1\n~2\n~3\n~4\n~5\n~6\n~7\n~8\n~9\n"};
    static ninefold_parsed parsed;
    char text[512], line[82] = "";
    for (size_t k = 0; k < sizeof texts / sizeof *texts; k++) {
        if (!ninefold_parse_pasted(text, expand(texts[k], text), (ninefold_box){0}, &parsed))
            fail_msg("%s: %s", texts[k], parsed.problem);
        ninefold_format_line(parsed.box, parsed.givens, NULL, line, sizeof line);
        assert_string_equal(line, puzzle);
    }
    static const char *const others[] = {"",
                                         "Dear reader",
                                         "id7 $ 3.4",
                                         ("Title\n" EIGHT_ROWS),
                                         "^Again\n^",
                                         "Puzzle: $\nSolution: &",
                                         (EIGHT_ROWS "Solution: &")};
    for (size_t k = 0; k < sizeof others / sizeof *others; k++) {
        assert_false(
            ninefold_parse_pasted(text, expand(others[k], text), (ninefold_box){0}, &parsed));
        assert_true(parsed.problem[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_text_gives_its_records),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(spaces_are_blanks_at_every_size),
        cmocka_unit_test(one_puzzle_may_have_comment_lines),
        cmocka_unit_test(fields_and_lines_are_kept),
        cmocka_unit_test(a_pasted_puzzle_may_have_words_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
