/* PNG files. Their checksums are mended first, or hardly any change would get past libpng. */
#include "picture/png.h"
#include "fuzz/fuzz.h"
#include "picture/sheet.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static void prepare(void)
{
    fuzz_seed_files("tests/map/cases/art/*.png");
}

static void mend_checksums(uint8_t *png, size_t size)
{
    enum { SIGNATURE = 8, WORD = 4, FRAMING = 3 * WORD };
    for (size_t at = SIGNATURE; at + FRAMING <= size;) {
        uint32_t length;
        memcpy(&length, png + at, WORD);
        length = be32toh(length);
        if (length > size - at - FRAMING) {
            return;
        }
        const uint32_t sum = htobe32((uint32_t)crc32(0, png + at + WORD, WORD + length));
        at += FRAMING + length;
        memcpy(png + at - WORD, &sum, WORD);
    }
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    uint8_t *png = memcpy(malloc(size + 1), bytes, size);
    mend_checksums(png, size);
    struct fab_image *image = fab_png_decode("art.png", png, size, &error);
    if (image == NULL) {
        fuzz_require_named(&error, "art.png");
    } else {
        fab_image_clear_colour(image, FAB_RGB(0xFF00FF));
        fab_image_free(fab_image_cut(image, (int32_t)size % 19, (int32_t)size % 17,
                                     (int32_t)size % 3, (int32_t)size % 2));
    }
    fab_image_free(image);
    free(png);
}

const struct fuzz_target fuzz_png = {prepare, try_input, false};
