/* The commonest rectangle by far, with a loop of its own: indexed, unscaled, and with no
 * translucent pixel. Stamping a pixel twice does no harm, so the loop leaves out what needs
 * blending, and then hands the whole rectangle to the general painter. */
#ifndef MODEL_DRAW_STAMP_H
#define MODEL_DRAW_STAMP_H

#include "model/draw/lanes.h"
#include "window_registers.h"

#include <fabricade/numbers.h>

struct stamp {
    uint16_t *top_row; /* at x = 0 */
    ptrdiff_t stride;
    ptrdiff_t height;
    uint32_t reach; /* bytes from a source's start to its end */
    bool whole_chunks;
    halves base;
    halves key, last;
};

/** Sprites and tiles come from all over memory, so ask early for a small one's rows. */
INLINE void prefetch_source(const uint8_t *window, uint32_t offset)
{
    const uint8_t *source = window + offset % (FAB_WINDOW_SIZE / 2);
    __builtin_prefetch(source);
    __builtin_prefetch(source + 64);
    __builtin_prefetch(source + 128);
}

/** Whether a command's rectangles can be tried as stamps. */
INLINE bool can_stamp(const struct fab_draw_strip *strip, const struct fab_draw_command *command)
{
    return (command->format == FAB_DRAW_FORMAT_INDEXED) & (command->scale == 1) &
           (command->opacity == 255) & strip->palettes[command->bank].simple;
}

INLINE struct stamp take_stamp(struct fab_draw_strip *strip, const struct fab_draw_command *command)
{
    struct fab_draw_palette *palette = &strip->palettes[command->bank];
    palette->marked = true;
    return (struct stamp){
        .top_row = &strip->marks[command->top * FAB_DRAW_PITCH + FAB_DRAW_LANES],
        .stride = command->stride * FAB_DRAW_BEAT,
        .height = command->height,
        .reach = (command->height - 1U) * command->stride * FAB_DRAW_BEAT + command->first +
                 command->columns,
        .whole_chunks = (command->first | command->columns % FAB_DRAW_LANES) == 0,
        .base = (halves){0} + (uint16_t)(command->bank * FAB_DRAW_BANK_ENTRIES),
        .key = (halves){0} + (uint16_t)(palette->keyed ? palette->key : UINT16_MAX),
        .last = (halves){0} + palette->last,
    };
}

/** The lanes from `first` up to `end`, both from 0 to 16. */
INLINE bytes lanes_between(int32_t first, int32_t end)
{
    static const uint64_t ramp[6] = {0, 0, UINT64_MAX, UINT64_MAX, 0, 0};
    const uint8_t *edge = (const uint8_t *)ramp;
    return *(const bytes *)&edge[FAB_DRAW_LANES - first] &
           *(const bytes *)&edge[2 * FAB_DRAW_LANES - end];
}

/** Stamp a chunk down all its rows; false if some pixels are still to be blended. */
INLINE bool stamp_column(const struct stamp *stamp, uint16_t *marks, const uint8_t *group,
                         ptrdiff_t stride, bytes order, bytes outside)
{
    const uint16_t *end = marks + stamp->height * FAB_DRAW_PITCH;
    halves odd[MARK_PARTS] = {0};
    do {
#pragma GCC unroll 2
        for (int part = 0; part < MARK_PARTS; part++) {
            halves *to = (halves *)marks + part;
            const halves indices = load_indices(group, order, part);
            const halves above = (halves)((signed_halves)indices > (signed_halves)stamp->last);
            const halves hidden =
                (halves)(indices == stamp->key) | widen_mask(outside, part) | above;
            *to = choose(hidden, *to, indices + stamp->base);
            odd[part] |= above;
        }
        group += stride;
        marks += FAB_DRAW_PITCH;
    } while (marks != end);
    return !any_half((odd[0] & ~widen_mask(outside, 0)) |
                     (odd[MARK_PARTS - 1] & ~widen_mask(outside, MARK_PARTS - 1)));
}

/** Draw a rectangle; false if that is left to the general painter. */
INLINE bool put_stamp(const struct stamp *stamp, const struct fab_draw_command *command,
                      const uint8_t *window, uint64_t offset, int32_t origin, uint32_t flip)
{
    if (offset + stamp->reach > FAB_WINDOW_SIZE) {
        return false;
    }
    /* Flips come at random, so they are arithmetic and not branches. */
    const int32_t mirrored = -(int32_t)(flip & FAB_DRAW_FLIP_X);
    const ptrdiff_t upturned = -(ptrdiff_t)(flip / FAB_DRAW_FLIP_Y & 1);
    const bytes order = LANE_NUMBERS ^ every_byte(mirrored & (FAB_DRAW_LANES - 1));
    const ptrdiff_t stride = (stamp->stride ^ upturned) - upturned;
    const uint8_t *source = window + offset + (upturned & (stamp->height - 1) * stamp->stride);
    const int32_t end = origin + command->columns;
    if (stamp->whole_chunks && origin >= command->left && end <= command->right) {
        uint16_t *marks =
            stamp->top_row + origin + (mirrored & (command->columns - FAB_DRAW_LANES));
        for (int32_t column = 0; column < command->columns; column += FAB_DRAW_LANES) {
            if (!stamp_column(stamp, marks + ((column ^ mirrored) - mirrored), source + column,
                              stride, order, (bytes){0})) {
                return false;
            }
        }
        return true;
    }
    const int32_t left = fab_max(command->left, origin);
    const int32_t right = fab_min(command->right, end);
    /* Where the first beat starts or, mirrored, ends. */
    const int32_t edge =
        origin - command->first + (mirrored & (command->columns + 2 * command->first));
    for (int32_t x = left - ((left - edge) & (FAB_DRAW_LANES - 1)); x < right && left < right;
         x += FAB_DRAW_LANES) {
        const bytes inside =
            lanes_between(fab_max(left - x, 0), fab_min(right - x, FAB_DRAW_LANES));
        const uint8_t *group = source + ((x - edge) ^ (mirrored & -FAB_DRAW_LANES));
        if (!stamp_column(stamp, stamp->top_row + x, group, stride, order, ~inside)) {
            return false;
        }
    }
    return true;
}

#endif
