/* The console's fonts are sheets of 16 by 8 square cells, in the order of `symbols` after ASCII.
 * White is ink. A glyph ends at the last column that differs from the sheet's first pixel, so a dot
 * of any third colour makes it wider. */
#include "text/font.h"
#include "base/file.h"
#include "base/paths.h"
#include "picture/png.h"
#include "text/unifont.h"

#include <fabricade/numbers.h>
#include <pthread.h>
#include <stdlib.h>
#include <uchar.h>

static const char32_t symbols[] = U"\uFFFD←↑→↓◀▲▶▼…×·•°±✓♥★–—‘’“”";

enum {
    ASCII_COUNT = '~' - ' ' + 1,
    OWN_COUNT = ASCII_COUNT + FAB_COUNT(symbols) - 1,
    SHEET_COLUMNS = 16,
    SHEET_ROWS = 8,
    SHEET_FILE_LIMIT = 1 << 20,
    FRAME_SIZE = FAB_BITMAP_SIZE + 2, /* with room for the rim */
    LAST_LATIN_LETTER = 0x24F,
    PAGE_SIZE = 256,
    PAGE_COUNT = 256, /* Unifont's main file holds the Basic Multilingual Plane */
};

static struct {
    struct fab_glyph glyphs[2][OWN_COUNT];
    bool loaded;
    struct fab_error error;
} own;

int32_t fab_font_height(enum fab_font font)
{
    return font == FAB_FONT_SMALL ? 8 : 16;
}

/* Paint a bitmap and its rim into a frame. */
static struct fab_glyph paint(const struct fab_bitmap *bitmap, struct fab_image *image,
                              int32_t frame)
{
    uint8_t *pixels = (uint8_t *)image->pixels + frame * FRAME_SIZE * FRAME_SIZE;
    uint32_t ink[FRAME_SIZE + 2] = {0};
    for (int32_t y = 0; y < FAB_BITMAP_SIZE; y++) {
        ink[y + 2] = (uint32_t)bitmap->rows[y] << 1;
    }
    uint32_t columns = 0;
    int32_t top = FRAME_SIZE, bottom = 0;
    for (int32_t y = 0; y < FRAME_SIZE; y++) {
        const uint32_t near = ink[y] | ink[y + 1] | ink[y + 2];
        const uint32_t rim = near << 1 | near | near >> 1;
        for (int32_t x = 0; x < FRAME_SIZE; x++) {
            pixels[y * FRAME_SIZE + x] = ink[y + 1] >> x & 1 ? FAB_GLYPH_INK
                                         : rim >> x & 1      ? FAB_GLYPH_RIM
                                                             : FAB_GLYPH_CLEAR;
        }
        columns |= rim;
        top = rim != 0 ? fab_min(top, y) : top;
        bottom = rim != 0 ? y + 1 : bottom;
    }
    if (columns == 0) {
        return (struct fab_glyph){.advance = bitmap->advance};
    }
    const int32_t left = __builtin_ctz(columns);
    const int32_t right = 32 - __builtin_clz(columns);
    return (struct fab_glyph){.image = image,
                              .frame = frame,
                              .part = {left, top, right - left, bottom - top},
                              .left = left - 1,
                              .top = top - 1,
                              .advance = bitmap->advance != 0 ? bitmap->advance : right - 1};
}

static struct fab_bitmap read_cell(const struct fab_image *sheet, int32_t size, int32_t index)
{
    const uint8_t *pixels = sheet->pixels;
    const uint8_t *cell =
        pixels + index / SHEET_COLUMNS * size * sheet->width + index % SHEET_COLUMNS * size;
    struct fab_bitmap bitmap = {0};
    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            const uint8_t value = cell[y * sheet->width + x];
            bitmap.rows[y] |= (uint16_t)((sheet->palette.colours[value] == FAB_RGB(0xFFFFFF)) << x);
            bitmap.advance = value != pixels[0] ? fab_max(bitmap.advance, x + 2) : bitmap.advance;
        }
    }
    return bitmap;
}

static bool load_sheet(enum fab_font font, const char *name, struct fab_error *error)
{
    const struct fab_path path = fab_path("%s/%s", fab_common_data().text, name);
    size_t file_size;
    char *bytes = fab_read_file(path.text, SHEET_FILE_LIMIT, &file_size, error);
    struct fab_image *sheet = bytes ? fab_png_decode(path.text, bytes, file_size, error) : NULL;
    free(bytes);
    if (sheet == NULL) {
        return false;
    }
    const int32_t size = fab_font_height(font);
    struct fab_image *image = NULL;
    if (sheet->format != FAB_INDEXED || sheet->width != SHEET_COLUMNS * size ||
        sheet->height != SHEET_ROWS * size) {
        fab_fail(error, "%s: this font must be %dx%d pixels, in few colours", path.text,
                 SHEET_COLUMNS * size, SHEET_ROWS * size);
    } else {
        image = fab_image_create(FRAME_SIZE, FRAME_SIZE, OWN_COUNT, FAB_INDEXED);
        fab_fail(error, "out of memory");
    }
    for (int32_t i = 0; image != NULL && i < OWN_COUNT; i++) {
        const struct fab_bitmap bitmap = read_cell(sheet, size, i);
        own.glyphs[font][i] = paint(&bitmap, image, i);
    }
    fab_image_free(sheet);
    return image != NULL;
}

static void load_sheets(void)
{
    own.loaded = load_sheet(FAB_FONT_BODY, "font-body.png", &own.error) &&
                 load_sheet(FAB_FONT_SMALL, "font-small.png", &own.error);
}

static bool have_sheets(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_sheets);
    return own.loaded;
}

bool fab_text_prepare(struct fab_error *error)
{
    return have_sheets() ? fab_unifont_find(error) : fab_fail(error, "%s", own.error.message);
}

/* Accented letters stand among ours, so they get our thick stems. */
static void embolden(struct fab_bitmap *bitmap)
{
    for (int32_t y = 0; y < FAB_BITMAP_SIZE; y++) {
        bitmap->rows[y] |= bitmap->rows[y] >> 1;
    }
}

static struct fab_glyph make_from_unifont(uint32_t code)
{
    struct fab_bitmap bitmap;
    struct fab_image *image = fab_unifont_render(code, &bitmap)
                                  ? fab_image_create(FRAME_SIZE, FRAME_SIZE, 1, FAB_INDEXED)
                                  : NULL;
    if (image == NULL) {
        return own.glyphs[FAB_FONT_BODY][ASCII_COUNT];
    }
    if (code <= LAST_LATIN_LETTER) {
        embolden(&bitmap);
    }
    struct fab_glyph glyph = paint(&bitmap, image, 0);
    /* Its narrow letters stand a pixel lower than ours. */
    glyph.top -= glyph.advance < FAB_BITMAP_SIZE;
    if (glyph.image == NULL) {
        fab_image_free(image);
    }
    return glyph;
}

static struct fab_glyph find_in_unifont(uint32_t code)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct fab_glyph *pages[PAGE_COUNT];
    struct fab_glyph found = own.glyphs[FAB_FONT_BODY][ASCII_COUNT];
    if (code >= PAGE_COUNT * PAGE_SIZE) {
        return found;
    }
    pthread_mutex_lock(&lock);
    struct fab_glyph **page = &pages[code / PAGE_SIZE];
    *page = *page != NULL ? *page : calloc(PAGE_SIZE, sizeof **page);
    if (*page != NULL) {
        struct fab_glyph *glyph = &(*page)[code % PAGE_SIZE];
        found = *glyph = glyph->advance != 0 ? *glyph : make_from_unifont(code);
    }
    pthread_mutex_unlock(&lock);
    return found;
}

/* Pasted text brings soft hyphens, joiners, marks of direction and variation selectors, for which
 * Unifont has boxes with their names. */
static bool is_invisible(uint32_t code)
{
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) ||
           (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

static bool is_combining_accent(uint32_t code)
{
    return code >= 0x300 && code <= 0x36F;
}

struct fab_glyph fab_font_glyph(enum fab_font font, uint32_t code)
{
    have_sheets();
    const struct fab_glyph *glyphs = own.glyphs[font == FAB_FONT_SMALL];
    if (is_invisible(code)) {
        return (struct fab_glyph){0};
    }
    if (code == 0xA0 || code == 0x202F) {
        return glyphs[0]; /* the no-break spaces */
    }
    if (code <= '~') {
        return glyphs[code == '\t' ? 0 : code < ' ' ? ASCII_COUNT : code - ' '];
    }
    for (int32_t i = ASCII_COUNT; i < OWN_COUNT; i++) {
        if (symbols[i - ASCII_COUNT] == code) {
            return glyphs[i];
        }
    }
    struct fab_glyph glyph = find_in_unifont(code);
    glyph.top -= (FAB_BITMAP_SIZE - fab_font_height(font)) / 2;
    if (is_combining_accent(code)) {
        glyph.left -= glyph.advance;
        glyph.advance = 0;
    }
    return glyph;
}
