/* The formats that spell out every live cell: plaintext, Life 1.05 and Life 1.06. */
#include "life/pattern/reading.h"

#include <fabricade/numbers.h>
#include <string.h>

static bool read_row(struct fab_pattern_reading *reading, const char *line, int64_t x, int64_t y)
{
    enum { DEAD = 1, ALIVE = 2 };
    static const uint8_t kinds[256] = {
        ['.'] = DEAD, [' '] = DEAD, ['O'] = ALIVE, ['o'] = ALIVE, ['*'] = ALIVE, ['X'] = ALIVE};
    for (; *line != '\0'; x += 64) {
        uint64_t cells = 0;
        for (int32_t i = 0; i < 64 && *line != '\0'; i++, line++) {
            const uint8_t kind = kinds[(uint8_t)*line];
            if (kind == 0) {
                return fab_pattern_stray(reading->source, *line, "a picture of . and O");
            }
            cells |= (uint64_t)(kind / ALIVE) << i;
        }
        if (!fab_pattern_add(reading, 0, x, y, cells)) {
            return false;
        }
    }
    return true;
}

/* Life 1.05 is plaintext in blocks, each after "#P x y". */
bool fab_pattern_read_picture(struct fab_pattern_reading *reading)
{
    int64_t corner[2] = {0, 0};
    bool in_blocks = false;
    const char *line;
    while ((line = fab_pattern_source_line(reading->source)) != NULL) {
        if (strncmp(line, "#P", 2) == 0 && (line[2] == '\0' || strchr(" \t", line[2]) != NULL)) {
            in_blocks = true;
            corner[0] = corner[1] = 0;
            if (line[2] != '\0' && fab_pattern_numbers(line + 2, corner, 2) == NULL) {
                return fab_pattern_fault(reading->source, "#P needs two numbers");
            }
        } else if (*line == '#' || *line == '!') {
            fab_pattern_take_remark(reading, line);
        } else if (read_row(reading, line, corner[0], corner[1]++) && *line && !in_blocks) {
            reading->frame_width = fab_max(reading->frame_width, (int32_t)strlen(line));
            reading->frame_height = (int32_t)corner[1];
        }
    }
    return !reading->source->failed;
}

bool fab_pattern_read_coordinates(struct fab_pattern_reading *reading)
{
    const char *line;
    while ((line = fab_pattern_source_line(reading->source)) != NULL) {
        int64_t cell[2];
        const char *rest = fab_pattern_numbers(line, cell, 2);
        if (*line == '#') {
            fab_pattern_take_remark(reading, line);
        } else if (rest != NULL && *rest == '\0') {
            fab_pattern_add(reading, 0, cell[0], cell[1], 1);
        } else if (*line != '\0') {
            fab_pattern_fault(reading->source, "a line of Life 1.06 is two whole numbers");
        }
    }
    return !reading->source->failed;
}
