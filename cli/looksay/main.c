#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "looksay/options.h"

/* Terms this short go through stdio, so that a range of them is not a system call each. */
enum { SHORT_TERM = 4096 };

static const Option options[OPTION_COUNT] = {
    [OPT_LENGTH] = {"length", 0, NULL, "print the term's length"},
    [OPT_COUNTS] = {"counts", 0, NULL, "print DIGIT and COUNT for each digit that occurs"},
    [OPT_ELEMENTS] = {"elements", 0, NULL,
                      "print NAME, COUNT and DIGITS for each of Conway's elements"},
    [OPT_SLICE] = {"slice", 0, "OFFSET:COUNT", "print COUNT digits from the 0-based OFFSET"},
    [OPT_MOD] = {"mod", 0, "M", "give lengths and counts modulo M"},
    [OPT_START] = {"start", 0, "DIGITS", "term 1 (default: 1)"},
    [OPT_START_FILE] = {"start-file", 0, "FILE",
                        "read term 1 from FILE, or from standard input for -"},
    [OPT_VERSION] = VERSION_OPTION,
};

typedef struct {
    looksay_sequence *sequence;
    uint64_t first, last, modulus;
} Request;

/* Saturates, so that a huge number is refused as past a limit. */
static uint64_t parse_number(const char *text, size_t length, const char *what) {
    if (*text == '+' || *text == '-') fail("%s takes no sign: '%.*s'", what, (int)length, text);
    if (length == 0 || strspn(text, "0123456789") < length)
        fail("%s must be a whole number in digits, not '%.*s'", what, (int)length, text);
    return strtoull(text, NULL, 10);
}

static void parse_terms(Request *request) {
    if (arguments.operand_count != 1)
        fail("give one term number N, or a range A..B; try 'looksay --help'");
    const char *text = arguments.operands[0], *dots = strstr(text, "..");
    request->first =
        parse_number(text, dots ? (size_t)(dots - text) : strlen(text), "a term number");
    request->last =
        dots ? parse_number(dots + 2, strlen(dots + 2), "a term number") : request->first;
    if (request->first == 0) fail("there is no term 0: term 1 is the start");
    if (request->last < request->first) fail("the range %s runs backwards", text);
    if (request->last > LOOKSAY_MAX_TERM) fail("term numbers end at 10^18, even with --mod");
}

static void check(looksay_status status, bool for_digits) {
    if (status == LOOKSAY_WRITE_FAILED) fail_to_write("standard output", errno);
    if (status == LOOKSAY_PAST_LIMIT && for_digits)
        fail("digits and --slice reach term %u; past that, use --length or --counts, with --mod "
             "past term %u",
             LOOKSAY_MAX_WRITTEN_TERM, LOOKSAY_MAX_EXACT_TERM);
    if (status == LOOKSAY_PAST_LIMIT)
        fail("exact numbers reach term %u; past that, use --mod M", LOOKSAY_MAX_EXACT_TERM);
    if (status != LOOKSAY_OK) fail("%s", looksay_status_message(status));
}

static void print_line(const char *line) {
    if (puts(line) == EOF) fail_to_write("standard output", errno);
}

static bool refuse_digits(void *user, const char *digits, size_t length) {
    (void)user, (void)digits, (void)length;
    return false;
}

static void print_terms(const Request *request) {
    /* The last term's limit is met before the first is printed. */
    if (request->last > LOOKSAY_MAX_WRITTEN_TERM) {
        looksay_status status =
            looksay_stream(request->sequence, request->last, NULL, refuse_digits, NULL);
        if (status != LOOKSAY_STOPPED) check(status, true);
    }
    check_room_for_terms(request->sequence, request->first, request->last);
    for (uint64_t n = request->first; n <= request->last; n++) {
        char term[SHORT_TERM] = "";
        looksay_status status = looksay_term(request->sequence, n, term, sizeof term);
        if (status == LOOKSAY_TOO_LONG) {
            finish_stdout(EXIT_SUCCESS);
            status = looksay_write(request->sequence, n, NULL, STDOUT_FILENO);
        }
        check(status, true);
        print_line(term);
    }
}

static void print_slice(const Request *request) {
    const char *text = option_text(OPT_SLICE), *colon = strchr(text, ':');
    if (!colon) fail("--slice takes OFFSET:COUNT, not '%.40s'", text);
    size_t places = (size_t)(colon - text);
    parse_number(text, places, "a slice's offset");
    char *offset = memcpy(resize(NULL, places + 1), text, places);
    offset[places] = '\0';
    looksay_slice slice = {offset, parse_number(colon + 1, strlen(colon + 1), "a slice's count")};
    check_room_for_slice(slice.count);
    looksay_status status = looksay_write(request->sequence, request->last, &slice, STDOUT_FILENO);
    if (status == LOOKSAY_PAST_END)
        fail("the slice reaches past the end of term %" PRIu64
             ", which has %s digits; offsets start at 0",
             request->last, describe_length(request->sequence, request->last));
    check(status, true);
    print_line("");
    free(offset);
}

static void print_lengths(const Request *request) {
    for (uint64_t n = request->first; n <= request->last; n++) {
        char *length = NULL;
        /* The last term's limit is met before the first is printed. */
        bool past_limit =
            n == request->first && !request->modulus && request->last > LOOKSAY_MAX_EXACT_TERM;
        check(looksay_length(request->sequence, past_limit ? request->last : n, request->modulus,
                             &length),
              false);
        print_line(length);
        free(length);
    }
}

static void print_counts(const Request *request) {
    char *counts[10];
    check(looksay_counts(request->sequence, request->last, request->modulus, counts), false);
    for (int digit = 0; digit < 10; digit++) {
        if (counts[digit]) printf("%d\t%s\n", digit, counts[digit]);
        free(counts[digit]);
    }
}

static bool print_element(void *user, const looksay_element *element) {
    (void)user;
    printf("%s\t%s\t%s\n", element->name, element->count, element->digits);
    return true;
}

static void print_elements(const Request *request) {
    check(looksay_elements(request->sequence, request->last, request->modulus, print_element, NULL),
          false);
}

static int run(void) {
    static void (*const printers[])(const Request *) = {[OPT_LENGTH] = print_lengths,
                                                        [OPT_COUNTS] = print_counts,
                                                        [OPT_ELEMENTS] = print_elements,
                                                        [OPT_SLICE] = print_slice};
    if (option_text(OPT_VERSION)) return print_line("looksay " PROJECT_VERSION), EXIT_SUCCESS;
    Request request = {.modulus = option_number(OPT_MOD, 1, UINT64_MAX, 0)};
    parse_terms(&request);
    int chosen = -1;
    for (int option = OPT_LENGTH; option <= OPT_SLICE; option++) {
        if (!option_text(option)) continue;
        if (chosen >= 0)
            fail("--%s and --%s exclude each other", options[chosen].name, options[option].name);
        chosen = option;
    }
    if (request.modulus && (chosen < 0 || chosen == OPT_SLICE))
        fail("--mod goes with --length, --counts or --elements");
    if (request.first < request.last && chosen > OPT_LENGTH)
        fail("--%s takes one term, not a range", options[chosen].name);
    request.sequence = open_sequence();
    (chosen < 0 ? print_terms : printers[chosen])(&request);
    looksay_free(request.sequence);
    return EXIT_SUCCESS;
}

static const Command command = {
    .operands = "N | A..B",
    .summary = "Print term N of the look-and-say sequence: 1, 11, 21, 1211, 111221, ...",
    .details =
        "Digits reach term 1,000,000, exact lengths and counts term 10,000,000, and with --mod\n"
        "term 10^18. A range gives one term, or one length, a line.",
    .options = OPTION(OPTION_COUNT) - 1,
    .run = run,
};

static const Command *const commands[] = {&command};

const Program program = {
    .name = "looksay",
    .summary = "The look-and-say sequence at any size.",
    .notes =
        "Exit status: 0 on success; 2 for bad input, a request past the limits or a failed write.",
    .options = options,
    .option_count = OPTION_COUNT,
    .commands = commands,
    .command_count = 1,
};

int main(int argc, char **argv) {
    parse_arguments(&command, argc, argv);
    return finish_stdout(command.run());
}
