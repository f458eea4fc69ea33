#include "model/life/sparse.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

enum {
    TILE = 32,
    PATCH = 2 * TILE, /* a word across */
    REACH = TILE / 2,
    /* A patch costs as much as these cells of a dense world, with its packing and folding. */
    PATCH_COST = 2 * PATCH * PATCH,
    MOST_PATCHES = FAB_LIFE_MAX_SIDE / PATCH_COST * FAB_LIFE_MAX_SIDE,
    /* Patches across the packed world. It is wide only where it would otherwise be too tall. */
    NARROW = 16,
    WIDE = MOST_PATCHES * PATCH / FAB_LIFE_MAX_SIDE,
    LATTICE = FAB_LIFE_MAX_SIDE / TILE + 3, /* patches begin up to 48 cells before the world */
};

struct corner {
    int32_t x, y;
};

struct tile {
    struct corner corner;
    uint32_t rows[2][TILE];
};

struct scatter {
    const struct life_job *job;
    int32_t planes;
    int32_t most_patches;
    int32_t tile_count, patch_count;
    struct tile tiles[MOST_PATCHES + 1];
    struct corner patches[MOST_PATCHES + 4];
    uint16_t numbers[LATTICE][LATTICE]; /* of the patch at each place, from 1; else all zeros */
    uint64_t packed[2][MOST_PATCHES * PATCH];
};

static uint64_t *word_at(const struct fab_life_grid *grid, int32_t plane, struct corner cell)
{
    return life_grid_row(grid, plane, cell.y) + cell.x / PATCH;
}

/* Keep the square at `from` in the grid, unless empty, as the tile at `corner` in the world. */
static void take_tile(struct scatter *scatter, const struct fab_life_grid *grid, struct corner from,
                      struct corner corner)
{
    struct tile *tile = &scatter->tiles[scatter->tile_count];
    const int32_t rows = fab_min(TILE, grid->height - from.y);
    const ptrdiff_t stride = grid->stride;
    uint32_t any = 0;
    tile->corner = corner;
    for (int32_t plane = 0; plane < scatter->planes; plane++) {
        const uint64_t *words = word_at(grid, plane, from);
        memset(tile->rows[plane], 0, sizeof tile->rows[plane]);
        for (int32_t y = 0; y < rows; y++) {
            tile->rows[plane][y] = (uint32_t)(words[y * stride] >> from.x % PATCH);
            any |= tile->rows[plane][y];
        }
    }
    scatter->tile_count += any != 0;
}

/* Whether its cells are all at least this far inside the world. */
static bool keeps_clear(const struct scatter *scatter, const struct tile *tile, int32_t distance)
{
    const int32_t left = distance - tile->corner.x;
    const int32_t top = distance - tile->corner.y;
    const int32_t right = scatter->job->source.width - distance - tile->corner.x;
    const int32_t bottom = scatter->job->source.height - distance - tile->corner.y;
    if (fab_max(left, top) <= 0 && fab_min(right, bottom) >= TILE) {
        return true;
    }
    const uint64_t inside =
        UINT64_MAX << fab_clamp(left, 0, TILE) & ~(UINT64_MAX << fab_clamp(right, 0, TILE));
    uint64_t outside = 0;
    for (int32_t y = 0; y < TILE; y++) {
        const uint32_t cells = tile->rows[0][y] | tile->rows[scatter->planes - 1][y];
        outside |= y >= top && y < bottom ? cells & ~inside : cells;
    }
    return outside == 0;
}

/* Two words, of which a grid's rows hold a whole number. */
typedef uint64_t word_pair __attribute__((vector_size(16), aligned(8), may_alias));

/* The columns of a row of tiles that hold a cell. */
static void find_columns(const struct scatter *scatter, int32_t top, word_pair *columns)
{
    const struct fab_life_grid *world = &scatter->job->source;
    const int32_t pairs = world->stride / 2;
    memset(columns, 0, pairs * sizeof *columns);
    for (int32_t plane = 0; plane < scatter->planes; plane++) {
        const word_pair *row = (const void *)life_grid_row(world, plane, top);
        for (int32_t y = top; y < fab_min(top + TILE, world->height); y++, row += pairs) {
            for (int32_t i = 0; i < pairs; i++) {
                columns[i] |= row[i];
            }
        }
    }
}

/* Gives up at once on a world that is full or that reaches an edge, as most do. */
static bool read_world(struct scatter *scatter)
{
    const struct fab_life_grid *world = &scatter->job->source;
    scatter->tile_count = 0;
    for (int32_t y = 0; y < world->height; y += TILE) {
        word_pair columns[FAB_LIFE_MAX_SIDE / (2 * PATCH)];
        find_columns(scatter, y, columns);
        for (uint32_t x = 0; x < (uint32_t)world->width; x += TILE) {
            if ((uint32_t)(columns[x / (2 * PATCH)][x / PATCH % 2] >> x % PATCH) != 0) {
                const struct corner corner = {(int32_t)x, y};
                take_tile(scatter, world, corner, corner);
                if (scatter->tile_count > scatter->most_patches ||
                    !keeps_clear(scatter, &scatter->tiles[scatter->tile_count - 1], 1)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static uint16_t *number_at(struct scatter *scatter, struct corner patch)
{
    return &scatter->numbers[(patch.y + PATCH) / TILE][(patch.x + PATCH) / TILE];
}

/* The patch of which a tile is this quarter. */
static struct corner patch_round(const struct tile *tile, int32_t quarter)
{
    return (struct corner){tile->corner.x - quarter % 2 * TILE,
                           tile->corner.y - quarter / 2 * TILE};
}

static bool number_patches(struct scatter *scatter, int32_t generations)
{
    scatter->patch_count = 0;
    for (int32_t i = 0; i < scatter->tile_count; i++) {
        for (int32_t quarter = 0; quarter < 4; quarter++) {
            const struct corner patch = patch_round(&scatter->tiles[i], quarter);
            uint16_t *number = number_at(scatter, patch);
            if (*number == 0) {
                scatter->patches[scatter->patch_count++] = patch;
                *number = (uint16_t)scatter->patch_count;
            }
        }
        if (scatter->patch_count > scatter->most_patches ||
            !keeps_clear(scatter, &scatter->tiles[i], generations)) {
            return false;
        }
    }
    return true;
}

/* Where a cell of a patch lies in the packed world. */
static struct corner packed_place(const struct fab_life_grid *packed, int32_t patch, int32_t x,
                                  int32_t y)
{
    return (struct corner){patch % packed->stride * PATCH + x, patch / packed->stride * PATCH + y};
}

static struct fab_life_grid pack_patches(struct scatter *scatter)
{
    const int32_t across =
        scatter->patch_count * PATCH > NARROW * FAB_LIFE_MAX_SIDE ? WIDE : NARROW;
    struct fab_life_grid packed = {.width = across * PATCH,
                                   .height = (scatter->patch_count + across - 1) / across * PATCH,
                                   .stride = across};
    for (int32_t plane = 0; plane < scatter->planes; plane++) {
        packed.planes[plane] =
            memset(scatter->packed[plane], 0, sizeof(uint64_t) * across * packed.height);
        for (int32_t i = 0; i < scatter->tile_count; i++) {
            const struct tile *tile = &scatter->tiles[i];
            for (int32_t quarter = 0; quarter < 4; quarter++) {
                const int32_t patch = *number_at(scatter, patch_round(tile, quarter)) - 1;
                uint64_t *words =
                    word_at(&packed, plane, packed_place(&packed, patch, 0, quarter / 2 * TILE));
                for (ptrdiff_t y = 0; y < TILE; y++) {
                    words[y * across] |= (uint64_t)tile->rows[plane][y] << quarter % 2 * TILE;
                }
            }
        }
    }
    return packed;
}

/* If it fails, the tiles are as they were. */
static bool advance_tiles(struct scatter *scatter, int32_t generations)
{
    struct life_job job = {.rule = scatter->job->rule, .generations = (uint32_t)generations};
    bool advanced = number_patches(scatter, generations);
    if (advanced) {
        struct fab_life_census unheeded;
        job.source = job.target = pack_patches(scatter);
        advanced = fab_life_advance(&job, fab_life_kernels()[0], fab_life_threads(&job), &unheeded);
    }
    scatter->tile_count = advanced ? 0 : scatter->tile_count;
    for (int32_t i = 0; i < scatter->patch_count; i++) {
        const struct corner patch = scatter->patches[i];
        *number_at(scatter, patch) = 0;
        if (advanced) {
            take_tile(scatter, &job.target, packed_place(&job.target, i, REACH, REACH),
                      (struct corner){patch.x + REACH, patch.y + REACH});
        }
    }
    return advanced;
}

/* Half a tile never lies across two words, or partly before the world. */
static void write_row(const struct fab_life_grid *world, int32_t plane, struct corner at,
                      uint32_t cells)
{
    for (; cells != 0; cells >>= REACH, at.x += REACH) {
        if ((uint16_t)cells != 0) {
            *word_at(world, plane, at) |= (uint64_t)(uint16_t)cells << at.x % PATCH;
        }
    }
}

static struct fab_life_census write_world(const struct scatter *scatter)
{
    const struct fab_life_grid *world = &scatter->job->target;
    struct fab_life_census census = {0};
    for (int32_t plane = 0; plane < scatter->planes; plane++) {
        memset(world->planes[plane], 0, sizeof(uint64_t) * world->stride * world->height);
    }
    for (const struct tile *tile = scatter->tiles; tile < scatter->tiles + scatter->tile_count;
         tile++) {
        for (int32_t y = 0; y < TILE; y++) {
            const uint32_t trees = tile->rows[0][y];
            const uint32_t squirrels = scatter->planes == 2 ? tile->rows[1][y] : 0;
            if ((trees | squirrels) != 0) {
                const struct corner at = {tile->corner.x, tile->corner.y + y};
                write_row(world, 0, at, trees);
                write_row(world, 1, at, squirrels);
                census.trees += (uint32_t)__builtin_popcount(trees);
                census.squirrels += (uint32_t)__builtin_popcount(squirrels);
                census.population += (uint32_t)__builtin_popcount(trees | squirrels);
            }
        }
    }
    return census;
}

uint32_t fab_life_advance_sparse(const struct life_job *job, struct fab_life_census *census)
{
    /* Kept like the engine's workspace. Only the pages that a world needs are ever touched. */
    static struct scatter *scatter;
    const int32_t most_patches =
        job->source.width * job->source.height / PATCH_COST / fab_life_threads(job);
    if (job->generations == 0 || most_patches < 2 * NARROW) {
        return 0;
    }
    scatter = scatter ?: calloc(1, sizeof *scatter);
    if (scatter == NULL) {
        return 0;
    }
    scatter->job = job;
    scatter->planes = fab_life_species(job->rule);
    scatter->most_patches = most_patches;
    if (!read_world(scatter)) {
        return 0;
    }
    uint32_t left = job->generations;
    while (left != 0) {
        const uint32_t generations = left < REACH || scatter->tile_count == 0 ? left : REACH;
        if (scatter->tile_count != 0 && !advance_tiles(scatter, (int32_t)generations)) {
            break;
        }
        left -= generations;
    }
    if (left != job->generations) {
        *census = write_world(scatter);
    }
    return job->generations - left;
}
