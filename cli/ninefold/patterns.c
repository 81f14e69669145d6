#include "ninefold/patterns.h"

#include <errno.h>
#include <stdio.h>

#include "common/usage.h"
#include "ninefold/inputs.h"
#include "ninefold/output.h"

enum { MOST_PATTERN_BYTES = 64 << 20 };

/* Adds a line's places, unless it has anything that is not part of a pattern. */
static void add_places(Text *places, const char *line) {
    if (line[strspn(line, "*xX#123456789.0-_ \t\r\n|,;\"\xEF\xBB\xBF")] || strstr(line, "---|") ||
        strncmp(line, "# ", 2) == 0)
        return;
    for (; *line; line++)
        if (strchr("*xX#123456789.0-_", *line)) text_char(places, (char)!strchr(".0-_", *line));
}

void read_patterns(const char *source, ninefold_recipe *recipe) {
    static Text places;
    struct stat status;
    FILE *file = fopen(source, "r");
    if (!file && !looks_like_puzzle(source)) fail("%s: %s", source, strerror(errno));
    if (file && fstat(fileno(file), &status) == 0) output_protect(&status, source);
    if (!file) add_places(&places, source);
    size_t size = ninefold_size(recipe->box), bytes = 0;
    for (char line[4096]; file && fscanf(file, " %4095[^\r\n]", line) == 1;
         add_places(&places, line)) {
        if ((bytes += strlen(line) + 1) > MOST_PATTERN_BYTES)
            fail("%s is longer than the limit of 64 MiB", source);
        if (*line == '%' && places.length % (size * size)) break;
    }
    if (file) fclose(file);
    if (!places.length || places.length % (size * size))
        fail("--pattern: %zu places, where each pattern has %zu, with * for a clue and . for a "
             "blank",
             places.length, size * size);
    recipe->patterns = (const uint8_t *)places.bytes;
    recipe->pattern_count = places.length / (size * size);
}
