/* Turns a frame's items into the command list: sorted by strip, with palettes loaded as needed. */
#include "draw/frame.h"

#include <fabricade/numbers.h>
#include <string.h>

struct writer {
    struct fab_canvas *canvas;
    uint8_t *at;
    const uint8_t *end;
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

struct row_start {
    uint32_t source;
    uint8_t phase;
};

/* Where a command starts that leaves out this many drawn rows. */
static inline struct row_start skip_rows(const struct fab_draw_command *command, uint32_t skipped)
{
    const uint32_t rows = command->scale > 1 ? skipped / command->scale : skipped;
    return (struct row_start){command->source + rows * command->stride * FAB_DRAW_BEAT,
                              (uint8_t)(skipped - rows * command->scale)};
}

/* Write the part of an item that lies in one strip; false if the list is full. */
static inline bool put_piece(struct writer *writer, const struct fab_item *item, int32_t strip_top)
{
    const struct fab_draw_command *whole = &item->command;
    const size_t cell_bytes = fab_draw_padded(whole->cells * (uint32_t)sizeof(uint32_t));
    /* A palette may come before it, and all the flushes after. */
    if ((size_t)(writer->end - writer->at) < (2 + FAB_DRAW_STRIPS) * sizeof *whole + cell_bytes) {
        return false;
    }
    const int32_t top = fab_max(item->top, strip_top);
    const int32_t bottom = fab_min(item->bottom, strip_top + FAB_DRAW_STRIP_ROWS);
    const uint32_t above = item->above + (uint32_t)(top - item->top);
    const uint32_t below = item->below + (uint32_t)(item->bottom - bottom);
    const struct row_start start = skip_rows(whole, whole->flip & FAB_DRAW_FLIP_Y ? below : above);
    const uint8_t bank = whole->format == FAB_DRAW_FORMAT_INDEXED
                             ? bank_of(writer, &writer->canvas->palettes[item->palette])
                             : 0;
    /* The fields are written over the copy while both are still in the CPU's write buffer. */
    struct fab_draw_command *piece = (struct fab_draw_command *)writer->at;
    put(writer, whole);
    piece->top = (uint8_t)(top - strip_top);
    piece->height = (uint8_t)(bottom - top);
    piece->phase = start.phase;
    piece->source = start.source;
    piece->bank = bank;
    if (cell_bytes != 0) {
        const struct row_start flipped = skip_rows(whole, below);
        piece->flipped_source = flipped.source;
        piece->flipped_phase = flipped.phase;
        memcpy(writer->at, &writer->canvas->cells[item->cells], cell_bytes);
        writer->at += cell_bytes;
    }
    return true;
}

/* A counting sort, which keeps the order of drawing within each strip. */
static bool sort_by_strip(struct fab_canvas *canvas, uint32_t ends[FAB_DRAW_STRIPS])
{
    uint32_t total = 0;
    int32_t in_strip = 0;
    for (int32_t strip = 0; strip < FAB_DRAW_STRIPS; strip++) {
        ends[strip] = total;
        in_strip += canvas->strip_changes[strip];
        total += (uint32_t)in_strip;
    }
    if (total > FAB_CANVAS_PIECES) {
        return false;
    }
    for (uint32_t index = 0; index < canvas->item_count; index++) {
        const struct fab_item *item = &canvas->items[index];
        const uint32_t last = (item->bottom - 1U) / FAB_DRAW_STRIP_ROWS;
        for (uint32_t strip = item->top / FAB_DRAW_STRIP_ROWS; strip <= last; strip++) {
            canvas->pieces[ends[strip]++] = index;
        }
    }
    return true;
}

uint32_t fab_frame_write_list(struct fab_canvas *canvas)
{
    uint32_t ends[FAB_DRAW_STRIPS];
    if (canvas->failed || !sort_by_strip(canvas, ends)) {
        refuse_length(canvas);
        return 0;
    }
    for (uint32_t index = 0; index < canvas->palette_count; index++) {
        canvas->palettes[index].loaded = -FAB_DRAW_BANKS - 1;
    }
    uint8_t *list = canvas->window + FAB_CANVAS_LIST;
    struct writer writer = {.canvas = canvas, .at = list, .end = list + FAB_CANVAS_LIST_BYTES};
    uint32_t piece = 0;
    for (int32_t strip = 0; strip < FAB_DRAW_STRIPS; strip++) {
        for (; piece < ends[strip]; piece++) {
            const struct fab_item *item = &canvas->items[canvas->pieces[piece]];
            const struct fab_item *soon =
                &canvas->items[canvas->pieces[piece + FAB_CANVAS_LOOK_AHEAD]];
            __builtin_prefetch(soon);
            __builtin_prefetch(&soon->cells);
            if (!put_piece(&writer, item, strip * FAB_DRAW_STRIP_ROWS)) {
                refuse_length(canvas);
                return 0;
            }
        }
        put(&writer, &(struct fab_draw_command){.op = FAB_DRAW_OP_FLUSH});
    }
    canvas->commands = writer.commands;
    return (uint32_t)(writer.at - list);
}
