#include "formats/ascii.h"

const uint32_t nf_classes[256] = {
    [0] = NOT_PLAIN,
    [1 ... '\b'] = OTHER_SIGN,
    ['\t'] = TAB,
    ['\n' ... '\r'] = SPACE,
    [14 ... 31] = OTHER_SIGN,
    [' '] = SPACE,
    ['!' ... '"'] = NOT_PLAIN,
    ['#'] = HASH,
    ['$' ... '&'] = OTHER_SIGN,
    ['\'' ... ')'] = NOT_PLAIN,
    ['*'] = DOT,
    ['+'] = PLUS,
    [','] = COMMA,
    ['-'] = DASH,
    ['.'] = DOT,
    ['/'] = SLASH,
    ['0' ... '9'] = DIGIT,
    [':'] = COLON,
    [';'] = SEMICOLON,
    ['<'] = OTHER_SIGN,
    ['='] = EQUALS,
    ['>'] = NOT_PLAIN,
    ['?'] = QUESTION_MARK,
    ['@'] = OTHER_SIGN,
    ['A' ... 'Z'] = LETTER,
    ['['] = NOT_PLAIN,
    ['\\'] = OTHER_SIGN,
    [']'] = NOT_PLAIN,
    ['^'] = OTHER_SIGN,
    ['_'] = UNDERSCORE,
    ['`'] = NOT_PLAIN,
    ['a' ... 'z'] = LETTER,
    ['{'] = NOT_PLAIN,
    ['|'] = BAR,
    ['}'] = NOT_PLAIN,
    ['~'] = TILDE,
    [FOREIGN] = UNKNOWN_SIGN,
    [0x80 ... 0xFF] = NOT_PLAIN,
};

/* Takes a character outside ASCII off the front. It is 0 unless it has two or three bytes. */
static uint32_t take_code_point(Span *rest) {
    uint8_t lead = (uint8_t)*rest->at;
    uint32_t code = lead & (lead < 0xE0 ? 0x1F : 0x0F);
    size_t bytes = 1;
    for (; bytes < rest->length && bytes < 4 && (rest->at[bytes] & 0xC0) == 0x80; bytes++)
        code = code << 6 | (rest->at[bytes] & 0x3F);
    *rest = span_from(*rest, bytes);
    return bytes == (lead >> 5 == 6 ? 2U : lead >> 4 == 14 ? 3U : 0U) ? code : 0;
}

static char *add_plain_form(char *end, uint32_t code) {
    switch (code) {
    case U'│':
    case U'║':
    case U'┃':
    case U'┆':
    case U'┊': *end = '|'; break;
    case U'·':
    case U'•':
    case U'□': *end = '.'; break;
    case U'…': return end[0] = end[1] = end[2] = '.', end + 3;
    case U'–':
    case U'—': *end = '-'; break;
    case U'“':
    case U'”':
    case U'‘':
    case U'’':
    case 0xA0:                      /* no-break space */
    case 0x3000: *end = ' '; break; /* ideographic space */
    case 0xFEFF:                    /* byte-order mark */
    case 0x200B: return end;        /* zero-width space */
    case U'∅': *end = EMPTY_SET; break;
    case U'０' ... U'９': *end = (char)('0' + code - U'０'); break;
    default: *end = code >= U'─' && code <= U'╿' ? '=' : FOREIGN;
    }
    return end + 1;
}

Line nf_make_plain(Span line, char *plain) {
    while (line.length && line.at[line.length - 1] == ' ') line.length--;
    /* The comma after a printed row is no delimiter. */
    if (line.length > 1 && line.at[line.length - 1] == ',' &&
        is_one_of("]})", line.at[line.length - 2]))
        line.length--;
    char *end = plain;
    while (line.length) {
        char c = *line.at;
        if (c & 0x80) {
            end = add_plain_form(end, take_code_point(&line));
            continue;
        }
        *end++ = (char)(class_of(c) != NOT_PLAIN ? c : c == '!' ? '|' : c ? ' ' : FOREIGN);
        line = span_from(line, 1);
    }
    return classed((Span){plain, (size_t)(end - plain)});
}
