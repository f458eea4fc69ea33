/* Between a grid and the folded form. Part of kernel.h.
 *
 * Folding takes three steps. The same row of every band is interleaved, word by word. Those words
 * are cut into pieces: 32 columns of each strip in turn, then the next 32. Last, the bits of each
 * 32 pieces are transposed. Unfolding goes back the same way. */

enum {
    WORD_BITS = 32,
    MOST_WORDS = FAB_LIFE_MAX_SIDE / WORD_BITS,
    QUAD = 4, /* a grid's rows are whole quads of words */
};

typedef uint32_t quad
    __attribute__((vector_size(QUAD * sizeof(uint32_t)), aligned(sizeof(uint64_t)), may_alias));

INLINE void transpose_words(quad q[QUAD])
{
    UNROLLED
    for (int32_t round = 0; round < 2; round++) {
        const quad a = q[0];
        const quad b = q[1];
        const quad c = q[2];
        const quad d = q[3];
        q[0] = (quad){a[0], c[0], a[1], c[1]};
        q[1] = (quad){a[2], c[2], a[3], c[3]};
        q[2] = (quad){b[0], d[0], b[1], d[1]};
        q[3] = (quad){b[2], d[2], b[3], d[3]};
    }
}

/* The part of a transposition of bits that is among `count` vectors, `apart` from each other. */
INLINE void exchange_bits(vector *pieces, int32_t count, int32_t apart)
{
    vector lines[8];
    UNROLLED
    for (int32_t i = 0; i < count; i++) {
        lines[i] = pieces[(ptrdiff_t)i * apart];
    }
    UNROLLED
    for (int32_t level = 0; level < 3; level++) {
        const int32_t other = 1 << level;
        UNROLLED
        for (int32_t i = 0; i < count; i++) {
            if (other < count && (i & other) == 0) {
                const int32_t distance = other * apart;
                const uint32_t low_halves = UINT32_MAX / ((1U << distance) + 1);
                const vector change = (lines[i] >> distance ^ lines[i + other]) & low_halves;
                lines[i] ^= change << distance;
                lines[i + other] ^= change;
            }
        }
    }
    UNROLLED
    for (int32_t i = 0; i < count; i++) {
        pieces[(ptrdiff_t)i * apart] = lines[i];
    }
}

/* In each 32 pieces, bit j of piece k changes places with bit k of piece j. Columns past the width
 * are not wanted in `folding`, and are empty on the way back. */
INLINE void transpose_bits(vector *pieces, int32_t width, bool folding)
{
    for (int32_t x = 0; x < width; x += WORD_BITS) {
        for (int32_t i = 0; i < 8 && folding; i++) {
            exchange_bits(&pieces[x + i], 4, 8);
        }
        for (int32_t i = x; i < fab_min(width, x + WORD_BITS); i += 8) {
            exchange_bits(&pieces[i], 8, 1);
        }
        for (int32_t i = 0; i < 8 && !folding; i++) {
            exchange_bits(&pieces[x + i], 4, 8);
        }
    }
}

INLINE int32_t row_quads(const struct fab_life_grid *grid)
{
    return (grid->width + QUAD * WORD_BITS - 1) / (QUAD * WORD_BITS);
}

/* Words go from the rows into the vectors if `folding`, and otherwise back. */
INLINE void interleave(quad *const rows[BANDS], vector *words, int32_t quads, bool folding)
{
    for (int32_t at = 0; at < quads; at++, words += QUAD) {
        UNROLLED
        for (int32_t band = 0; band < BANDS; band += QUAD) {
            quad lines[QUAD];
            UNROLLED
            for (int32_t i = 0; i < QUAD; i++) {
                lines[i] = folding ? rows[band + i][at] : ((quad *)&words[i])[band / QUAD];
            }
            transpose_words(lines);
            UNROLLED
            for (int32_t i = 0; i < QUAD; i++) {
                *(folding ? &((quad *)&words[i])[band / QUAD] : &rows[band + i][at]) = lines[i];
            }
        }
    }
}

INLINE void cut_pieces(vector *pieces, const vector *words, int32_t width)
{
    for (int32_t x = 0; x < width; x += WORD_BITS) {
        for (uint32_t strip = 0, bit = x; strip < LIFE_STRIPS; strip++, bit += width) {
            const vector *word = &words[bit / WORD_BITS];
            const uint32_t shift = bit % WORD_BITS;
            pieces[x + strip] =
                shift == 0 ? word[0] : word[0] >> shift | word[1] << (WORD_BITS - shift);
        }
    }
}

/* A piece has nothing past the end of its strip. */
INLINE void join_pieces(vector *words, const vector *pieces, int32_t width)
{
    if (width % WORD_BITS == 0) {
        for (int32_t x = 0; x < width; x += WORD_BITS) {
            UNROLLED
            for (int32_t strip = 0; strip < LIFE_STRIPS; strip++) {
                words[x / WORD_BITS + strip * (width / WORD_BITS)] = pieces[x + strip];
            }
        }
        return;
    }
    vector word = {0};
    int32_t filled = 0;
    for (int32_t strip = 0; strip < LIFE_STRIPS; strip++) {
        for (int32_t x = 0; x < width; x += WORD_BITS) {
            const vector piece = pieces[x + strip];
            const int32_t room = WORD_BITS - filled;
            word |= piece << filled;
            filled += fab_min(width - x, WORD_BITS);
            if (filled >= WORD_BITS) {
                *words++ = word;
                filled -= WORD_BITS;
                word = filled == 0 ? (vector){0} : piece >> room;
            }
        }
    }
}

KERNEL_TARGET static void fold(const struct life_folding *folding, const struct life_tile *tile)
{
    static quad dead_row[MOST_WORDS / QUAD];
    const struct fab_life_grid *source = &folding->job->source;
    const int32_t width = folding->strip_width;
    vector words[MOST_WORDS + 2];
    vector pieces[MOST_WORDS];
    words[width] = words[width + 1] = (vector){0}; /* the last pieces run on into these */
    for (int32_t row = 0; row < tile->rows; row++) {
        for (int32_t plane = 0; plane < folding->planes; plane++) {
            quad *rows[BANDS];
            for (int32_t band = 0; band < BANDS; band++) {
                int32_t y = band * folding->band_rows + tile->first_row + row;
                while (folding->job->wrap && y >= source->height) {
                    y -= source->height;
                }
                rows[band] =
                    y < source->height ? (quad *)life_grid_row(source, plane, y) : dead_row;
            }
            interleave(rows, words, row_quads(source), true);
            cut_pieces(pieces, words, width);
            transpose_bits(pieces, width, true);
            vector *columns = columns_of(folding, life_row(folding, tile, row), plane);
            memcpy(columns, pieces, width * sizeof *columns);
            close_sides(folding, folding->job->wrap, columns);
        }
    }
}

INLINE uint32_t count_cells(const uint64_t *one, const uint64_t *other, int32_t words)
{
    uint32_t count = 0;
    UNROLLED
    for (int32_t word = 0; word < words; word++) {
        count += (uint32_t)__builtin_popcountll(one[word] | other[word]);
    }
    return count;
}

INLINE void count_row(const struct life_folding *folding, int32_t y, struct fab_life_census *census)
{
    const struct fab_life_grid *target = &folding->job->target;
    const int32_t words = 2 * row_quads(target);
    const uint64_t *trees = life_grid_row(target, 0, y);
    census->trees += count_cells(trees, trees, words);
    if (folding->planes == 2) {
        const uint64_t *squirrels = life_grid_row(target, 1, y);
        census->squirrels += count_cells(squirrels, squirrels, words);
        census->population += count_cells(trees, squirrels, words);
    } else {
        census->population = census->trees;
    }
}

KERNEL_TARGET static void unfold(const struct life_folding *folding, struct life_tile *tile)
{
    const struct fab_life_grid *target = &folding->job->target;
    const int32_t width = folding->strip_width;
    const int32_t last_word = (target->width - 1) / WORD_BITS;
    quad unwanted_row[MOST_WORDS / QUAD];
    vector words[MOST_WORDS];
    vector pieces[MOST_WORDS];
    struct fab_life_census census = {0};
    for (int32_t row = 0; row < tile->rows; row++) {
        for (int32_t plane = 0; plane < folding->planes; plane++) {
            memcpy(pieces, columns_of(folding, life_row(folding, tile, row), plane),
                   width * sizeof *pieces);
            memset(&pieces[width], 0, (-width & (WORD_BITS - 1)) * sizeof *pieces);
            transpose_bits(pieces, width, false);
            join_pieces(words, pieces, width);
            words[last_word] &= UINT32_MAX >> (-target->width & (WORD_BITS - 1));
            for (int32_t word = last_word + 1; word % QUAD != 0; word++) {
                words[word] = (vector){0};
            }
            quad *rows[BANDS];
            for (int32_t band = 0; band < BANDS; band++) {
                const int32_t y = band * folding->band_rows + tile->first_row + row;
                rows[band] =
                    y < target->height ? (quad *)life_grid_row(target, plane, y) : unwanted_row;
            }
            interleave(rows, words, row_quads(target), false);
        }
        for (int32_t y = tile->first_row + row; y < target->height; y += folding->band_rows) {
            count_row(folding, y, &census);
        }
    }
    tile->census = census;
}
