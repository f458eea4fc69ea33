/* The rules as logic on vectors, with a bit for each cell. Part of kernel.h.
 *
 * The circuits are the smallest that a search found, so not every step of them has a meaning of its
 * own. They lean on the cell being counted in its own column. */

/** 0 to 3. */
struct count {
    vector ones, twos;
};

/** A cell and the counts of the three columns of its 3x3 block. `left` and `right` are also those
 *  of the cell beside it, so what depends on them alone is computed once for both. */
struct block {
    vector cell;
    struct count outer, left, right;
    /** The XOR of the ones of `outer` and of the cell's own column, which the cell in `outer`
     *  shares. */
    vector outer_differs;
    vector odd; /* the XOR of the ones of all three */
};

INLINE struct count add_cell(struct count pair, vector cell)
{
    return (struct count){pair.ones ^ cell, pair.twos | (pair.ones & cell)};
}

/* Where the three columns' ones are not all alike. */
INLINE vector ones_vary(struct block block)
{
    return (block.left.ones ^ block.right.ones) | block.outer_differs;
}

/* B3/S23 in nine operations and five shared ones. With the columns' counts that is 15.5 a cell. */
INLINE vector conway(struct block block)
{
    const vector twos_differ = block.left.twos ^ block.right.twos;
    const vector both_twos = block.left.twos & block.right.twos;
    const vector mixed = block.right.ones ^ twos_differ;

    const vector odd_twos = twos_differ ^ block.outer.twos;
    const vector in_range = ((mixed | odd_twos) ^ both_twos) & ~(odd_twos ^ ones_vary(block));
    return (block.cell | block.odd) & in_range;
}

/** 0 to 9: the live cells of a block, its middle included. */
struct sum {
    vector ones, twos, fours, eights;
};

INLINE struct sum add_block(struct block block)
{
    const vector ones_differ = block.left.ones ^ block.right.ones;
    const vector twos_differ = block.left.twos ^ block.right.twos;
    const vector any_twos = block.left.twos | block.right.twos;
    const vector both_twos = block.left.twos & block.right.twos;
    const vector mixed = twos_differ ^ (block.left.ones | block.right.ones);

    const vector ones = ones_differ ^ block.outer.ones;
    const vector with_carry = mixed ^ (ones & ones_differ);
    const vector twos = with_carry ^ block.outer.twos;
    const vector change = with_carry & ~(twos ^ twos_differ);
    return (struct sum){ones, twos, any_twos ^ change, both_twos & change};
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
    polynomial->of_cell[3] = held(~(vector){0});
    for (int32_t i = 0; i < LIFE_SUMS; i++) {
        polynomial->terms[i] = &polynomial->of_cell[terms[i]];
    }
}

/* With no B0, the constant term is zero. */
INLINE vector any_rule(struct block block, struct polynomial *polynomial)
{
    const vector *const *terms = polynomial->terms;
    polynomial->of_cell[1] = block.cell ^ polynomial->of_cell[3];
    polynomial->of_cell[2] = block.cell;
    const struct sum sum = add_block(block);
    const vector from_2 = *terms[2] ^ (sum.ones & *terms[3]);
    const vector from_4 = *terms[4] ^ (sum.ones & *terms[5]);
    const vector from_6 = *terms[6] ^ (sum.ones & *terms[7]);
    const vector from_8 = *terms[8] ^ (sum.ones & *terms[9]);
    return (sum.ones & *terms[1]) ^ (sum.twos & from_2) ^
           (sum.fours & (from_4 ^ (sum.twos & from_6))) ^ (sum.eights & from_8);
}

/** What the rules of two species ask about the trees round a cell. */
struct neighbours {
    vector odd;
    vector at_least[5];
    vector block_of_3_or_4; /* the cell included */
};

INLINE struct neighbours count_neighbours(struct block block)
{
    const vector twos_differ = block.left.twos ^ block.right.twos;
    const vector both_twos = block.left.twos & block.right.twos;

    const vector odd_twos = twos_differ ^ block.outer.twos;
    const vector middle_bits_differ = odd_twos ^ ones_vary(block);
    const vector twos = middle_bits_differ ^ block.odd;
    const vector some = (twos ^ twos_differ) | odd_twos;
    const vector few = some ^ both_twos;
    const vector many = (few ^ twos) | both_twos;

    struct neighbours seen = {.odd = block.odd ^ block.cell,
                              .block_of_3_or_4 = few & ~middle_bits_differ};
    const vector three = seen.block_of_3_or_4 & seen.odd;
    seen.at_least[4] = many & ~three;
    seen.at_least[3] = many | three;
    seen.at_least[2] = seen.at_least[3] | (some & ~seen.odd);
    seen.at_least[1] = seen.at_least[2] | seen.odd;
    return seen;
}

INLINE vector trees(vector tree, struct neighbours seen, int32_t birth)
{
    const vector bare_and_odd = seen.odd & ~tree;
    switch (birth) {
    case 1:
        return (seen.block_of_3_or_4 & tree) | (bare_and_odd & ~seen.at_least[2]);
    case 2:
        return (seen.at_least[2] ^ seen.at_least[4]) & ~bare_and_odd;
    case 3:
        return seen.block_of_3_or_4 & (tree | seen.odd);
    default:
        return seen.block_of_3_or_4 & ~bare_and_odd;
    }
}

/* Where there are trees enough for a squirrel to stay or be born. */
INLINE vector room(vector squirrel, struct neighbours seen, int32_t need)
{
    return seen.at_least[need] | (squirrel & seen.at_least[1]);
}

/* Where a squirrel is, or two are near. */
INLINE vector squirrels(struct block block)
{
    const vector any_ones = block.left.ones | block.right.ones;
    const vector two_shared =
        block.left.twos | block.right.twos | (block.left.ones & block.right.ones);
    return block.cell | two_shared | block.outer.twos | (any_ones & block.outer.ones);
}
