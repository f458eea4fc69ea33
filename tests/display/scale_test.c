#include "display/card.h"
#include "display/scale.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

static const struct {
    int32_t width, height, scale;
} screens[] = {{640, 480, 1},   {1366, 768, 1},  {1920, 1080, 2}, {2560, 1441, 3},
               {3840, 2160, 4}, {3201, 2400, 5}, {601, 1024, 1},  {720, 400, 1}};

START_TEST(each_pixel_is_the_pictures_or_is_left_alone)
{
    static uint32_t picture[FAB_SCREEN_HEIGHT][FAB_SCREEN_WIDTH];
    for (uint32_t i = 0; i < FAB_SCREEN_HEIGHT * FAB_SCREEN_WIDTH; i++) {
        picture[i / FAB_SCREEN_WIDTH][i % FAB_SCREEN_WIDTH] = i + 1;
    }
    const int32_t scale = screens[_i].scale;
    struct fab_surface screen = {NULL, screens[_i].width, screens[_i].height,
                                 screens[_i].width + 3};
    screen.pixels = calloc((size_t)screen.stride * screen.height, sizeof *screen.pixels);
    fab_scale_picture(picture[0], &screen);

    int32_t wrong = 0;
    for (int32_t y = 0; y < screen.height; y++) {
        const int32_t row = fab_floor_div(y - (screen.height - 480 * scale) / 2, scale);
        for (int32_t x = 0; x < screen.stride; x++) {
            const int32_t column = fab_floor_div(x - (screen.width - 640 * scale) / 2, scale);
            const bool inside =
                x < screen.width && column >= 0 && column < 640 && row >= 0 && row < 480;
            wrong += screen.pixels[y * screen.stride + x] != (inside ? picture[row][column] : 0);
        }
    }
    free(screen.pixels);
    ck_assert_int_eq(wrong, 0);
}
END_TEST

START_TEST(the_mode_is_the_monitors_own_size_near_60_hz)
{
    const drmModeModeInfo modes[] = {
        {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 144},
        {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 60, .flags = DRM_MODE_FLAG_INTERLACE},
        {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 59},
        {.hdisplay = 640, .vdisplay = 480, .vrefresh = 60},
    };
    ck_assert_ptr_eq(fab_choose_mode(modes, FAB_COUNT(modes)), &modes[2]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_pixel_is_the_pictures_or_is_left_alone, 0, FAB_COUNT(screens));
    tcase_add_test(tests, the_mode_is_the_monitors_own_size_near_60_hz);
}
