/* The engine's inner loops. Each kernel_*.c includes this once, having defined KERNEL_NAME,
 * KERNEL_SYMBOL, KERNEL_TARGET and VECTOR_SIZE. engine.h describes the folded form. */
#include "model/life/engine.h"

#include <fabricade/numbers.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline)) KERNEL_TARGET
#define UNROLLED _Pragma("GCC unroll 10")

typedef uint64_t vector __attribute__((vector_size(VECTOR_SIZE)));

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

#include "model/life/rules.h"

INLINE vector load(const void *bytes)
{
    vector value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

INLINE void store(void *bytes, vector value)
{
    memcpy(bytes, &value, sizeof value);
}

/* Where a phase starts in a plane of a folded row. Phase 7 comes first and phase 0 last, so that
 * the columns beyond the edges fall in the margins. Phases -1 and 8 are those a byte away. */
INLINE ptrdiff_t phase_offset(size_t phase_size, int32_t phase)
{
    const int32_t place = (phase & 7) == 0 ? 7 : (phase & 7) == 7 ? 0 : phase;
    return LIFE_MARGIN + place * (ptrdiff_t)phase_size + (phase >> 3);
}

/* Column x of a plane of a folded row, from -1 to the width. */
INLINE ptrdiff_t column_offset(const struct life_folding *folding, int32_t x)
{
    return phase_offset(folding->phase_size, x & 7) + (x >> 3);
}

/* Bit j of each byte of vector k changes places with bit k of that byte of vector j. */
INLINE void transpose(vector lines[8])
{
    UNROLLED
    for (int32_t distance = 1; distance < 8; distance *= 2) {
        const uint64_t mask = EACH_BYTE(distance == 1 ? 0x55 : distance == 2 ? 0x33 : 0x0F);
        UNROLLED
        for (int32_t i = 0; i < 8; i++) {
            if ((i & distance) == 0) {
                const vector change = (lines[i] >> distance ^ lines[i + distance]) & mask;
                lines[i] ^= change << distance;
                lines[i + distance] ^= change;
            }
        }
    }
}

/* What lies beyond the edges. It is small enough to stay in registers while bytes are stored. */
struct edges {
    ptrdiff_t before, first, last, after;
    uint8_t joined; /* all ones if the edges wrap */
};

INLINE struct edges find_edges(const struct life_folding *folding)
{
    const int32_t width = folding->job->target.width;
    return (struct edges){column_offset(folding, -1), column_offset(folding, 0),
                          column_offset(folding, width - 1), column_offset(folding, width),
                          folding->job->wrap ? 0xFF : 0};
}

INLINE void close_edges(uint8_t *plane, const struct edges *edges)
{
    plane[edges->before] = plane[edges->last] & edges->joined;
    plane[edges->after] = plane[edges->first] & edges->joined;
}

KERNEL_TARGET static void clear_bands(uint8_t *row, size_t size, uint8_t bands)
{
    const uint64_t kept = ~EACH_BYTE(bands);
    for (size_t at = 0; at < size; at += VECTOR_SIZE) {
        store(row + at, load(row + at) & kept);
    }
}

KERNEL_TARGET static void borrow(uint8_t *to, const uint8_t *from, size_t size, int32_t shift,
                                 uint8_t mask)
{
    const uint64_t moved_up = EACH_BYTE(mask & 0xFF << shift);
    const uint64_t come_round = EACH_BYTE(mask) & ~moved_up;
    for (size_t at = 0; at < size; at += VECTOR_SIZE) {
        const vector bands = load(from + at);
        store(to + at,
              load(to + at) | (bands << shift & moved_up) | (bands >> (8 - shift) & come_round));
    }
}

KERNEL_TARGET static void fold(const struct life_folding *folding, const struct life_tile *tile)
{
    static const uint64_t dead_row[FAB_LIFE_MAX_SIDE / 64];
    const struct fab_life_grid *source = &folding->job->source;
    const struct edges edges = find_edges(folding);
    const size_t phase_size = folding->phase_size;
    for (int32_t row = 0; row < tile->rows; row++) {
        for (int32_t plane = 0; plane < folding->planes; plane++) {
            const uint64_t *bands[LIFE_BANDS];
            for (int32_t band = 0; band < LIFE_BANDS; band++) {
                int32_t y = band * folding->band_rows + tile->first_row + row;
                while (folding->job->wrap && y >= source->height) {
                    y -= source->height;
                }
                bands[band] = y < source->height
                                  ? source->planes[plane] + (size_t)y * source->stride
                                  : dead_row;
            }
            uint8_t *to = tile->now + row * folding->row_size + plane * folding->plane_size;
            for (size_t at = 0; at < phase_size; at += VECTOR_SIZE) {
                vector lines[8];
                UNROLLED
                for (int32_t band = 0; band < LIFE_BANDS; band++) {
                    lines[band] = load(bands[band] + at / 8);
                }
                transpose(lines);
                UNROLLED
                for (int32_t phase = 0; phase < LIFE_PHASES; phase++) {
                    store(to + phase_offset(phase_size, phase) + at, lines[phase]);
                }
            }
            close_edges(to, &edges);
        }
    }
}

/* Turns a plane of a folded row into its eight rows, one after the other. */
INLINE void unfold_plane(uint8_t *to, const uint8_t *from, size_t phase_size)
{
    for (size_t at = 0; at < phase_size; at += VECTOR_SIZE) {
        vector lines[8];
        UNROLLED
        for (int32_t phase = 0; phase < LIFE_PHASES; phase++) {
            lines[phase] = load(from + phase_offset(phase_size, phase) + at);
        }
        transpose(lines);
        UNROLLED
        for (int32_t band = 0; band < LIFE_BANDS; band++) {
            store(to + band * phase_size + at, lines[band]);
        }
    }
}

INLINE uint32_t count_cells(const uint64_t *one, const uint64_t *other, size_t words)
{
    uint32_t count = 0;
    _Pragma("GCC unroll 4") for (size_t word = 0; word < words; word++)
    {
        count += (uint32_t)__builtin_popcountll(one[word] | other[word]);
    }
    return count;
}

KERNEL_TARGET static void unfold(const struct life_folding *folding, struct life_tile *tile)
{
    const struct fab_life_grid *target = &folding->job->target;
    const size_t words = ((size_t)target->width + 63) / 64;
    const size_t band_words = folding->phase_size / 8;
    uint64_t *const trees = (void *)tile->next;
    uint64_t *const squirrels = (void *)(tile->next + folding->plane_size);
    struct fab_life_census census = {0};
    for (int32_t row = 0; row < tile->rows; row++) {
        for (int32_t plane = 0; plane < folding->planes; plane++) {
            unfold_plane(tile->next + plane * folding->plane_size,
                         tile->now + row * folding->row_size + plane * folding->plane_size,
                         folding->phase_size);
        }
        int32_t y = tile->first_row + row;
        for (size_t at = 0; y < target->height; y += folding->band_rows, at += band_words) {
            for (int32_t plane = 0; plane < folding->planes; plane++) {
                uint64_t *cells = (plane == 0 ? trees : squirrels) + at;
                cells[words - 1] &= UINT64_MAX >> (-target->width & 63);
                memcpy(target->planes[plane] + (size_t)y * target->stride, cells, words * 8);
            }
            census.trees += count_cells(trees + at, trees + at, words);
            if (folding->planes == 2) {
                census.squirrels += count_cells(squirrels + at, squirrels + at, words);
                census.population += count_cells(trees + at, squirrels + at, words);
            }
        }
    }
    census.population = folding->planes == 2 ? census.population : census.trees;
    tile->census = census;
}

/* Hides where an offset came from. Otherwise the compiler works out every address of a block ahead
 * of the loop, and then has to keep them all on the stack. */
INLINE ptrdiff_t opaque(ptrdiff_t offset)
{
    __asm__("" : "+r"(offset));
    return offset;
}

/* Two rows that are being advanced, from their first plane. */
struct pair {
    const uint8_t *from[4]; /* with the rows above and below */
    uint8_t *to[2];
};

/* For one phase of both rows, how many live in each cell's column of three. */
struct columns {
    struct count count[2];
    ptrdiff_t offset;
};

INLINE struct columns load_columns(const struct pair *pair, ptrdiff_t offset)
{
    offset = opaque(offset);
    const vector upper = load(pair->from[1] + offset);
    const vector lower = load(pair->from[2] + offset);
    const struct count both = {upper ^ lower, upper & lower};
    return (struct columns){
        {add_cell(both, load(pair->from[0] + offset)),
         add_cell(both, load(pair->from[3] + offset))},
        offset,
    };
}

enum rule_kind { CONWAY, ANY_RULE, TREES, SQUIRRELS };

/* One vector of each phase of both rows. Cells go in blocks of 2x2, which share their sums. */
INLINE void step_block(const struct life_folding *folding, enum rule_kind kind,
                       const struct pair *pair, ptrdiff_t at, struct polynomial *polynomial,
                       vector *restrict room)
{
    const size_t phase_size = folding->phase_size;
    struct columns seen[4];
    seen[2] = load_columns(pair, at + phase_offset(phase_size, -1));
    seen[3] = load_columns(pair, at + phase_offset(phase_size, 0));
    UNROLLED
    for (int32_t phase = 0; phase < LIFE_PHASES; phase += 2) {
        seen[0] = seen[2];
        seen[1] = seen[3];
        UNROLLED
        for (int32_t side = 0; side < 2; side++) {
            seen[2 + side] = load_columns(pair, at + phase_offset(phase_size, phase + 1 + side));
            UNROLLED
            for (int32_t row = 0; row < 2; row++) {
                const ptrdiff_t offset = seen[1 + side].offset;
                const struct block block = {load(pair->from[1 + row] + offset),
                                            seen[3 * side].count[row], seen[1].count[row],
                                            seen[2].count[row]};
                vector *own_room = &room[2 * (phase + side) + row];
                vector next;
                if (kind == CONWAY) {
                    next = conway(block);
                } else if (kind == ANY_RULE) {
                    next = any_rule(block, polynomial);
                } else if (kind == TREES) {
                    const vector squirrel =
                        load(pair->from[1 + row] + folding->plane_size + offset);
                    next = trees(block, squirrel, folding->rule, own_room);
                } else {
                    next = squirrels(block) & *own_room;
                }
                store(pair->to[row] + offset, next);
            }
        }
    }
}

INLINE void step_rows(const struct life_folding *shared, enum rule_kind kind,
                      struct fab_life_rule rule, uint8_t *to, const uint8_t *from, int32_t rows)
{
    /* A copy, which stores of bytes cannot change. */
    struct life_folding folding = *shared;
    folding.rule = rule;
    const struct edges edges = find_edges(&folding);
    const size_t row_size = folding.row_size;
    const int32_t planes = kind == TREES ? 2 : 1;
    struct polynomial polynomial;
    if (kind == ANY_RULE) {
        prepare_polynomial(&polynomial, folding.terms);
    }
    for (; rows > 0; rows -= 2, to += 2 * row_size, from += 2 * row_size) {
        const struct pair pair = {{from - row_size, from, from + row_size, from + 2 * row_size},
                                  {to, to + row_size}};
        for (ptrdiff_t at = 0; at < (ptrdiff_t)folding.phase_size; at += VECTOR_SIZE) {
            vector room[2 * LIFE_PHASES];
            step_block(&folding, kind, &pair, opaque(at), &polynomial, room);
            if (kind == TREES) {
                step_block(&folding, SQUIRRELS, &pair, opaque(at + (ptrdiff_t)folding.plane_size),
                           &polynomial, room);
            }
        }
        UNROLLED
        for (int32_t i = 0; i < 2 * planes; i++) {
            close_edges(to + i * folding.plane_size, &edges);
        }
    }
}

KERNEL_TARGET static void step(const struct life_folding *folding, uint8_t *to, const uint8_t *from,
                               int32_t rows)
{
    const struct fab_life_rule rule = folding->rule;
    const struct fab_life_rule forest = {.tree_birth = 3, .squirrel_need = 2};
    if (rule.tree_birth == forest.tree_birth && rule.squirrel_need == forest.squirrel_need) {
        step_rows(folding, TREES, forest, to, from, rows);
    } else if (folding->planes == 2) {
        step_rows(folding, TREES, rule, to, from, rows);
    } else if (rule.birth == FAB_LIFE_CONWAY.birth && rule.survive == FAB_LIFE_CONWAY.survive) {
        step_rows(folding, CONWAY, rule, to, from, rows);
    } else {
        step_rows(folding, ANY_RULE, rule, to, from, rows);
    }
}

/* The generations go down the tile together, each two rows behind the one before and each a row
 * shorter at both ends. By then the buffer that one writes is no longer needed by any other. */
KERNEL_TARGET static void advance(const struct life_folding *folding, struct life_tile *tile,
                                  int32_t generations)
{
    const ptrdiff_t row_size = (ptrdiff_t)folding->row_size;
    uint8_t *const buffers[2] = {tile->now, tile->next};
    for (int32_t front = 0; front < tile->rows + 2 * generations; front += folding->stride_rows) {
        for (int32_t done = 0; done < generations; done++) {
            const int32_t halo = generations - 1 - done;
            const int32_t first = fab_max(front - 2 * done, 0) - halo;
            const int32_t end =
                fab_min(front + folding->stride_rows - 2 * done - halo, tile->rows + halo);
            uint8_t *to = buffers[~done & 1];
            if (first < end) {
                step(folding, to + first * row_size, buffers[done & 1] + first * row_size,
                     end - first);
            }
            for (int32_t row = first; row < end; row++) {
                if (tile->dead_bands[row] != 0) {
                    clear_bands(to + row * row_size, row_size, tile->dead_bands[row]);
                }
            }
        }
    }
    tile->now = buffers[generations & 1];
    tile->next = buffers[~generations & 1];
}

const struct life_kernel KERNEL_SYMBOL = {KERNEL_NAME, VECTOR_SIZE, fold, advance, unfold, borrow};
