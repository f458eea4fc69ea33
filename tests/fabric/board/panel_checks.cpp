/* Keys, switches, LEDs and digits, through the accesses of Linux's gpio-altera. */
#include "checks.hpp"

#include <string>

namespace
{

constexpr uint32_t DATA = 0x0, DIRECTION = 0x4, MASK = 0x8, EDGES = 0xC;

std::string lit_segments(uint8_t pins)
{
    std::string lit;
    for (unsigned segment = 0; segment < 7; segment++) {
        if ((pins >> segment & 1) == 0) {
            lit += static_cast<char>('a' + segment);
        }
    }
    return lit;
}

} // namespace

START_TEST(keys_and_switches_are_debounced_and_interrupt_on_both_edges)
{
    Board &board = the_board();
    constexpr uint32_t KEY2 = 1 << 2, SW9 = 1 << 13;
    board.write(FAB_INPUTS_PAGE, MASK, KEY2);
    board.pins.KEY = 0xF ^ KEY2;
    board.pins.SW = 1 << 9;
    /* SW0 chatters for 3 ms, and settles where it was. */
    for (int bounce = 0; bounce < 10; bounce++) {
        board.pins.SW ^= 1;
        board.run(bounce % 2 == 0 ? 500e-6 : 100e-6);
    }
    ck_assert(board.run_until([&] { return board.interrupting(FAB_INPUTS_PAGE); }, 6e-3));
    ck_assert_uint_eq(board.read(FAB_INPUTS_PAGE, DATA), KEY2 | SW9);
    ck_assert_uint_eq(board.read(FAB_INPUTS_PAGE, EDGES), KEY2 | SW9);

    board.write(FAB_INPUTS_PAGE, EDGES, KEY2);
    ck_assert_uint_eq(board.read(FAB_INPUTS_PAGE, EDGES), SW9);
    ck_assert(!board.interrupting(FAB_INPUTS_PAGE));
    board.pins.KEY = 0xF;
    ck_assert(board.run_until([&] { return board.interrupting(FAB_INPUTS_PAGE); }, 9e-3));
    ck_assert_uint_eq(board.read(FAB_INPUTS_PAGE, DATA), SW9);
}
END_TEST

START_TEST(leds_and_digits_follow_their_lines)
{
    Board &board = the_board();
    board.write(FAB_LEDS_PAGE, DIRECTION, 0xFF);
    board.write(FAB_LEDS_PAGE, DATA, 0xFFFFFFA6);
    ck_assert_uint_eq(board.read(FAB_LEDS_PAGE, DATA), 0xA6);
    ck_assert_uint_eq(board.read(FAB_LEDS_PAGE, DIRECTION), 0xFF);
    ck_assert_uint_eq(board.pins.LEDR, 0xA6);

    const std::string shapes[16] = {"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                    "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    for (const uint32_t value : {0xFFFFFFU, 0x543210U, 0xBA9876U, 0x0FEDC1U}) {
        if (value != 0xFFFFFF) {
            board.write(FAB_DIGITS_PAGE, DATA, value);
        }
        ck_assert_uint_eq(board.read(FAB_DIGITS_PAGE, DATA), value);
        for (unsigned digit = 0; digit < 6; digit++) {
            ck_assert(lit_segments(board.pins.HEX[digit]) == shapes[value >> 4 * digit & 0xF]);
        }
    }
}
END_TEST

void add_panel_checks(TCase *tests)
{
    tcase_add_test(tests, keys_and_switches_are_debounced_and_interrupt_on_both_edges);
    tcase_add_test(tests, leds_and_digits_follow_their_lines);
}
