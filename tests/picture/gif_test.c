#include "picture/gif.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <gif_lib.h>
#include <stdlib.h>

enum { SIDE = 64, COUNT = SIDE * SIDE, FRAMES = 6, GRADIENT = 3 };

static uint32_t frames[FRAMES][COUNT];

/* 256 colours; two pixels changed; no change; a gradient; a part of that gradient; one colour. */
static void paint_frames(void)
{
    for (uint32_t i = 0; i < COUNT; i++) {
        frames[0][i] = frames[1][i] = fab_scramble(i % 256);
        frames[GRADIENT][i] = (i % SIDE * 4) << 16 | (i / SIDE * 4) << 8 | 77;
        frames[4][i] = i < 200 ? frames[GRADIENT][i] : 0;
        frames[5][i] = 0x123456;
    }
    frames[1][5 * SIDE + 3] = frames[1][9 * SIDE + 10] = frames[0][0];
    memcpy(frames[2], frames[1], sizeof frames[2]);
}

static void show(GifFileType *file, int frame, uint32_t *screen)
{
    GraphicsControlBlock control;
    ck_assert(DGifSavedExtensionToGCB(file, frame, &control));
    ck_assert_int_eq(control.DelayTime, 2 + frame);
    const GifImageDesc *area = &file->SavedImages[frame].ImageDesc;
    for (int i = 0; i < area->Width * area->Height; i++) {
        const int index = file->SavedImages[frame].RasterBits[i];
        const GifColorType colour = area->ColorMap->Colors[index];
        if (index != control.TransparentColor) {
            screen[(area->Top + i / area->Width) * SIDE + area->Left + i % area->Width] =
                (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
        }
    }
}

START_TEST(frames_play_back_exactly_unless_they_have_too_many_colours)
{
    struct fab_error error;
    const struct fab_path path = scratch_path("a.gif");
    FILE *stream = fopen(path.text, "wb");
    struct fab_gif *gif = fab_gif_open(stream, SIDE, SIDE, &error);
    paint_frames();
    for (int frame = 0; frame < FRAMES; frame++) {
        ck_assert_msg(fab_gif_add(gif, frames[frame], 2 + frame, &error), "%s", error.message);
    }
    fab_gif_close(gif);
    fclose(stream);

    GifFileType *file = DGifOpenFileName(path.text, NULL);
    ck_assert(file != NULL && DGifSlurp(file) == GIF_OK && file->ImageCount == FRAMES);
    ck_assert_int_eq(file->SavedImages[1].ImageDesc.Width, 8);
    ck_assert_int_eq(file->SavedImages[1].ImageDesc.Height, 5);
    uint32_t screen[COUNT] = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        int32_t worst = 0;
        show(file, frame, screen);
        for (int i = 0; i < COUNT * 3; i++) {
            const int shift = i % 3 * 8;
            worst = fab_max(worst, abs((int)(screen[i / 3] >> shift & 255) -
                                       (int)(frames[frame][i / 3] >> shift & 255)));
        }
        ck_assert_int_le(worst, frame == GRADIENT ? 16 : 0);
    }
    DGifCloseFile(file, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, frames_play_back_exactly_unless_they_have_too_many_colours);
}
