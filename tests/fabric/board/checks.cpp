#include "checks.hpp"

uint32_t *window_words(uint32_t offset)
{
    static uint32_t window[FAB_WINDOW_SIZE / 4];
    return &window[offset / 4];
}

Board &the_board()
{
    static Board *const board = new Board(reinterpret_cast<uint8_t *>(window_words(0)));
    return *board;
}

void add_tests(TCase *tests)
{
    add_bus_checks(tests);
    add_video_checks(tests);
    add_audio_checks(tests);
    add_ps2_checks(tests);
    add_panel_checks(tests);
}
