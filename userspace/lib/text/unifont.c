#include "text/unifont.h"

#include <ft2build.h>
#include <unistd.h>
#include FT_FREETYPE_H

static const char path[] = "/usr/share/fonts/opentype/unifont/unifont.otf";

enum { ASCENT = 14 };

bool fab_unifont_find(struct fab_error *error)
{
    return access(path, R_OK) == 0 ||
           fab_fail_errno(error, "the package fonts-unifont is needed: %s", path);
}

static FT_Face open_face(void)
{
    static FT_Library library;
    static FT_Face face;
    static bool tried;
    if (!tried) {
        tried = true;
        if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, path, 0, &face) != 0 ||
            FT_Set_Pixel_Sizes(face, 0, FAB_BITMAP_SIZE) != 0) {
            fab_notice("%s: cannot read the font; install fonts-unifont again", path);
            face = NULL;
        }
    }
    return face;
}

bool fab_unifont_render(uint32_t code, struct fab_bitmap *bitmap)
{
    /* At this size the outlines lie on the pixel grid, so every machine gets the same bits. */
    const FT_Int32 flags = FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_TARGET_MONO;
    FT_Face face = open_face();
    const FT_UInt index = face != NULL ? FT_Get_Char_Index(face, code) : 0;
    if (index == 0 || FT_Load_Glyph(face, index, flags) != 0) {
        return false;
    }
    const FT_GlyphSlotRec *glyph = face->glyph;
    *bitmap = (struct fab_bitmap){.advance = (int32_t)(glyph->advance.x / 64)};
    /* A combining mark lies before the pen; it is shown as a character of its own. */
    const uint32_t left = glyph->bitmap_left < 0 ? 0 : (uint32_t)glyph->bitmap_left;
    for (int32_t y = 0; y < (int32_t)glyph->bitmap.rows; y++) {
        const int32_t row = ASCENT - glyph->bitmap_top + y;
        const uint8_t *bits = glyph->bitmap.buffer + y * glyph->bitmap.pitch;
        for (uint32_t x = 0; x < glyph->bitmap.width; x++) {
            if (row >= 0 && row < FAB_BITMAP_SIZE && left + x < FAB_BITMAP_SIZE &&
                (bits[x / 8] & 0x80 >> x % 8) != 0) {
                bitmap->rows[row] |= (uint16_t)(1U << (left + x));
            }
        }
    }
    return true;
}
