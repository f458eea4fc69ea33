#include "draw/store.h"

#include <string.h>

static size_t pixel_size(const struct fab_image *image)
{
    return image->format == FAB_INDEXED ? 1 : sizeof(fab_colour);
}

uint32_t fab_store_stride(const struct fab_image *image, int32_t width)
{
    return fab_draw_padded((uint32_t)width * (uint32_t)pixel_size(image));
}

void fab_store_write_part(uint8_t *to, const struct fab_image *image, int32_t frame,
                          bool transposed, struct fab_rect part)
{
    const size_t size = pixel_size(image);
    const size_t pitch = (size_t)image->width * size;
    const size_t used = (size_t)part.width * size;
    const size_t stride = fab_store_stride(image, part.width);
    const uint8_t *pixels = (const uint8_t *)image->pixels + (size_t)frame * image->height * pitch;
    for (int32_t y = part.y; y < part.y + part.height; y++, to += stride) {
        if (!transposed) {
            memcpy(to, pixels + y * pitch + part.x * size, used);
        } else if (size == 1) {
            for (int32_t x = 0; x < part.width; x++) {
                to[x] = pixels[(part.x + x) * pitch + y];
            }
        } else {
            for (int32_t x = 0; x < part.width; x++) {
                memcpy(to + x * size, pixels + (part.x + x) * pitch + y * size, sizeof(fab_colour));
            }
        }
        memset(to + used, 0, stride - used);
    }
}

static uint32_t count_colours(const struct fab_image *image)
{
    if (image->format != FAB_INDEXED) {
        return 0;
    }
    typedef uint8_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
    const uint8_t *pixels = image->pixels;
    const size_t count = (size_t)image->width * image->height * image->frame_count;
    bytes highest = {0};
    size_t at = 0;
    for (; at + sizeof(bytes) <= count; at += sizeof(bytes)) {
        const bytes next = *(const bytes *)&pixels[at];
        highest ^= (highest ^ next) & (bytes)(next > highest);
    }
    uint32_t last = 0;
    for (size_t lane = 0; lane < sizeof(bytes); lane++) {
        last = highest[lane] > last ? highest[lane] : last;
    }
    for (; at < count; at++) {
        last = pixels[at] > last ? pixels[at] : last;
    }
    return last + 1;
}

/* The slot that holds a key, or else the empty one where it would go. */
static uint16_t *slot_of(struct fab_image_store *store, uint64_t key)
{
    uint32_t at = (uint32_t)key % FAB_STORE_SLOTS;
    while (store->slots[at] != 0 && store->copies[store->slots[at] - 1].key != key) {
        at = (at + 97) % FAB_STORE_SLOTS;
    }
    return &store->slots[at];
}

static void index_copies(struct fab_image_store *store)
{
    memset(store->slots, 0, sizeof store->slots);
    for (uint32_t index = 0; index < store->count; index++) {
        *slot_of(store, store->copies[index].key) = (uint16_t)(index + 1);
    }
}

static void drop_older_than(struct fab_image_store *store, uint32_t frame, uint32_t age)
{
    uint32_t kept = 0;
    for (uint32_t index = 0; index < store->count; index++) {
        if (frame - store->copies[index].drawn_in <= age) {
            store->copies[kept++] = store->copies[index];
        }
    }
    if (kept != store->count) {
        store->count = kept;
        index_copies(store);
    }
}

/* The lowest gap that fits, so that a simulated window touches few pages. */
static struct fab_image_copy *allocate(struct fab_image_store *store, uint64_t key, uint32_t bytes)
{
    uint32_t index = 0;
    uint32_t offset = store->start;
    for (; index < store->count && store->copies[index].offset - offset < bytes; index++) {
        offset = store->copies[index].offset + store->copies[index].bytes;
    }
    if (store->count == FAB_STORE_COPIES || store->start + FAB_STORE_BYTES - offset < bytes) {
        return NULL;
    }
    struct fab_image_copy *copy = &store->copies[index];
    memmove(copy + 1, copy, (store->count++ - index) * sizeof *copy);
    *copy = (struct fab_image_copy){.key = key, .offset = offset, .bytes = bytes};
    if (index + 1 == store->count) {
        *slot_of(store, key) = (uint16_t)store->count;
    } else {
        index_copies(store);
    }
    return copy;
}

static struct fab_image_copy *upload(struct fab_image_store *store, const struct fab_image *image,
                                     bool transposed, uint64_t key, uint32_t frame)
{
    const struct fab_rect whole = {0, 0, transposed ? image->height : image->width,
                                   transposed ? image->width : image->height};
    if ((uint64_t)whole.width * pixel_size(image) > UINT16_MAX * (uint64_t)FAB_DRAW_BEAT) {
        return NULL;
    }
    const uint32_t stride = fab_store_stride(image, whole.width);
    const uint64_t rows = (uint64_t)whole.height * (uint64_t)image->frame_count;
    if (rows > FAB_STORE_BYTES / stride) {
        return NULL;
    }
    /* Which images were freed is not known, but a live one that is dropped just comes again. */
    const uint32_t images_freed = fab_images_freed();
    if (store->images_freed != images_freed) {
        store->images_freed = images_freed;
        drop_older_than(store, frame, 1);
    }
    struct fab_image_copy *copy = allocate(store, key, (uint32_t)rows * stride);
    if (copy == NULL) {
        drop_older_than(store, frame, 0);
        copy = allocate(store, key, (uint32_t)rows * stride);
    }
    if (copy != NULL) {
        copy->stride = stride;
        copy->frame_bytes = stride * (uint32_t)whole.height;
        copy->colours = count_colours(image);
        memset(&store->banks[(copy->offset - store->start) / FAB_DRAW_BEAT], 0,
               (size_t)image->frame_count * sizeof store->banks[0]);
        for (int32_t index = 0; index < image->frame_count; index++) {
            fab_store_write_part(store->window + copy->offset + index * copy->frame_bytes, image,
                                 index, transposed, whole);
        }
    }
    return copy;
}

struct fab_image_copy *fab_store_search(struct fab_image_store *store,
                                        const struct fab_image *image, uint64_t key, uint32_t frame)
{
    const uint16_t slot = *slot_of(store, key);
    return slot != 0 ? &store->copies[slot - 1] : upload(store, image, key % 2, key, frame);
}

uint16_t fab_store_find_banks(const struct fab_image *image, int32_t frame)
{
    const size_t count = (size_t)image->width * image->height;
    const uint8_t *pixels = (const uint8_t *)image->pixels + frame * count;
    uint32_t banks = 0;
    for (size_t at = 0; at < count; at++) {
        banks |= 1U << pixels[at] / FAB_DRAW_BANK_ENTRIES;
    }
    return (uint16_t)banks;
}
