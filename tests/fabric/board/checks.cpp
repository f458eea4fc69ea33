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
