/* What the board's test files share. Check runs each test in a process of its own. */
#ifndef BOARD_CHECKS_HPP
#define BOARD_CHECKS_HPP

#include "board.hpp"

#include <check.h>

extern "C" {
#include "registers.h"
#include "support/suite.h"
}

/** The board, freshly powered up on first use, and its memory window. */
Board &the_board();
uint32_t *window_words(uint32_t offset);

/** Check logs every assertion that it passes, which is too slow for one on each clock. */
#define assert_quietly(condition, ...)                                                             \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg(__VA_ARGS__);                                                             \
        }                                                                                          \
    } while (0)

void add_audio_checks(TCase *tests);
void add_bus_checks(TCase *tests);
void add_panel_checks(TCase *tests);
void add_ps2_checks(TCase *tests);
void add_video_checks(TCase *tests);

#endif
