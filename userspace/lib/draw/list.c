/* Turns a frame's items into the command list: sorted by strip, with palettes loaded as needed. */
#include "draw/frame.h"

#include <fabricade/numbers.h>
#include <string.h>

/* A palette, a row of tiles that are a pixel wide, and all the flushes. */
enum {
    LONGEST_ENDING =
        (2 + FAB_DRAW_STRIPS) * sizeof(struct fab_draw_command) + FAB_DRAW_WIDTH * sizeof(uint32_t)
};

struct writer {
    struct fab_canvas *canvas;
    uint8_t *at;
    const uint8_t *last_start; /* of a piece */
    uint32_t commands;
    /* The palette memory is filled as a ring. This counts banks without wrapping, and a palette's
     * `loaded` is its value at the palette's first bank. */
    int32_t banks_filled;
};

static void refuse_length(struct fab_canvas *canvas)
{
    fab_frame_fail(canvas, "its command list would pass %d MiB", FAB_CANVAS_LIST_BYTES >> 20);
}

static inline void put(struct writer *writer, const struct fab_draw_command *command)
{
    memcpy(writer->at, command, sizeof *command);
    writer->at += sizeof *command;
    writer->commands++;
}

static inline uint8_t bank_of(struct writer *writer, struct fab_frame_palette *palette)
{
    if (writer->banks_filled - palette->loaded > FAB_DRAW_BANKS) {
        const int32_t banks = (int32_t)(palette->count - 1) / FAB_DRAW_BANK_ENTRIES + 1;
        const int32_t room = FAB_DRAW_BANKS - writer->banks_filled % FAB_DRAW_BANKS;
        palette->loaded = writer->banks_filled + (banks > room ? room : 0);
        writer->banks_filled = palette->loaded + banks;
        put(writer, &(struct fab_draw_command){
                        .op = FAB_DRAW_OP_PALETTE,
                        .columns = (uint16_t)palette->count,
                        .source = palette->offset,
                        .bank = (uint8_t)(palette->loaded % FAB_DRAW_BANKS),
                    });
    }
    return (uint8_t)((uint32_t)palette->loaded % FAB_DRAW_BANKS);
}

static inline size_t cell_bytes(const struct fab_draw_command *command)
{
    return fab_draw_padded(command->cells * (uint32_t)sizeof(uint32_t));
}

struct row_start {
    uint32_t source;
    uint8_t phase;
};

/* Where a command starts that leaves out this many drawn rows. */
static inline struct row_start skip_rows(const struct fab_draw_command *command, uint32_t scale,
                                         uint32_t skipped)
{
    const uint32_t rows = scale > 1 ? skipped / scale : skipped;
    return (struct row_start){command->source + rows * command->stride * FAB_DRAW_BEAT,
                              (uint8_t)(skipped - rows * scale)};
}

/* Write the part of an item that lies in one strip. Where the caller knows that it is `plain`,
 * unscaled and with no cells, it gets a copy of the code with no division in it. */
static inline __attribute__((always_inline)) void
put_piece(struct writer *writer, const struct fab_item *item, int32_t strip_top, bool plain)
{
    const struct fab_draw_command *whole = &item->command;
    const uint8_t bank = whole->format == FAB_DRAW_FORMAT_INDEXED
                             ? bank_of(writer, &writer->canvas->palettes[item->palette])
                             : 0;
    const int32_t top = fab_max(item->top, strip_top);
    const int32_t bottom = fab_min(item->bottom, strip_top + FAB_DRAW_STRIP_ROWS);
    const uint32_t above = item->above + (uint32_t)(top - item->top);
    const uint32_t below = item->below + (uint32_t)(item->bottom - bottom);
    const uint32_t scale = plain ? 1 : whole->scale;
    /* Flips come at random, so the choice is arithmetic and not a branch. */
    const uint32_t upturned = whole->flip / FAB_DRAW_FLIP_Y % 2;
    const struct row_start start = skip_rows(whole, scale, above + upturned * (below - above));
    /* The fields are written over the copy while both are still in the CPU's write buffer. */
    struct fab_draw_command *piece = (struct fab_draw_command *)writer->at;
    put(writer, whole);
    piece->top = (uint8_t)(top - strip_top);
    piece->height = (uint8_t)(bottom - top);
    piece->phase = start.phase;
    piece->source = start.source;
    piece->bank = bank;
    if (!plain && whole->cells != 0) {
        const struct row_start flipped = skip_rows(whole, scale, below);
        piece->flipped_source = flipped.source;
        piece->flipped_phase = flipped.phase;
        memcpy(writer->at, &writer->canvas->cells[whole->flipped_source], cell_bytes(whole));
        writer->at += cell_bytes(whole);
    }
}

/* False if the list is full. */
static inline bool put_strip(struct writer *writer, int32_t strip, const uint32_t *piece,
                             const uint32_t *end)
{
    const struct fab_item *items = writer->canvas->items;
    for (; piece < end; piece++) {
        const struct fab_item *item = &items[*piece];
        __builtin_prefetch(&items[piece[FAB_CANVAS_LOOK_AHEAD]]);
        __builtin_prefetch(&items[piece[FAB_CANVAS_LOOK_AHEAD]].palette);
        if (writer->at > writer->last_start) {
            return false;
        }
        if (item->command.scale == 1 && item->command.cells == 0) {
            put_piece(writer, item, strip * FAB_DRAW_STRIP_ROWS, true);
        } else {
            put_piece(writer, item, strip * FAB_DRAW_STRIP_ROWS, false);
        }
    }
    put(writer, &(struct fab_draw_command){.op = FAB_DRAW_OP_FLUSH});
    return true;
}

/* A counting sort, which keeps the order of drawing within each strip. A small item touches up to
 * three strips, as chance has it. So it is written to three with no branch, and counted only where
 * it belongs; a spare place follows each strip's pieces. */
static bool sort_by_strip(struct fab_canvas *canvas, uint32_t ends[FAB_DRAW_STRIPS + 2])
{
    uint32_t total = 0;
    int32_t in_strip = 0;
    for (int32_t strip = 0; strip < FAB_DRAW_STRIPS; strip++) {
        ends[strip] = total;
        in_strip += canvas->strip_changes[strip];
        total += (uint32_t)in_strip + 1;
    }
    if (total > FAB_CANVAS_PIECES + FAB_DRAW_STRIPS) {
        return false;
    }
    ends[FAB_DRAW_STRIPS] = ends[FAB_DRAW_STRIPS + 1] = total;
    for (uint32_t index = 0, count = canvas->item_count; index < count; index++) {
        const struct fab_span span = canvas->spans[index];
        uint32_t *end = &ends[span.first];
#pragma GCC unroll 3
        for (uint32_t strip = 0; strip < 3; strip++) {
            const uint32_t at = end[strip];
            canvas->pieces[at] = index;
            end[strip] = at + (strip < span.count);
        }
        for (uint32_t strip = 3; strip < span.count; strip++) {
            canvas->pieces[end[strip]++] = index;
        }
    }
    return true;
}

uint32_t fab_frame_write_list(struct fab_canvas *canvas)
{
    uint32_t ends[FAB_DRAW_STRIPS + 2];
    if (canvas->failed || !sort_by_strip(canvas, ends)) {
        refuse_length(canvas);
        return 0;
    }
    for (uint32_t index = 0; index < canvas->palette_count; index++) {
        canvas->palettes[index].loaded = -FAB_DRAW_BANKS - 1;
    }
    uint8_t *list = canvas->window + FAB_CANVAS_LIST;
    struct writer writer = {
        .canvas = canvas, .at = list, .last_start = list + FAB_CANVAS_LIST_BYTES - LONGEST_ENDING};
    for (int32_t strip = 0; strip < FAB_DRAW_STRIPS; strip++) {
        const uint32_t first = strip > 0 ? ends[strip - 1] + 1 : 0;
        if (!put_strip(&writer, strip, &canvas->pieces[first], &canvas->pieces[ends[strip]])) {
            refuse_length(canvas);
            return 0;
        }
    }
    canvas->commands = writer.commands;
    return (uint32_t)(writer.at - list);
}
