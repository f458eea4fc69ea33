/* Advancing folded rows. Part of kernel.h. */

enum rule_kind { CONWAY, ANY_RULE, TREES, SQUIRRELS };

/* One plane of two rows that are being advanced. */
struct pair {
    const vector *from[4]; /* with the rows above and below */
    vector *to[2];
};

/* What a walk along a pair needs to know. All but `polynomial` and `plane_apart` are constants. */
struct walk {
    enum rule_kind kind;
    struct fab_life_rule rule;
    struct polynomial *polynomial;
    ptrdiff_t plane_apart;
};

/* The two cells of a column that both rows count. */
INLINE struct count count_shared(const struct pair *pair, ptrdiff_t x)
{
    const vector upper = held(pair->from[1][x]);
    const vector lower = held(pair->from[2][x]);
    return (struct count){upper ^ lower, upper & lower};
}

INLINE struct count count_column(const struct pair *pair, int32_t row, ptrdiff_t x,
                                 struct count shared)
{
    return add_cell(shared, pair->from[row == 0 ? 0 : 3][x]);
}

/* The trees leave the room for squirrels where the squirrels will be written. */
INLINE void step_cell(struct walk walk, const struct pair *pair, int32_t row, ptrdiff_t x,
                      struct block block)
{
    const vector *from = &pair->from[1 + row][x];
    vector *to = &pair->to[row][x];
    block.cell = *from;
    if (walk.kind == CONWAY) {
        *to = conway(block);
    } else if (walk.kind == ANY_RULE) {
        *to = any_rule(block, walk.polynomial);
    } else if (walk.kind == TREES) {
        const struct neighbours seen = count_neighbours(block);
        to[walk.plane_apart] = room(from[walk.plane_apart], seen, walk.rule.squirrel_need);
        *to = trees(block.cell, seen, walk.rule.tree_birth);
    } else {
        *to &= squirrels(block);
    }
}

/* Cells go in blocks of 2x2, which share their sums. The order is the one that spills least. */
INLINE void step_pair(struct walk walk, const struct pair *pair, ptrdiff_t width)
{
    struct count before[2];
    struct count left[2];
    vector differs[2];
    struct count shared[2] = {count_shared(pair, -1), count_shared(pair, 0)};
    UNROLLED
    for (int32_t row = 0; row < 2; row++) {
        before[row] = count_column(pair, row, -1, shared[0]);
        left[row] = count_column(pair, row, 0, shared[1]);
        differs[row] = before[row].ones ^ left[row].ones;
    }
    for (ptrdiff_t x = 0; x < width; x += 2) {
        shared[0] = count_shared(pair, x + 1);
        UNROLLED
        for (int32_t row = 0; row < 2; row++) {
            const struct count right = count_column(pair, row, x + 1, shared[0]);
            struct block block = {.outer = before[row],
                                  .left = left[row],
                                  .right = right,
                                  .outer_differs = differs[row],
                                  .odd = differs[row] ^ right.ones};
            step_cell(walk, pair, row, x, block);
            if (row == 0) {
                shared[1] = count_shared(pair, x + 2);
            }
            block.outer = count_column(pair, row, x + 2, shared[1]);
            block.outer_differs = block.outer.ones ^ right.ones;
            block.odd = block.outer.ones ^ (block.left.ones ^ right.ones);
            step_cell(walk, pair, row, x + 1, block);
            before[row] = right;
            left[row] = block.outer;
            differs[row] = block.outer_differs;
        }
    }
}

/* The rows that one generation makes in its turn. `tile` is as it was before that generation. */
struct stretch {
    const struct life_folding *folding;
    const struct life_tile *tile;
    int32_t first, end;
};

INLINE void step_rows(const struct stretch *stretch, enum rule_kind kind, struct fab_life_rule rule)
{
    /* Copies, which the stores of cells cannot change. */
    const struct life_folding folding = *stretch->folding;
    const struct life_tile tile = *stretch->tile;
    const bool wrap = folding.job->wrap;
    const int32_t planes = kind == TREES ? 2 : 1;
    const int32_t end = stretch->end;
    struct polynomial polynomial;
    if (kind == ANY_RULE) {
        prepare_polynomial(&polynomial, folding.terms);
    }
    /* From the first row that a pair writes to the last that it reads. */
    uint8_t *rows[LIFE_DRIFT + 3];
    UNROLLED
    for (int32_t i = 2; i < LIFE_DRIFT + 3; i++) {
        rows[i] = life_row(&folding, &tile, stretch->first + i - 2 - LIFE_DRIFT);
    }
    uint8_t *const last_in_ring = tile.ring + (tile.ring_rows - 1) * folding.row_size;
    for (int32_t row = stretch->first; row < end; row += 2) {
        UNROLLED
        for (int32_t i = 0; i < LIFE_DRIFT + 3; i++) {
            rows[i] = i <= LIFE_DRIFT               ? rows[i + 2]
                      : rows[i - 1] == last_in_ring ? tile.ring
                                                    : rows[i - 1] + folding.row_size;
        }
        UNROLLED
        for (int32_t plane = 0; plane < planes; plane++) {
            struct pair pair;
            UNROLLED
            for (int32_t i = 0; i < 4; i++) {
                pair.from[i] = columns_of(&folding, rows[LIFE_DRIFT - 1 + i], plane);
                pair.to[i % 2] = columns_of(&folding, rows[i % 2], plane);
            }
            const struct walk walk = {plane == 0 ? kind : SQUIRRELS, rule, &polynomial,
                                      folding.strip_width + 2};
            step_pair(walk, &pair, folding.strip_width);
            close_sides(&folding, wrap, pair.to[0]);
            close_sides(&folding, wrap, pair.to[1]);
        }
    }
}

typedef void stepper(const struct stretch *stretch);

KERNEL_TARGET static void step_conway(const struct stretch *stretch)
{
    step_rows(stretch, CONWAY, FAB_LIFE_CONWAY);
}

KERNEL_TARGET static void step_any_rule(const struct stretch *stretch)
{
    step_rows(stretch, ANY_RULE, (struct fab_life_rule){0});
}

/* Each rule of two species has a loop of its own. */
#define EACH_NEED(each, birth) each(birth, 1) each(birth, 2) each(birth, 3) each(birth, 4)
#define EACH_FOREST(each)                                                                          \
    EACH_NEED(each, 1) EACH_NEED(each, 2) EACH_NEED(each, 3) EACH_NEED(each, 4)
#define NAME_FOREST(birth, need) step_forest_##birth##_##need,
#define DEFINE_FOREST(birth, need)                                                                 \
    KERNEL_TARGET static void step_forest_##birth##_##need(const struct stretch *stretch)          \
    {                                                                                              \
        step_rows(stretch, TREES,                                                                  \
                  (struct fab_life_rule){.tree_birth = (birth), .squirrel_need = (need)});         \
    }
EACH_FOREST(DEFINE_FOREST)

static stepper *find_stepper(struct fab_life_rule rule)
{
    static stepper *const forests[] = {EACH_FOREST(NAME_FOREST)};
    if (fab_life_species(rule) == 2) {
        return forests[4 * (rule.tree_birth - 1) + rule.squirrel_need - 1];
    }
    return rule.birth == FAB_LIFE_CONWAY.birth && rule.survive == FAB_LIFE_CONWAY.survive
               ? step_conway
               : step_any_rule;
}

/* The generations go down the tile together, each two rows behind the one before and each a row
 * shorter at both ends. */
KERNEL_TARGET static void advance(const struct life_folding *folding, struct life_tile *tile,
                                  int32_t generations)
{
    stepper *const step = find_stepper(folding->job->rule);
    struct life_tile drifted = *tile;
    for (int32_t front = 0; front < tile->rows + 2 * (generations - 1);
         front += folding->stride_rows) {
        drifted.origin = tile->origin;
        for (int32_t done = 0; done < generations; done++) {
            const int32_t halo = generations - 1 - done;
            const struct stretch stretch = {
                folding, &drifted, fab_max(front - 2 * done, 0) - halo,
                fab_min(front + folding->stride_rows - 2 * done - halo, tile->rows + halo)};
            if (stretch.first < stretch.end) {
                step(&stretch);
            }
            drifted.origin = life_place(&drifted, -LIFE_DRIFT);
            for (int32_t row = stretch.first; row < stretch.end; row++) {
                if (tile->dead_bands[row] != 0) {
                    clear_bands(folding, life_row(folding, &drifted, row), tile->dead_bands[row]);
                }
            }
        }
    }
    tile->origin = drifted.origin;
}
