#include "text/line.h"
#include "base/utf8.h"
#include "text/font.h"

#include <string.h>
#include <uchar.h>

static bool is_among(uint32_t code, const char32_t *set)
{
    while (*set != 0 && *set != code) {
        set++;
    }
    return *set != 0;
}

/* Chinese and Japanese, with their punctuation, are written without spaces. */
static bool is_ideographic(uint32_t code)
{
    return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
           (code >= 0xFF00 && code <= 0xFFEF);
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    if (before == ' ' || after == ' ') {
        return before != ' ';
    }
    return (is_ideographic(before) || is_ideographic(after)) &&
           !is_among(after, U"，。、．！？：；）】》〉」』〕］｝～ー々”’…—·,.!?:;)]}%") &&
           !is_among(before, U"（【《〈「『〔［｛“‘([{");
}

/* The length of the line end at `text`, or 0. */
static size_t line_end_length(const char *text)
{
    return text[0] == '\r' ? 1U + (text[1] == '\n') : text[0] == '\n';
}

struct fab_line fab_take_line(enum fab_font font, const char *text, int32_t limit)
{
    struct fab_line line = {.end = text};
    struct fab_line at_break = {0};
    uint32_t before = ' ';
    while (*line.end != '\0' && line_end_length(line.end) == 0) {
        const char *after = line.end;
        const uint32_t read = fab_next_character(&after);
        const uint32_t code = read == '\t' ? ' ' : read;
        const int32_t advance = fab_font_glyph(font, code).advance;
        if (may_break_between(before, code)) {
            at_break = line;
        }
        if (line.width + advance > limit && line.end != text) {
            line = at_break.end != NULL ? at_break : line;
            const char *rest = line.end + strspn(line.end, " \t");
            line.next = *rest != '\0' ? rest + line_end_length(rest) : NULL;
            return line;
        }
        line.width += advance;
        line.end = after;
        before = code;
    }
    line.next = *line.end != '\0' ? line.end + line_end_length(line.end) : NULL;
    return line;
}
