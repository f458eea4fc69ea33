/* The draw engine's model: it walks and checks the list, and leaves the pixels to a painter. */
#include "model/draw/strip.h"
#include "window_registers.h"

#include <fabricade/numbers.h>
#include <string.h>

enum { PALETTE_SIZE = 256, BEAT_MASK = FAB_DRAW_BEAT - 1 };

static bool in_window(uint32_t offset, uint32_t bytes)
{
    return (uint64_t)offset + bytes <= FAB_WINDOW_SIZE;
}

static bool rectangle_is_valid(const struct fab_draw_command *command)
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

static bool is_valid(const struct fab_draw_command *command)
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

static struct fab_draw_palette classify(const uint32_t *colours, uint16_t count)
{
    struct fab_draw_palette palette = {0};
    for (int32_t index = 0; index < count; index++) {
        const uint32_t alpha = colours[index] >> 24;
        if (alpha == 255) {
            palette.count = count;
            palette.last = (uint8_t)index;
        } else if (alpha == 0 && !palette.keyed) {
            palette.keyed = true;
            palette.key = (uint8_t)index;
        }
    }
    for (int32_t index = 0; index < palette.last; index++) {
        if (colours[index] >> 24 != 255 && !(palette.keyed && index == palette.key)) {
            palette.odd_first = palette.odd_count == 0 ? (uint8_t)index : palette.odd_first;
            palette.odd_count = (uint8_t)(index - palette.odd_first + 1);
        }
    }
    return palette;
}

static bool load_palette(const struct fab_draw_painter *painter, struct fab_draw_strip *strip,
                         const struct fab_draw_command *command)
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
                painter->settle(strip);
            }
            *old = (struct fab_draw_palette){0};
        }
    }
    memcpy(&strip->table[base], strip->window + source, command->columns * sizeof(uint32_t));
    strip->palettes[command->bank] = classify(&strip->table[base], command->columns);
    return true;
}

static void prepare(struct fab_draw_strip *strip, const uint8_t *window)
{
    if (strip->window == NULL) {
        for (size_t scale = 1; scale <= FAB_DRAW_SCALE_LIMIT; scale++) {
            for (size_t distance = 0; distance < sizeof strip->quotients[0]; distance++) {
                strip->quotients[scale][distance] = (uint8_t)(distance / scale);
            }
        }
    }
    strip->window = window;
}

uint32_t fab_draw_run_job(const struct fab_draw_painter *painter,
                          const uint32_t registers[FAB_PAGE_WORDS], uint8_t *window,
                          struct fab_draw_strip *strip)
{
    const uint32_t target = registers[FAB_DRAW_TARGET / 4] & ~BEAT_MASK;
    const uint32_t length = registers[FAB_DRAW_LIST_BYTES / 4] & ~BEAT_MASK;
    const uint32_t background = registers[FAB_DRAW_BACKGROUND / 4];
    uint32_t at = registers[FAB_DRAW_LIST / 4] & ~BEAT_MASK;
    if (!in_window(target, FAB_DRAW_PICTURE_BYTES) || !in_window(at, length)) {
        return FAB_DRAW_ERROR_ADDRESS;
    }
    prepare(strip, window);
    painter->clear(strip, background);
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
        if (!is_valid(&command)) {
            return FAB_DRAW_ERROR_COMMAND;
        }
        bool inside = true;
        if (command.op == FAB_DRAW_OP_BLIT) {
            inside = painter->blit(strip, &command);
        } else if (command.op == FAB_DRAW_OP_TILES) {
            const uint32_t cell_bytes = fab_draw_padded(command.cells * 4U);
            if (end - at < cell_bytes) {
                command.cells = (uint16_t)((end - at) / 4);
            }
            inside = painter->tiles(strip, &command, (const uint32_t *)(window + at));
            at += cell_bytes;
        } else if (command.op == FAB_DRAW_OP_PALETTE) {
            inside = load_palette(painter, strip, &command);
        } else if (flushed == FAB_DRAW_STRIPS) {
            return FAB_DRAW_ERROR_STRIPS;
        } else {
            const size_t strip_bytes = FAB_DRAW_PICTURE_BYTES / FAB_DRAW_STRIPS;
            painter->flush(strip, (uint32_t *)(window + target + flushed++ * strip_bytes));
            painter->clear(strip, background);
        }
        if (!inside) {
            return FAB_DRAW_ERROR_ADDRESS;
        }
    }
    return at == end ? 0 : FAB_DRAW_ERROR_CUT_SHORT;
}

static uint32_t run(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *chip)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return fab_draw_run_job(&fab_draw_avx2_painter, registers, window, chip);
    }
#endif
    return fab_draw_run_job(&fab_draw_baseline_painter, registers, window, chip);
}

const struct fab_core fab_draw_core = {
    .name = "draw",
    .id = FAB_DRAW_CORE_ID,
    .region_offset = FAB_DRAW_REGION_OFFSET,
    .region_size = FAB_DRAW_REGION_SIZE,
    .chip_size = sizeof(struct fab_draw_strip),
    .run = run,
};
