/* Text from data, measured, wrapped and drawn. */
#include "draw/canvas.h"
#include "fuzz/fuzz.h"
#include "text/font.h"

#include <fabricade/text.h>
#include <stdlib.h>
#include <string.h>

static struct fab_canvas *canvas;

static void prepare(void)
{
    struct fab_error error;
    canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    fuzz_require(canvas != NULL && fab_text_prepare(&error), "%s", error.message);
    fuzz_seed_text("Mind the gap,\nand the\tcafé ← ♥ …");
    fuzz_seed_text("塔の上、「鍵」は一つ。 😀 e\xCC\x81");
}

static void try_input(const uint8_t *bytes, size_t size)
{
    char *text = memcpy(calloc(1, size + 1), bytes, size);
    const struct fab_text_style style = {.font = size % 5 == 0 ? FAB_FONT_SMALL : FAB_FONT_BODY,
                                         .outline = size % 2 * FAB_RGB(1),
                                         .wrap_width = (int32_t)(size % 97)};
    fab_canvas_begin(canvas, FAB_RGB(0));
    const struct fab_rect drawn = fab_draw_text(canvas, 0, 0, &style, "%s", text);
    const struct fab_rect measured = fab_measure_text(&style, text);
    fuzz_require(size > FAB_TEXT_LIMIT || memcmp(&drawn, &measured, sizeof drawn) == 0,
                 "the text is not drawn as it is measured");
    free(text);
}

const struct fuzz_target fuzz_text = {prepare, try_input, false};
