/* Fills, sprites and grids. */
#include "draw/palettes.h"
#include "draw/rectangle.h"

#include <fabricade/numbers.h>

void fab_draw_fill(struct fab_canvas *canvas, struct fab_rect area, fab_colour colour)
{
    struct fab_placement place;
    if (colour >> 24 != 0 &&
        fab_place(canvas, &place, area.x, area.y, area.width, area.height, 1, 0)) {
        fab_add_rectangle(canvas, &place,
                          &(struct fab_source){
                              .format = FAB_DRAW_FORMAT_SOLID, .opacity = 255, .colour = colour});
    }
}

/* Copy the pixels that show, for this frame only. `part` says where they start. */
static inline bool copy_visible(struct fab_canvas *canvas, const struct fab_image *image,
                                int32_t frame, bool transposed, struct fab_rect part,
                                struct fab_source *source)
{
    source->stride = fab_store_stride(image, part.width);
    source->offset = fab_frame_reserve(canvas, (uint64_t)source->stride * (uint32_t)part.height);
    if (source->offset != 0) {
        fab_store_write_part(canvas->window + source->offset, image, frame, transposed, part);
    }
    return source->offset != 0;
}

/* Cut off what a part has outside its frame, and leave the rest where it would have been. */
static inline void trim(int32_t *start, int32_t *length, int32_t limit, int64_t *position,
                        int32_t scale, bool flipped)
{
    if (*start >= 0 && *length >= 0 && *length <= limit - *start) {
        return;
    }
    const int64_t before = *start < 0 ? -(int64_t)*start : 0;
    const int64_t beyond = (int64_t)*start + *length - limit;
    const int64_t after = beyond > 0 ? beyond : 0;
    *position += (flipped ? after : before) * scale;
    *start = fab_max(*start, 0);
    *length = *length > before + after ? (int32_t)(*length - before - after) : 0;
}

static inline __attribute__((always_inline)) void
add_sprite(struct fab_canvas *canvas, const struct fab_sprite *sprite, int32_t scale)
{
    const struct fab_image *image = sprite->image;
    const bool transposed = sprite->flip & FAB_FLIP_DIAGONAL;
    struct fab_rect part = {0, 0, transposed ? image->height : image->width,
                            transposed ? image->width : image->height};
    int64_t x = sprite->x;
    int64_t y = sprite->y;
    if (sprite->part.width != 0) {
        const struct fab_rect whole = part;
        const struct fab_rect *asked = &sprite->part;
        part = transposed ? (struct fab_rect){asked->y, asked->x, asked->height, asked->width}
                          : *asked;
        trim(&part.x, &part.width, whole.width, &x, scale, sprite->flip & FAB_FLIP_X);
        trim(&part.y, &part.height, whole.height, &y, scale, sprite->flip & FAB_FLIP_Y);
    }
    struct fab_placement place;
    if (!fab_place(canvas, &place, x, y, part.width, part.height, scale, sprite->flip)) {
        return;
    }
    part = (struct fab_rect){part.x + place.x.first, part.y + place.y.first, place.x.count,
                             place.y.count};
    struct fab_image_copy *copy = fab_store_fetch(&canvas->store, image, transposed, canvas->frame);
    struct fab_source source = {
        .format = fab_format_of(image),
        .opacity = (uint8_t)(255 - sprite->fade),
        .palette = fab_frame_image_palette(canvas, image, sprite->frame, copy, sprite->palette),
    };
    if (copy != NULL) {
        source.offset = copy->offset + sprite->frame * copy->frame_bytes + part.y * copy->stride;
        source.stride = copy->stride;
        source.column = (uint32_t)part.x;
    } else if (!copy_visible(canvas, image, sprite->frame, transposed, part, &source)) {
        return;
    }
    fab_add_rectangle(canvas, &place, &source);
}

void fab_draw_sprite(struct fab_canvas *canvas, const struct fab_sprite *sprite)
{
    if (sprite->image == NULL || (uint32_t)sprite->frame >= (uint32_t)sprite->image->frame_count ||
        sprite->fade == 255) {
        return;
    }
    /* Most sprites are unscaled, and get a copy of the code with no division in it. */
    if (sprite->scale == 0 || sprite->scale == 1) {
        add_sprite(canvas, sprite, 1);
    } else {
        add_sprite(canvas, sprite, fab_frame_scale(canvas, sprite->scale));
    }
}

void fab_draw_grid(struct fab_canvas *canvas, const struct fab_grid *grid)
{
    struct fab_placement place;
    if (grid->values == NULL || grid->palette == NULL ||
        !fab_place(canvas, &place, grid->x, grid->y, grid->columns, grid->rows,
                   fab_frame_scale(canvas, grid->scale), 0)) {
        return;
    }
    const struct fab_image values = {.width = grid->columns,
                                     .height = grid->rows,
                                     .format = FAB_INDEXED,
                                     .pixels = (void *)grid->values};
    const struct fab_rect part = {place.x.first, place.y.first, place.x.count, place.y.count};
    struct fab_source source = {.format = FAB_DRAW_FORMAT_INDEXED,
                                .opacity = 255,
                                .palette =
                                    fab_frame_palette(canvas, grid->palette, 256, FAB_ALL_BANKS)};
    if (copy_visible(canvas, &values, 0, false, part, &source)) {
        fab_add_rectangle(canvas, &place, &source);
    }
}
