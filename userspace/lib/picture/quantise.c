/* Pixels are counted into bins of six bits a channel. Then the group of bins with the greatest
 * squared error is split at its mean, until there are 256 groups. */
#include "picture/quantise.h"

#include <stdlib.h>

enum { BIN_COUNT = 1 << 18 };

struct bin {
    uint32_t colour; /* of the first pixel that fell in it */
    uint32_t pixels;
};

struct group {
    struct bin *first, *end;
    uint32_t mean;
    uint32_t widest; /* the shift of the channel with the most error */
    uint64_t error;  /* in that channel */
};

static uint32_t bin_of(uint32_t colour)
{
    return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
}

static struct group measure(struct bin *first, struct bin *end)
{
    struct group group = {.first = first, .end = end};
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        uint64_t pixels = 0, sum = 0, squares = 0;
        for (const struct bin *bin = first; bin < end; bin++) {
            const uint64_t value = bin->colour >> shift & 255;
            pixels += bin->pixels;
            sum += bin->pixels * value;
            squares += bin->pixels * value * value;
        }
        const uint64_t mean = pixels > 0 ? (sum + pixels / 2) / pixels : 0;
        const uint64_t error = squares + pixels * mean * mean - 2 * mean * sum;
        group.mean |= (uint32_t)mean << shift;
        if (error > group.error) {
            group.error = error;
            group.widest = shift;
        }
    }
    return group;
}

/* Move the bins below a value to the front, and return the first of the others. */
static struct bin *partition(const struct group *group, uint32_t value)
{
    struct bin *middle = group->first;
    for (struct bin *bin = group->first; bin < group->end; bin++) {
        if ((bin->colour >> group->widest & 255) < value) {
            const struct bin swapped = *middle;
            *middle++ = *bin;
            *bin = swapped;
        }
    }
    return middle;
}

static int32_t split_groups(struct group groups[256])
{
    int32_t count = 1;
    for (; count < 256; count++) {
        struct group *worst = groups;
        for (int32_t i = 1; i < count; i++) {
            worst = groups[i].error > worst->error ? &groups[i] : worst;
        }
        if (worst->error == 0) {
            break;
        }
        const uint32_t mean = worst->mean >> worst->widest & 255;
        struct bin *middle = partition(worst, mean);
        middle = middle > worst->first ? middle : partition(worst, mean + 1);
        groups[count] = measure(middle, worst->end);
        *worst = measure(worst->first, middle);
    }
    return count;
}

bool fab_quantise(const uint32_t *pixels, int32_t count, uint8_t *indices,
                  struct fab_palette *palette)
{
    struct {
        uint32_t number[BIN_COUNT]; /* a bin's place in `used` plus one, and later its group */
        struct bin used[BIN_COUNT];
    } *bins = calloc(1, sizeof *bins);
    if (bins == NULL) {
        return false;
    }
    uint32_t used = 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t *number = &bins->number[bin_of(pixels[i])];
        if (*number == 0) {
            bins->used[used].colour = pixels[i];
            *number = ++used;
        }
        bins->used[*number - 1].pixels++;
    }
    struct group groups[256] = {measure(bins->used, bins->used + used)};
    *palette = (struct fab_palette){0};
    for (int32_t i = split_groups(groups) - 1; i >= 0; i--) {
        palette->colours[i] = groups[i].mean;
        for (const struct bin *bin = groups[i].first; bin < groups[i].end; bin++) {
            bins->number[bin_of(bin->colour)] = (uint32_t)i;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        indices[i] = (uint8_t)bins->number[bin_of(pixels[i])];
    }
    free(bins);
    return true;
}
