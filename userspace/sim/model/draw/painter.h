/* The model's loops over pixels.
 *
 * A rectangle is cut into chunks 16 pixels wide, each of which comes from one aligned group of 16
 * source pixels. So one permutation does both scale and flip, and one mask does the clipping. */
#ifndef MODEL_DRAW_PAINTER_H
#define MODEL_DRAW_PAINTER_H

#include "model/draw/stamp.h"
#include "window_registers.h"

#include <fabricade/numbers.h>

enum { WIDEST_GROUP = FAB_DRAW_LANES * 4 };

/** What the rectangles of one command share. */
struct brush {
    struct fab_draw_strip *strip;
    const struct fab_draw_command *command;
    uint32_t depth;
    ptrdiff_t stride;
    uint32_t row_bytes;
    bool opaque; /* pixels may be drawn as marks */
    halves base;
    bytes key, keyed, last, odd_first, odd_count;
};

/** A chunk, down all the rows of its rectangle. */
struct column {
    const uint8_t *group;
    bytes order, inside;
    ptrdiff_t at, step; /* in the strip */
    uint32_t phase;
};

/** A chunk's colours, multiplied by their weights. */
struct glaze {
    halves red_blue[PARTS], green[PARTS], kept[PARTS];
};

INLINE void prepare_glaze(struct glaze *glaze, int part, words colours, uint8_t opacity,
                          bytes shown)
{
    const words unmasked = (words)((halves)(colours >> 24) * (uint16_t)(opacity + 1) >> 8);
    const words alpha = unmasked & widen(shown, part);
    const words weight = alpha + (alpha >> 7);
    const halves both = (halves)(weight | weight << 16);
    glaze->red_blue[part] = ((halves)colours & 0xFF) * both + 128;
    glaze->green[part] = ((halves)colours >> 8) * both + 128;
    glaze->kept[part] = 256 - both;
}

INLINE void apply_glaze(struct fab_draw_strip *strip, ptrdiff_t at, const struct glaze *glaze)
{
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part++) {
        const halves old = (halves)colours_at(strip, at + part * WORD_LANES);
        const halves red_blue = (old & 0xFF) * glaze->kept[part] + glaze->red_blue[part];
        const halves green = (old >> 8) * glaze->kept[part] + glaze->green[part];
        ((halves *)&strip->colours[at])[part] = red_blue >> 8 | (green & 0xFF00);
    }
    fill_marks(&strip->marks[at], FAB_DRAW_SETTLED);
}

/** Look every mark up, so that the table may change. */
static void settle(struct fab_draw_strip *strip)
{
    for (ptrdiff_t at = 0; at < FAB_DRAW_STRIP_ROWS * FAB_DRAW_PITCH; at += WORD_LANES) {
        *(words *)&strip->colours[at] = colours_at(strip, at);
    }
    memset(strip->marks, 0xFF, sizeof strip->marks);
    for (int bank = 0; bank < FAB_DRAW_BANKS; bank++) {
        strip->palettes[bank].marked = false;
    }
    strip->solids = 0;
}

static uint16_t solid_mark(struct fab_draw_strip *strip, uint32_t colour)
{
    if (strip->solids == FAB_DRAW_SOLIDS) {
        settle(strip);
    }
    const uint32_t mark = FAB_DRAW_PALETTE_ENTRIES + strip->solids++;
    strip->table[mark] = colour;
    return (uint16_t)mark;
}

static void clear(struct fab_draw_strip *strip, uint32_t background)
{
    strip->solids = 0;
    const uint16_t mark = solid_mark(strip, background);
    for (ptrdiff_t at = 0; at < FAB_DRAW_STRIP_ROWS * FAB_DRAW_PITCH; at += FAB_DRAW_LANES) {
        fill_marks(&strip->marks[at], mark);
    }
    for (int bank = 0; bank < FAB_DRAW_BANKS; bank++) {
        strip->palettes[bank].marked = false;
    }
}

static __attribute__((noinline)) void flush(const struct fab_draw_strip *strip, uint32_t *target)
{
    for (ptrdiff_t row = 0; row < FAB_DRAW_STRIP_ROWS; row++) {
        for (ptrdiff_t x = 0; x < FAB_DRAW_WIDTH; x += WORD_LANES) {
            *(words *)&target[row * FAB_DRAW_WIDTH + x] =
                colours_at(strip, row * FAB_DRAW_PITCH + FAB_DRAW_LANES + x) & 0xFFFFFF;
        }
    }
}

/** Blend a chunk of indices into `rows` rows. */
static __attribute__((noinline)) void blend_indices(const struct brush *brush, const uint8_t *group,
                                                    bytes order, bytes shown, ptrdiff_t at,
                                                    ptrdiff_t step, uint32_t rows)
{
    struct fab_draw_strip *strip = brush->strip;
    words colours[PARTS];
    look_up_chunk(strip->table, brush->command->bank * FAB_DRAW_BANK_ENTRIES, group, order,
                  colours);
    struct glaze glaze;
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part++) {
        prepare_glaze(&glaze, part, colours[part], brush->command->opacity, shown);
    }
    for (; rows > 0; rows--, at += step) {
        apply_glaze(strip, at, &glaze);
    }
}

INLINE void paint_indexed(const struct brush *brush, const struct column *column, ptrdiff_t at,
                          const uint8_t *group, uint32_t rows)
{
    const bytes indices = permute(*(const bytes *)group, column->order);
    const bytes shown = column->inside & ~((bytes)(indices == brush->key) & brush->keyed);
    const bytes plain =
        (bytes)(indices <= brush->last) & (bytes)(indices - brush->odd_first >= brush->odd_count);
    if (__builtin_expect(any(shown & ~plain), 0)) {
        blend_indices(brush, group, column->order, shown, at, column->step, rows);
        return;
    }
    for (; rows > 0; rows--, at += column->step) {
        put_marks(&brush->strip->marks[at], indices, brush->base, shown);
    }
}

/** A group may be longer than what is left of its row, and so of the window. */
INLINE const uint8_t *readable(const struct brush *brush, const uint8_t *group,
                               uint8_t spare[WIDEST_GROUP])
{
    const ptrdiff_t left = brush->strip->window + FAB_WINDOW_SIZE - group;
    if (left >= WIDEST_GROUP) {
        return group;
    }
    memset(spare, 0, WIDEST_GROUP);
    return memcpy(spare, group, (size_t)left);
}

INLINE void paint_truecolour(const struct brush *brush, const struct column *column, ptrdiff_t at,
                             const uint8_t *group, uint32_t rows)
{
    _Alignas(uint32_t) uint8_t spare[WIDEST_GROUP];
    const uint32_t *pixels = (const uint32_t *)readable(brush, group, spare);
    const bool in_order = !any((bytes)(column->order != LANE_NUMBERS));
    struct glaze glaze;
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part++) {
        const words colours =
            in_order ? ((const words *)pixels)[part] : look_up(pixels, widen(column->order, part));
        prepare_glaze(&glaze, part, colours, brush->command->opacity, column->inside);
    }
    for (; rows > 0; rows--, at += column->step) {
        apply_glaze(brush->strip, at, &glaze);
    }
}

/** OR each byte with its neighbour, which makes 16 of 32. */
INLINE bytes merge_pairs(bytes low, bytes high)
{
    return __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28,
                                   30) |
           __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29,
                                   31);
}

/** Which pixels of a group have any of their 2^depth bits set. */
INLINE bytes lit_pixels(const uint8_t *group, uint32_t depth)
{
    static const bytes holder[] = {{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1},
                                   {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3},
                                   {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7}};
    static const bytes own_bits[] = {
        {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128},
        {3, 12, 48, 192, 3, 12, 48, 192, 3, 12, 48, 192, 3, 12, 48, 192},
        {15, 240, 15, 240, 15, 240, 15, 240, 15, 240, 15, 240, 15, 240, 15, 240}};
    const bytes *in = (const bytes *)group;
    bytes bits = in[0];
    if (depth < 3) {
        bits = permute(bits, holder[depth]) & own_bits[depth];
    } else if (depth > 3) {
        bits = merge_pairs(bits, in[1]);
    }
    if (depth > 4) {
        bits = merge_pairs(bits, merge_pairs(in[2], in[3]));
    }
    return (bytes)(bits != 0);
}

INLINE void paint_colour(const struct brush *brush, const struct column *column, ptrdiff_t at,
                         bytes shown, uint32_t rows)
{
    if (brush->opaque) {
        for (; rows > 0; rows--, at += column->step) {
            put_marks(&brush->strip->marks[at], (bytes){0}, brush->base, shown);
        }
    } else if (any(shown)) {
        struct glaze glaze;
#pragma GCC unroll 4
        for (int part = 0; part < PARTS; part++) {
            prepare_glaze(&glaze, part, (words){0} + brush->command->colour,
                          brush->command->opacity, shown);
        }
        for (; rows > 0; rows--, at += column->step) {
            apply_glaze(brush->strip, at, &glaze);
        }
    }
}

INLINE void paint_column(const struct brush *brush, const struct column *column, uint32_t format,
                         uint32_t scale)
{
    const uint8_t *group = column->group;
    ptrdiff_t at = column->at;
    uint32_t left = brush->command->height;
    if (format == FAB_DRAW_FORMAT_SOLID) {
        paint_colour(brush, column, at, column->inside, left);
        return;
    }
    for (uint32_t repeats = scale - column->phase; left > 0; repeats = scale) {
        const uint32_t rows = scale == 1 ? 1 : repeats < left ? repeats : left;
        if (format == FAB_DRAW_FORMAT_INDEXED) {
            paint_indexed(brush, column, at, group, rows);
        } else if (format == FAB_DRAW_FORMAT_TRUECOLOUR) {
            paint_truecolour(brush, column, at, group, rows);
        } else {
            uint8_t spare[WIDEST_GROUP];
            const bytes lit = lit_pixels(readable(brush, group, spare), brush->depth);
            paint_colour(brush, column, at, permute(lit, column->order) & column->inside, rows);
        }
        group += brush->stride;
        at += (ptrdiff_t)rows * column->step;
        left -= rows;
    }
}

/** Draw one rectangle; false if its source reaches past the window. Callers pass `format` and
 *  `scale` as constants where they can, and get loops made for them. */
INLINE bool paint_rectangle(const struct brush *brush, uint32_t format, int32_t scale,
                            uint64_t source, int32_t origin, uint32_t flip, uint32_t phase)
{
    const struct fab_draw_command *command = brush->command;
    const uint8_t *quotients = brush->strip->quotients[scale];
    const uint32_t last_row =
        scale == 1 ? command->height - 1U : quotients[phase + command->height - 1];
    if (format != FAB_DRAW_FORMAT_SOLID &&
        source + last_row * (uint32_t)brush->stride + brush->row_bytes > FAB_WINDOW_SIZE) {
        return false;
    }
    const int32_t end = origin + command->columns * scale;
    const int32_t low = fab_max(command->left, origin);
    const int32_t high = fab_min(command->right, end);
    if (low >= high) {
        return true;
    }

    /* Distances are in drawn pixels, from the start of the row's first beat. */
    const bool mirrored = flip & FAB_DRAW_FLIP_X;
    const int32_t near = command->first * scale + (mirrored ? end - high : low - origin);
    const int32_t lead = near & (FAB_DRAW_LANES - 1);
    int32_t pixel = scale == 1 ? near - lead : (near - lead) / scale;
    int32_t remainder = near - lead - pixel * scale;
    int32_t x = mirrored ? high + lead - FAB_DRAW_LANES : low - lead;

    const bool upturned = flip & FAB_DRAW_FLIP_Y;
    const int32_t row = command->top + (upturned ? command->height - 1 : 0);
    const bytes direction = LANE_NUMBERS ^ every_byte(mirrored ? FAB_DRAW_LANES - 1 : 0);
    const uint8_t *pixels = brush->strip->window + (format == FAB_DRAW_FORMAT_SOLID ? 0 : source);
    for (int32_t start = -lead; start < high - low; start += FAB_DRAW_LANES) {
        const int32_t skipped = fab_max(0, -start);
        const int32_t count = fab_min(FAB_DRAW_LANES, high - low - start) - skipped;
        struct column column = {
            .group = pixels + ((pixel / FAB_DRAW_LANES * 2) << brush->depth),
            .order = direction,
            .inside = (bytes)(direction - every_byte(skipped) < every_byte(count)),
            .at = row * FAB_DRAW_PITCH + FAB_DRAW_LANES + x,
            .step = upturned ? -FAB_DRAW_PITCH : FAB_DRAW_PITCH,
            .phase = phase,
        };
        if (scale > 1) {
            column.order = permute(*(const bytes *)&quotients[remainder], direction) +
                           every_byte(pixel % FAB_DRAW_LANES);
        }
        paint_column(brush, &column, format, scale);
        const int32_t passed = scale == 1 ? FAB_DRAW_LANES : quotients[remainder + FAB_DRAW_LANES];
        pixel += passed;
        remainder += FAB_DRAW_LANES - passed * scale;
        x += mirrored ? -FAB_DRAW_LANES : FAB_DRAW_LANES;
    }
    return true;
}

INLINE struct brush take_brush(struct fab_draw_strip *strip, const struct fab_draw_command *command,
                               uint32_t format)
{
    const uint32_t depth = fab_draw_depth(format, command->shrink);
    struct brush brush = {
        .strip = strip,
        .command = command,
        .depth = depth,
        .stride = command->stride * FAB_DRAW_BEAT,
        .row_bytes = ((((uint32_t)command->first + command->columns) << depth) + 7) / 8,
    };
    if (format == FAB_DRAW_FORMAT_INDEXED) {
        struct fab_draw_palette *palette = &strip->palettes[command->bank];
        brush.opaque = command->opacity == 255 && palette->count > 0;
        palette->marked |= brush.opaque;
        brush.base += (uint16_t)(command->bank * FAB_DRAW_BANK_ENTRIES);
        brush.key = every_byte(palette->key);
        brush.keyed = every_byte(palette->keyed);
        /* With no index above 0 and index 0 odd, every pixel is blended. */
        brush.last = every_byte(brush.opaque ? palette->last : 0);
        brush.odd_first = every_byte(brush.opaque ? palette->odd_first : 0);
        brush.odd_count = every_byte(brush.opaque ? palette->odd_count : 1);
    } else if (format != FAB_DRAW_FORMAT_TRUECOLOUR) {
        brush.opaque = command->opacity == 255 && command->colour >> 24 == 255;
        if (brush.opaque) {
            brush.base += solid_mark(strip, command->colour);
        }
    }
    return brush;
}

INLINE bool blit_as(struct fab_draw_strip *strip, const struct fab_draw_command *command,
                    uint32_t format, int32_t scale)
{
    const struct brush brush = take_brush(strip, command, format);
    return paint_rectangle(&brush, format, scale, command->source & -FAB_DRAW_BEAT, command->origin,
                           command->flip, command->phase);
}

static __attribute__((noinline)) bool general_blit(struct fab_draw_strip *strip,
                                                   const struct fab_draw_command *command)
{
    switch (command->format) {
    case FAB_DRAW_FORMAT_INDEXED:
        return command->scale == 1
                   ? blit_as(strip, command, FAB_DRAW_FORMAT_INDEXED, 1)
                   : blit_as(strip, command, FAB_DRAW_FORMAT_INDEXED, command->scale);
    case FAB_DRAW_FORMAT_TRUECOLOUR:
        return blit_as(strip, command, FAB_DRAW_FORMAT_TRUECOLOUR, command->scale);
    case FAB_DRAW_FORMAT_BITS:
        return blit_as(strip, command, FAB_DRAW_FORMAT_BITS, command->scale);
    default:
        return blit_as(strip, command, FAB_DRAW_FORMAT_SOLID, command->scale);
    }
}

INLINE bool blit(struct fab_draw_strip *strip, const struct fab_draw_command *command)
{
    if (can_stamp(strip, command)) {
        const struct stamp stamp = take_stamp(strip, command);
        if (put_stamp(&stamp, command, strip->window, command->source & -FAB_DRAW_BEAT,
                      command->origin, command->flip)) {
            return true;
        }
    }
    return general_blit(strip, command);
}

static uint64_t source_of(const struct fab_draw_command *command, uint32_t cell)
{
    const uint32_t rows = cell & FAB_DRAW_FLIP_Y ? command->flipped_source : command->source;
    return (uint64_t)(rows & -FAB_DRAW_BEAT) + (cell & FAB_DRAW_CELL_SOURCE);
}

INLINE bool tiles_as(struct fab_draw_strip *strip, const struct fab_draw_command *command,
                     const uint32_t *cells, int32_t index, uint32_t format, int32_t scale)
{
    const struct brush brush = take_brush(strip, command, format);
    const int32_t span = command->columns * scale;
    for (int32_t origin = command->origin + index * span;
         index < command->cells && origin < command->right; index++, origin += span) {
        const uint32_t cell = cells[index];
        const uint32_t phase = cell & FAB_DRAW_FLIP_Y ? command->flipped_phase : command->phase;
        if ((cell & FAB_DRAW_CELL_SHOWN) &&
            !paint_rectangle(&brush, format, scale, source_of(command, cell), origin, cell,
                             phase)) {
            return false;
        }
    }
    return true;
}

/** Stamp a row of tiles, and return the first cell that is left to the general painter. */
static int32_t stamp_tiles(struct fab_draw_strip *strip, const struct fab_draw_command *shared,
                           const uint32_t *cells)
{
    const struct fab_draw_command command = *shared; /* which no store to the strip can change */
    const struct stamp stamp = take_stamp(strip, &command);
    const uint8_t *window = strip->window;
    int32_t index = 0;
    for (int32_t origin = command.origin; index < command.cells;
         index++, origin += command.columns) {
        const uint32_t cell = cells[index];
        prefetch_source(
            window, (uint32_t)source_of(&command, cells[fab_min(index + 3, command.cells - 1)]));
        if (origin >= command.right ||
            ((cell & FAB_DRAW_CELL_SHOWN) &&
             !put_stamp(&stamp, &command, window, source_of(&command, cell), origin, cell))) {
            break;
        }
    }
    return index;
}

static __attribute__((noinline)) bool
tiles(struct fab_draw_strip *strip, const struct fab_draw_command *command, const uint32_t *cells)
{
    if (command->format == FAB_DRAW_FORMAT_TRUECOLOUR) {
        return tiles_as(strip, command, cells, 0, FAB_DRAW_FORMAT_TRUECOLOUR, command->scale);
    }
    if (command->scale > 1) {
        return tiles_as(strip, command, cells, 0, FAB_DRAW_FORMAT_INDEXED, command->scale);
    }
    const int32_t stamped = can_stamp(strip, command) ? stamp_tiles(strip, command, cells) : 0;
    return stamped == command->cells ||
           tiles_as(strip, command, cells, stamped, FAB_DRAW_FORMAT_INDEXED, 1);
}

#endif
