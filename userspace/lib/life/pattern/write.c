#include "life/pattern/write.h"

#include "life/bounds.h"
#include "life/grid.h"

#include <fabricade/numbers.h>
#include <inttypes.h>
#include <string.h>

enum { LINE_LENGTH = 70, LONGEST_RUN_TEXT = 6 };

struct line {
    FILE *stream;
    size_t length;
    char text[LINE_LENGTH + 1];
};

static void end_line(struct line *line)
{
    line->text[line->length] = '\n';
    fwrite(line->text, 1, line->length + 1, line->stream);
    line->length = 0;
}

static inline void put_run(struct line *line, uint32_t count, char letter)
{
    if (line->length > LINE_LENGTH - LONGEST_RUN_TEXT) {
        end_line(line);
    }
    char *text = line->text + line->length;
    if (count < 10) {
        *text = (char)('0' + count);
        text += count > 1;
    } else {
        text += count < 100 ? 2 : count < 1000 ? 3 : count < 10000 ? 4 : 5;
        for (char *digit = text; count > 0; count /= 10) {
            *--digit = (char)('0' + count % 10);
        }
    }
    *text++ = letter;
    line->length = (size_t)(text - line->text);
}

/* `row_ends` counts the '$' that are owed, and are written only if a live cell follows. */
static void put_row(struct line *line, const struct fab_life_grid *grid, struct fab_rect box,
                    int32_t y, uint32_t *row_ends)
{
    const bool two_species = grid->planes[1] != NULL;
    const char *letters = two_species ? ".ABC" : "bo";
    uint32_t state = 0;
    int32_t start = 0;
    for (int32_t x = 0; x <= box.width; x += 64) {
        const uint64_t trees = fab_life_grid_bits(grid, 0, box.x + x, y);
        const uint64_t squirrels = two_species ? fab_life_grid_bits(grid, 1, box.x + x, y) : 0;
        uint64_t changes =
            (trees ^ (trees << 1 | (state & 1))) | (squirrels ^ (squirrels << 1 | state >> 1));
        if (changes != 0 && *row_ends != 0) {
            put_run(line, *row_ends, '$');
            *row_ends = 0;
        }
        for (; changes != 0; changes &= changes - 1) {
            const int32_t bit = __builtin_ctzll(changes);
            if (x + bit > start) {
                put_run(line, (uint32_t)(x + bit - start), letters[state]);
            }
            start = x + bit;
            state = (uint32_t)((trees >> bit & 1) | (squirrels >> bit & 1) << 1);
        }
    }
    ++*row_ends;
}

static void put_position(FILE *stream, const char *opening, const struct fab_life_record *record,
                         struct fab_rect box)
{
    fprintf(stream, "%sPos=%" PRId64 ",%" PRId64, opening, box.width != 0 ? record->x + box.x : 0,
            box.width != 0 ? record->y + box.y : 0);
    if (record->generation != 0) {
        fprintf(stream, " Gen=%" PRId64, record->generation);
    }
    fputc('\n', stream);
}

void fab_life_write_rle(FILE *stream, const struct fab_life_record *record)
{
    const struct fab_rect box = fab_life_grid_box(record->cells);
    put_position(stream, "#CXRLE ", record, box);
    fprintf(stream, "x = %d, y = %d, rule = %s\n", box.width, box.height,
            fab_life_bounded_name(record->rule, record->bounds).text);
    struct line line = {.stream = stream};
    uint32_t row_ends = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        put_row(&line, record->cells, box, y, &row_ends);
    }
    put_run(&line, 1, '!');
    end_line(&line);
}

void fab_life_write_plaintext(FILE *stream, const struct fab_life_record *record)
{
    const struct fab_rect box = fab_life_grid_box(record->cells);
    fprintf(stream, "!Rule: %s\n", fab_life_bounded_name(record->rule, record->bounds).text);
    put_position(stream, "!", record, box);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = 0; x < box.width; x += 64) {
            const uint64_t cells = fab_life_grid_bits(record->cells, 0, box.x + x, y);
            char text[64];
            for (int32_t i = 0; i < 64; i++) {
                text[i] = ".O"[cells >> i & 1];
            }
            fwrite(text, 1, (size_t)fab_min(64, box.width - x), stream);
        }
        fputc('\n', stream);
    }
}
