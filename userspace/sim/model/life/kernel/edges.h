/* What lies beyond a strip and beyond a band. Part of kernel.h. */

/* Column 0 of a plane of a folded row. */
INLINE vector *columns_of(const struct life_folding *folding, uint8_t *row, int32_t plane)
{
    return (vector *)(void *)(row + plane * folding->plane_size) + 1;
}

/* Each strip goes on in the next. Whatever lives further than one column past the world's edge
 * does no harm, since that column is set anew in each generation. */
INLINE void close_sides(const struct life_folding *folding, bool wrap, vector *columns)
{
    const int32_t width = folding->strip_width;
    const vector first = columns[0];
    vector *const last = &columns[folding->last_column];
    columns[-1] = columns[width - 1] << 1;
    columns[width] = first >> 1;
    last[1] &= ~(1U << folding->last_strip);
    if (wrap) {
        columns[-1] |= last[0] >> folding->last_strip & 1;
        last[1] |= (first & 1) << folding->last_strip;
    }
}

/* All ones in the words of these bands. */
INLINE vector band_mask(uint32_t bands)
{
    static const uint32_t bits[] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                    0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    vector own_bit;
    memcpy(&own_bit, bits, sizeof own_bit);
    return (vector)((own_bit & bands) != 0);
}

KERNEL_TARGET static void clear_bands(const struct life_folding *folding, uint8_t *row,
                                      uint32_t bands)
{
    const vector kept = ~band_mask(bands);
    vector *const end = (void *)(row + folding->row_size);
    for (vector *column = (void *)row; column < end; column++) {
        *column &= kept;
    }
}

KERNEL_TARGET static void borrow(const struct life_folding *folding, uint8_t *to,
                                 const struct life_loan *loans, int32_t count)
{
    const int32_t width = folding->strip_width;
    for (int32_t plane = 0; plane < folding->planes; plane++) {
        vector *const columns = columns_of(folding, to, plane);
        memset(columns, 0, width * sizeof *columns);
        for (const struct life_loan *loan = loans; loan < loans + count; loan++) {
            const vector mask = band_mask(loan->bands);
            const uint8_t *from = loan->from + plane * folding->plane_size + VECTOR_SIZE +
                                  loan->shift * (ptrdiff_t)sizeof(uint32_t);
            for (int32_t x = 0; x < width; x++, from += VECTOR_SIZE) {
                vector moved;
                memcpy(&moved, from, sizeof moved);
                columns[x] |= moved & mask;
            }
        }
        close_sides(folding, folding->job->wrap, columns);
    }
}
