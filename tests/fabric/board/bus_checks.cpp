/* The register bridge and the resets. */
#include "checks.hpp"

START_TEST(every_block_names_itself)
{
    Board &board = the_board();
    const std::pair<unsigned, uint32_t> blocks[] = {
        {FAB_SYSTEM_PAGE, FAB_SYSTEM_CORE_ID}, {FAB_VIDEO_PAGE, FAB_VIDEO_CORE_ID},
        {FAB_AUDIO_PAGE, FAB_AUDIO_CORE_ID},   {FAB_DRAW_PAGE, FAB_DRAW_CORE_ID},
        {FAB_LIFE_PAGE, FAB_LIFE_CORE_ID},     {FAB_QLEARN_PAGE, FAB_QLEARN_CORE_ID}};
    for (const auto &[page, id] : blocks) {
        const std::vector<uint32_t> words = board.read_burst(page * 4096, 2);
        ck_assert_uint_eq(words[0], id);
        ck_assert_uint_eq(words[1], FAB_MAP_HASH);
    }
    ck_assert_uint_eq(board.read(FAB_SYSTEM_PAGE, FAB_SYSTEM_CLOCK_HZ), board.pins.core_hz);
    ck_assert_uint_eq(board.read(FAB_SYSTEM_PAGE, FAB_SYSTEM_CORES), (2U << FAB_PS2B_PAGE) - 1);
}
END_TEST

START_TEST(bursts_reach_successive_registers)
{
    Board &board = the_board();
    const uint32_t first = FAB_AUDIO_PAGE * 4096 + FAB_AUDIO_RING_FRAMES;
    const std::vector<uint32_t> words = {1024, 128, 0xCAFEF00D};
    board.write_burst(first, words);
    ck_assert(board.read_burst(first, 3) == words);
    ck_assert(board.read_burst(first, 16, Board::FIXED) == std::vector<uint32_t>(16, 1024));

    board.write_burst(first, {0xFFFFFFFF}, 0x3);
    ck_assert_uint_eq(board.read_burst(first, 1)[0], 1024);
}
END_TEST

START_TEST(empty_pages_read_as_zero_and_alias_nothing)
{
    Board &board = the_board();
    for (unsigned page = FAB_PS2B_PAGE + 1; page < 512; page++) {
        board.write(page, FAB_VIDEO_BUFFER, 0xFFFFFF00);
        ck_assert(board.read_burst(page * 4096, 4) == std::vector<uint32_t>(4, 0));
    }
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_BUFFER), 0);
}
END_TEST

START_TEST(an_hps_reset_drains_the_ports_and_the_bridge_still_answers)
{
    Board &board = the_board();
    for (int round = 0; round < 2; round++) {
        board.write(FAB_VIDEO_PAGE, FAB_VIDEO_ENABLE, 1);
        ck_assert(board.run_until([&] { return board.ports[1].response.readdatavalid; }, 2e-3));
        board.memory.stall(2000);
        board.pins.hps_reset = 1;
        board.run(0.1e-6);
        board.pins.hps_reset = 0;

        board.run(10e-6);
        board.write(FAB_VIDEO_PAGE, FAB_VIDEO_BUFFER, 256);
        ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_ID), FAB_VIDEO_CORE_ID);
        ck_assert_msg(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_BUFFER) == 0,
                      "the reset ended with reads still in flight");

        board.run(30e-6);
        board.ports[1].expect_idle();
        ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_ENABLE), 0);
    }
}
END_TEST

void add_bus_checks(TCase *tests)
{
    tcase_add_test(tests, every_block_names_itself);
    tcase_add_test(tests, bursts_reach_successive_registers);
    tcase_add_test(tests, empty_pages_read_as_zero_and_alias_nothing);
    tcase_add_test(tests, an_hps_reset_drains_the_ports_and_the_bridge_still_answers);
}
