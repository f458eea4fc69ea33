/* A job of the model: it walks and checks the list. Each job_*.c includes this for its own
 * instruction set. */
#ifndef MODEL_DRAW_JOB_H
#define MODEL_DRAW_JOB_H

#include "model/draw/painter.h"

enum { PALETTE_SIZE = 256, BEAT_MASK = FAB_DRAW_BEAT - 1 };

static bool in_window(uint32_t offset, uint32_t length)
{
    return (uint64_t)offset + length <= FAB_WINDOW_SIZE;
}

INLINE bool rectangle_is_valid(const struct fab_draw_command *command)
{
    return command->format <= FAB_DRAW_FORMAT_BITS && command->shrink <= FAB_DRAW_SHRINK_LIMIT &&
           command->height >= 1 && command->top + command->height <= FAB_DRAW_STRIP_ROWS &&
           command->right <= FAB_DRAW_WIDTH && command->left < command->right &&
           command->scale <= FAB_DRAW_SCALE_LIMIT && command->phase < command->scale &&
           command->columns >= 1 && command->columns * command->scale <= FAB_DRAW_SPAN_LIMIT &&
           command->origin >= -FAB_DRAW_SPAN_LIMIT && command->origin < FAB_DRAW_SPAN_LIMIT &&
           command->bank < FAB_DRAW_BANKS &&
           command->first << fab_draw_depth(command->format, command->shrink) < 8 * FAB_DRAW_BEAT;
}

INLINE bool is_valid(const struct fab_draw_command *command)
{
    switch (command->op) {
    case FAB_DRAW_OP_FLUSH:
        return true;
    case FAB_DRAW_OP_PALETTE:
        return command->columns >= 1 && command->columns <= PALETTE_SIZE &&
               command->bank * FAB_DRAW_BANK_ENTRIES + command->columns <= FAB_DRAW_PALETTE_ENTRIES;
    case FAB_DRAW_OP_BLIT:
        return rectangle_is_valid(command);
    case FAB_DRAW_OP_TILES:
        return rectangle_is_valid(command) && command->flipped_phase < command->scale &&
               command->cells >= 1 &&
               (command->format == FAB_DRAW_FORMAT_INDEXED ||
                command->format == FAB_DRAW_FORMAT_TRUECOLOUR);
    default:
        return false;
    }
}

static bool load_palette(struct fab_draw_strip *strip, const struct fab_draw_command *command)
{
    const uint32_t source = command->source & ~BEAT_MASK;
    if (!in_window(source, command->columns * 4U)) {
        return false;
    }
    const int32_t base = command->bank * FAB_DRAW_BANK_ENTRIES;
    for (int32_t start = fab_max(0, base - PALETTE_SIZE); start < base + command->columns;
         start += FAB_DRAW_BANK_ENTRIES) {
        struct fab_draw_palette *old = &strip->palettes[start / FAB_DRAW_BANK_ENTRIES];
        if (start + fab_max(old->count, old->key + 1) > base) {
            if (old->marked) {
                settle(strip);
            }
            *old = (struct fab_draw_palette){0};
        }
    }
    memcpy(&strip->table[base], strip->window + source, command->columns * sizeof(uint32_t));
    strip->palettes[command->bank] = fab_draw_classify(&strip->table[base], command->columns);
    return true;
}

static uint32_t run_job(const uint32_t registers[FAB_PAGE_WORDS], uint8_t *window,
                        struct fab_draw_strip *strip)
{
    const uint32_t target = registers[FAB_DRAW_TARGET / 4] & ~BEAT_MASK;
    const uint32_t length = registers[FAB_DRAW_LIST_BYTES / 4] & ~BEAT_MASK;
    const uint32_t background = registers[FAB_DRAW_BACKGROUND / 4];
    uint32_t at = registers[FAB_DRAW_LIST / 4] & ~BEAT_MASK;
    if (!in_window(target, FAB_DRAW_PICTURE_BYTES) || !in_window(at, length)) {
        return FAB_DRAW_ERROR_ADDRESS;
    }
    fab_draw_prepare(strip, window);
    clear(strip, background);
    uint32_t flushed = 0;
    const uint32_t end = at + length;
    while (at < end) {
        struct fab_draw_command command;
        if (end - at < sizeof command) {
            return FAB_DRAW_ERROR_CUT_SHORT;
        }
        /* A copy, because another process may write the window after the check. */
        memcpy(&command, window + at, sizeof command);
        at += (uint32_t)sizeof command;
        if (end - at >= 2 * sizeof command) {
            /* If cells lie there instead, the guess is merely wasted. */
            prefetch_source(window, ((const struct fab_draw_command *)(window + at))[1].source);
        }
        if (!is_valid(&command)) {
            return FAB_DRAW_ERROR_COMMAND;
        }
        bool inside = true;
        if (command.op == FAB_DRAW_OP_BLIT) {
            inside = blit(strip, &command);
        } else if (command.op == FAB_DRAW_OP_TILES) {
            const uint32_t cell_bytes = fab_draw_padded(command.cells * 4U);
            if (end - at < cell_bytes) {
                command.cells = (uint16_t)((end - at) / 4);
            }
            inside = tiles(strip, &command, (const uint32_t *)(window + at));
            at += cell_bytes;
        } else if (command.op == FAB_DRAW_OP_PALETTE) {
            inside = load_palette(strip, &command);
        } else if (flushed == FAB_DRAW_STRIPS) {
            return FAB_DRAW_ERROR_STRIPS;
        } else {
            const size_t strip_bytes = FAB_DRAW_PICTURE_BYTES / FAB_DRAW_STRIPS;
            flush(strip, (uint32_t *)(window + target + flushed++ * strip_bytes));
            clear(strip, background);
        }
        if (!inside) {
            return FAB_DRAW_ERROR_ADDRESS;
        }
    }
    return at == end ? 0 : FAB_DRAW_ERROR_CUT_SHORT;
}

#endif
