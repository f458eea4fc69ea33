/* The rules as logic on vectors, with a bit for each cell. Part of kernel.h. */

/** 0 to 3. */
struct count {
    vector ones, twos;
};

/** A cell and the counts of the three columns of its 3x3 block. `left` and `right` are also those
 *  of the cell beside it, so what depends on them alone is computed once for both. */
struct block {
    vector cell;
    struct count outer, left, right;
};

/** 0 to 9: the live cells of a block, its middle included. */
struct sum {
    vector ones, twos, fours, eights;
    vector four_or_more;
};

INLINE struct count add_cell(struct count pair, vector cell)
{
    return (struct count){pair.ones ^ cell, pair.twos | (pair.ones & cell)};
}

INLINE struct sum add_block(struct block block)
{
    const vector shared_ones = block.left.ones ^ block.right.ones;
    const struct count shared = add_cell(
        (struct count){block.left.twos ^ block.right.twos, block.left.twos & block.right.twos},
        block.left.ones & block.right.ones);
    const struct count upper =
        add_cell((struct count){shared.ones ^ block.outer.twos, shared.ones & block.outer.twos},
                 shared_ones & block.outer.ones);
    return (struct sum){shared_ones ^ block.outer.ones, upper.ones, upper.twos ^ shared.twos,
                        upper.twos & shared.twos, upper.twos | shared.twos};
}

/* B3/S23 in ten operations and four shared ones. The circuit came from a search, and leans on the
 * cell being counted in `left` or `right`. */
INLINE vector conway(struct block block)
{
    const vector ones_differ = block.left.ones ^ block.right.ones;
    const vector twos_differ = block.left.twos ^ block.right.twos;
    const vector both_twos = block.left.twos & block.right.twos;
    const vector mixed = block.right.ones ^ twos_differ;

    const vector odd_sum = ones_differ ^ block.outer.ones;
    const vector odd_twos = twos_differ ^ block.outer.twos;
    const vector ones_vary = ones_differ | (block.outer.ones ^ block.right.ones);
    const vector in_range = ((mixed | odd_twos) ^ both_twos) & ~(odd_twos ^ ones_vary);
    return (block.cell | odd_sum) & in_range;
}

/* The four functions of a cell, and which of them each coefficient of the rule's polynomial is.
 * Looking them up takes loads, of which there are more to spare than of logic operations. */
struct polynomial {
    vector of_cell[4];
    const vector *terms[LIFE_SUMS];
};

INLINE void prepare_polynomial(struct polynomial *polynomial, const uint8_t terms[LIFE_SUMS])
{
    polynomial->of_cell[0] = (vector){0};
    polynomial->of_cell[3] = ~(vector){0};
    for (int32_t i = 0; i < LIFE_SUMS; i++) {
        polynomial->terms[i] = &polynomial->of_cell[terms[i]];
    }
}

/* With no B0, the constant term is zero. */
INLINE vector any_rule(struct block block, struct polynomial *polynomial)
{
    const vector *const *terms = polynomial->terms;
    polynomial->of_cell[1] = ~block.cell;
    polynomial->of_cell[2] = block.cell;
    const struct sum sum = add_block(block);
    const vector from_2 = *terms[2] ^ (sum.ones & *terms[3]);
    const vector from_4 = *terms[4] ^ (sum.ones & *terms[5]);
    const vector from_6 = *terms[6] ^ (sum.ones & *terms[7]);
    const vector from_8 = *terms[8] ^ (sum.ones & *terms[9]);
    return (sum.ones & *terms[1]) ^ (sum.twos & from_2) ^
           (sum.fours & (from_4 ^ (sum.twos & from_6))) ^ (sum.eights & from_8);
}

/* The next trees. `room` gets where there are trees enough for a squirrel to stay or be born. */
INLINE vector trees(struct block block, vector squirrel, struct fab_life_rule rule, vector *room)
{
    const struct sum sum = add_block(block);
    vector at_least[6];
    at_least[4] = sum.four_or_more;
    at_least[5] = sum.eights | (at_least[4] & (sum.twos | sum.ones));
    at_least[3] = at_least[4] | (sum.twos & sum.ones);
    at_least[2] = at_least[4] | sum.twos;
    at_least[1] = at_least[2] | sum.ones;
    const vector one_tree = at_least[2] | (sum.ones & ~block.cell);
    const vector enough =
        at_least[rule.squirrel_need + 1] | (at_least[rule.squirrel_need] & ~block.cell);
    *room = enough | (squirrel & one_tree);
    if (__builtin_constant_p(rule.tree_birth) && rule.tree_birth == 3) {
        return (at_least[3] ^ at_least[5]) & (block.cell | sum.ones);
    }
    const vector born = at_least[rule.tree_birth] ^ at_least[rule.tree_birth + 1];
    return (born & ~block.cell) | (block.cell & (at_least[3] ^ at_least[5]));
}

/* Where a squirrel is, or two are near. */
INLINE vector squirrels(struct block block)
{
    const vector any_ones = block.left.ones | block.right.ones;
    const vector two_shared =
        block.left.twos | block.right.twos | (block.left.ones & block.right.ones);
    return block.cell | two_shared | block.outer.twos | (any_ones & block.outer.ones);
}
