/* What a line of words says about the grids around it. */
#ifndef NF_FORMATS_LABELS_H
#define NF_FORMATS_LABELS_H

#include "formats/span.h"

typedef enum {
    LABEL_NONE,
    LABEL_HEADING,    /* "Grid 01", "Level: easy", "[Puzzle]" */
    LABEL_SOLUTION,   /* the next grid belongs to the last puzzle */
    LABEL_STATISTICS, /* qqwing's, which follow a puzzle and its solution */
    LABEL_VERDICT,    /* "none" and the like, in the place of a grid */
} Label;

/* The line is trimmed. */
Label nf_label(Span line);

INLINE bool nf_is_comment(Span line) {
    return starts_with(line, "#") || starts_with(line, "//") || starts_with(line, "%") ||
           starts_with(line, "```");
}

#endif
