/* Tells a file's format by its content, and places what was read in a world. */
#include "life/pattern/reading.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef bool read_format(struct fab_pattern_reading *reading);

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* The format of a file that does not name its own, by its first line of cells. */
static read_format *guess_format(const char *text)
{
    const size_t length = strcspn(text, "\r\n");
    int64_t cell[2];
    const char *rest = fab_pattern_numbers(text, cell, 2);
    if (rest == text + length) {
        return fab_pattern_read_coordinates;
    }
    if (strspn(text, ".*OoX \t") >= length) {
        return fab_pattern_read_picture;
    }
    const size_t runs = strspn(text, "0123456789bo$.ABCDEF \t");
    const char *first = text + strspn(text, " \t");
    const bool header = starts_with(first, "x") && first[1 + strspn(first + 1, " \t")] == '=';
    return header || runs >= length || text[runs] == '!' ? fab_pattern_read_rle : NULL;
}

/* "#P x y" opens a block of Life 1.05, but is a mere remark in old RLE files. */
static bool opens_block(const char *text)
{
    text += strcspn(text, "\r\n");
    text += strspn(text, "\r\n");
    return *text != '#' && guess_format(text) == fab_pattern_read_picture;
}

static bool read_any_format(struct fab_pattern_reading *reading)
{
    struct fab_pattern_source *source = reading->source;
    bool remarks = false;
    while (fab_pattern_source_fill(source)) {
        const char *first = source->at + strspn(source->at, " \t");
        if (*first == '!' || (starts_with(first, "#P") && opens_block(first))) {
            return fab_pattern_read_picture(reading);
        }
        if (strchr("#[\r\n", *first) == NULL) {
            read_format *read = guess_format(source->at);
            if (read == NULL) {
                source->line++;
                break;
            }
            return read(reading);
        }
        const char *line = fab_pattern_source_line(source);
        if (line == NULL) {
            return false;
        }
        line += strspn(line, " \t");
        if (starts_with(line, "[M2]")) {
            return fab_pattern_read_macrocell(reading);
        }
        if (starts_with(line, "#Life 1.05")) {
            return fab_pattern_read_picture(reading);
        }
        if (starts_with(line, "#Life 1.06")) {
            return fab_pattern_read_coordinates(reading);
        }
        if (*line == '[') {
            break;
        }
        remarks = remarks || *line == '#';
        fab_pattern_take_remark(reading, line);
    }
    return fab_pattern_fault(
        source, "%s; patterns are RLE, plaintext, Life 1.05, Life 1.06 or Macrocell",
        remarks && source->at == source->end ? "only comments, and no cells" : "not a pattern");
}

bool fab_life_pattern_load(struct fab_life_pattern *pattern, const char *path,
                           const struct fab_life_rule *rule, struct fab_error *error)
{
    *pattern = (struct fab_life_pattern){.rule = rule != NULL ? *rule : FAB_LIFE_CONWAY};
    struct fab_pattern_reading reading = {
        .source = fab_pattern_source_open(path, error),
        .pattern = pattern,
        .rule_given = rule != NULL,
    };
    if (reading.source == NULL) {
        return false;
    }
    const bool read = read_any_format(&reading) && fab_pattern_finish(&reading);
    fab_life_grid_release(&reading.sheet);
    if (!fab_pattern_source_close(reading.source) || !read) {
        fab_life_pattern_release(pattern);
        return false;
    }
    return true;
}

void fab_life_pattern_release(struct fab_life_pattern *pattern)
{
    fab_life_grid_release(&pattern->cells);
}

bool fab_life_pattern_place(const struct fab_life_pattern *pattern, int32_t width, int32_t height,
                            struct fab_rect *place, struct fab_error *error)
{
    *place = (struct fab_rect){0, 0, pattern->cells.width, pattern->cells.height};
    if (place->width > width || place->height > height) {
        return fab_fail(error, "the pattern is %dx%d, and does not fit a world of %dx%d",
                        place->width, place->height, width, height);
    }
    if (pattern->placed && pattern->bounds.width != 0 && place->width != 0) {
        const int64_t x = pattern->x + width / 2;
        const int64_t y = pattern->y + height / 2;
        if (x >= 0 && y >= 0 && x + place->width <= width && y + place->height <= height) {
            place->x = (int32_t)x;
            place->y = (int32_t)y;
            return true;
        }
        if (width == pattern->bounds.width && height == pattern->bounds.height) {
            return fab_fail(error,
                            "at %" PRId64 ",%" PRId64 " the pattern does not fit its %dx%d grid",
                            pattern->x, pattern->y, width, height);
        }
    }
    /* As in Golly, it is the header's rectangle that is centred. */
    const bool frame_fits = pattern->frame.width <= width && pattern->frame.height <= height;
    const struct fab_rect frame = frame_fits ? pattern->frame : *place;
    place->x = width / 2 - frame.width / 2 - frame.x;
    place->y = height / 2 - frame.height / 2 - frame.y;
    return true;
}
