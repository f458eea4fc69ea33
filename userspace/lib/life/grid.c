#include "life/grid.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

bool fab_life_grid_create(struct fab_life_grid *grid, int32_t width, int32_t height, int32_t planes)
{
    *grid = (struct fab_life_grid){width, height, fab_life_stride(width), {NULL, NULL}};
    const size_t words = (size_t)grid->stride * height;
    grid->planes[0] = calloc(words * planes + 1, sizeof(uint64_t));
    if (grid->planes[0] != NULL && planes == 2) {
        grid->planes[1] = grid->planes[0] + words;
    }
    return grid->planes[0] != NULL;
}

void fab_life_grid_release(struct fab_life_grid *grid)
{
    free(grid->planes[0]);
    *grid = (struct fab_life_grid){0};
}

void fab_life_grid_clear(const struct fab_life_grid *grid, int32_t plane)
{
    memset(grid->planes[plane], 0, (size_t)grid->stride * grid->height * sizeof(uint64_t));
}

uint32_t fab_life_grid_get(const struct fab_life_grid *grid, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= grid->width || y >= grid->height) {
        return 0;
    }
    uint32_t state = 0;
    for (int32_t plane = 0; plane < fab_life_grid_planes(grid); plane++) {
        state |= (uint32_t)(fab_life_grid_row(grid, plane, y)[x / 64] >> x % 64 & 1) << plane;
    }
    return state;
}

uint64_t fab_life_grid_bits(const struct fab_life_grid *grid, int32_t plane, int32_t x, int32_t y)
{
    const uint64_t *row = fab_life_grid_row(grid, plane, y);
    const int32_t words = fab_life_row_words(grid->width);
    const int32_t word = x >> 6;
    const int32_t shift = x & 63;
    const uint64_t low = word >= 0 && word < words ? row[word] : 0;
    const uint64_t high = shift != 0 && word >= -1 && word + 1 < words ? row[word + 1] : 0;
    return low >> shift | high << 1 << (63 - shift);
}

size_t fab_life_grid_read(const struct fab_life_grid *grid, int32_t plane, int32_t x, int32_t y,
                          int32_t width, uint64_t *words)
{
    const uint64_t *from = fab_life_grid_row(grid, plane, y) + x / 64;
    const int32_t last = fab_life_row_words(width) - 1;
    const int32_t shift = x & 63;
    if (shift == 0) {
        memcpy(words, from, (last + 1) * sizeof *words);
        return (size_t)last + 1;
    }
    for (int32_t i = 0; i < last; i++) {
        words[i] = from[i] >> shift | from[i + 1] << (64 - shift);
    }
    words[last] = fab_life_grid_bits(grid, plane, x + last * 64, y);
    return (size_t)last + 1;
}

/* Words that gain nothing are left alone, so that empty pages stay unallocated. */
static void add_bits(uint64_t *word, uint64_t bits)
{
    if (bits != 0) {
        *word |= bits;
    }
}

void fab_life_grid_add(const struct fab_life_grid *to, const struct fab_life_grid *from, int32_t x,
                       int32_t y)
{
    const int32_t planes = fab_min(fab_life_grid_planes(to), fab_life_grid_planes(from));
    const int32_t start = fab_max(x, 0);
    const int32_t end = fab_min(to->width, x + from->width);
    const int32_t first = start / 64;
    const int32_t last = (end - 1) / 64;
    const int32_t shift = -x & 63;
    for (int32_t plane = 0; plane < planes && start < end; plane++) {
        for (int32_t row = fab_max(y, 0); row < fab_min(to->height, y + from->height); row++) {
            uint64_t *words = fab_life_grid_row(to, plane, row);
            if (first < last) {
                add_bits(&words[first], fab_life_grid_bits(from, plane, first * 64 - x, row - y));
            }
            const uint64_t *source = fab_life_grid_row(from, plane, row - y);
            for (int32_t word = first + 1; word < last; word++) {
                const uint64_t *pair = &source[word + (-x >> 6)];
                add_bits(&words[word], pair[0] >> shift | pair[1] << 1 << (63 - shift));
            }
            add_bits(&words[last], fab_life_grid_bits(from, plane, last * 64 - x, row - y) &
                                       UINT64_MAX >> (-end & 63));
        }
    }
}

static uint64_t occupied(const struct fab_life_grid *grid, int32_t word, int32_t y)
{
    return fab_life_grid_row(grid, 0, y)[word] |
           fab_life_grid_row(grid, fab_life_grid_planes(grid) - 1, y)[word];
}

static bool row_is_empty(const struct fab_life_grid *grid, int32_t y)
{
    uint64_t any = 0;
    for (int32_t plane = 0; plane < fab_life_grid_planes(grid); plane++) {
        const uint64_t *row = fab_life_grid_row(grid, plane, y);
        for (int32_t word = 0; word < fab_life_row_words(grid->width); word++) {
            any |= row[word];
        }
    }
    return any == 0;
}

/* Only what lies outside the box is read, and its rim. */
struct fab_rect fab_life_grid_box(const struct fab_life_grid *grid)
{
    int32_t top = 0;
    int32_t bottom = grid->height - 1;
    while (top <= bottom && row_is_empty(grid, top)) {
        top++;
    }
    if (top > bottom) {
        return (struct fab_rect){0};
    }
    while (row_is_empty(grid, bottom)) {
        bottom--;
    }
    int32_t left = grid->width - 1;
    int32_t right = 0;
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t word = 0; word <= left / 64; word++) {
            const uint64_t bits = occupied(grid, word, y);
            left = bits != 0 ? fab_min(left, word * 64 + __builtin_ctzll(bits)) : left;
        }
        for (int32_t word = (grid->width - 1) / 64; word >= right / 64; word--) {
            const uint64_t bits = occupied(grid, word, y);
            right = bits != 0 ? fab_max(right, word * 64 + 63 - __builtin_clzll(bits)) : right;
        }
    }
    return (struct fab_rect){left, top, right - left + 1, bottom - top + 1};
}

struct fab_cells fab_life_grid_cells(const struct fab_life_grid *grid, int32_t plane)
{
    return (struct fab_cells){
        .bits = grid->planes[plane],
        .stride = grid->stride * (int32_t)sizeof(uint64_t),
        .columns = grid->width,
        .rows = grid->height,
    };
}
