/* The audio core, as the codec hears it. */
#include "checks.hpp"
#include "codec.hpp"

#include <algorithm>
#include <map>

namespace
{

constexpr uint32_t RING_FRAMES = 256, PERIOD_FRAMES = 64;
constexpr double FRAME_SECONDS = 1 / 48e3;

bool run_until_codec_is(Board &board, uint32_t state)
{
    return board.run_until([&] { return board.read(FAB_AUDIO_PAGE, FAB_AUDIO_CODEC) == state; },
                           5e-3);
}

void assert_set_up(const std::vector<Codec::Write> &writes)
{
    enum {
        LEFT_OUT = 2,
        RIGHT_OUT,
        ANALOGUE,
        DIGITAL,
        POWER,
        FORMAT,
        SAMPLING,
        ACTIVE,
        RESET = 15
    };
    enum { DAC_OFF = 0x08, OUTPUTS_OFF = 0x10, CHIP_OFF = 0x80 };
    ck_assert_uint_eq(writes.at(0).address, RESET);
    std::map<unsigned, unsigned> registers = {{POWER, 0x9F}, {ACTIVE, 0}};
    for (const Codec::Write &write : writes) {
        ck_assert_msg((registers[POWER] & OUTPUTS_OFF) != 0, "the outputs must come on last");
        ck_assert_msg(registers[ACTIVE] == 0 || write.address == POWER,
                      "settings must come before the interface is active");
        registers[write.address] = write.value;
    }
    ck_assert_uint_eq(registers.at(POWER) & (DAC_OFF | OUTPUTS_OFF | CHIP_OFF), 0);
    ck_assert_uint_eq(registers.at(LEFT_OUT) & 0x7F, 0x79); /* 0 dB */
    ck_assert_uint_eq(registers.at(RIGHT_OUT) & 0x7F, 0x79);
    ck_assert_uint_eq(registers.at(ANALOGUE) & 0x38, 0x10); /* the DAC; no bypass or side tone */
    ck_assert_uint_eq(registers.at(DIGITAL) & 0x0E, 0);     /* no mute or de-emphasis */
    ck_assert_uint_eq(registers.at(FORMAT), 0x02);          /* I2S, 16 bits, slave */
    ck_assert_uint_eq(registers.at(SAMPLING), 0);           /* 48 kHz from 12.288 MHz */
    ck_assert_uint_eq(registers.at(ACTIVE), 1);
}

std::vector<uint32_t> without_silent_ends(std::vector<uint32_t> frames)
{
    const auto sounds = [](uint32_t frame) { return frame != 0; };
    frames.erase(std::find_if(frames.rbegin(), frames.rend(), sounds).base(), frames.end());
    frames.erase(frames.begin(), std::find_if(frames.begin(), frames.end(), sounds));
    return frames;
}

/* Adds frames to the ring, as the driver does. */
void feed(Board &board, std::vector<uint32_t> &sent, size_t count)
{
    static std::mt19937 random;
    for (size_t i = 0; i < count; i++) {
        const uint32_t frame = static_cast<uint32_t>(random()) | 0x100;
        window_words(FAB_AUDIO_REGION_OFFSET)[sent.size() % RING_FRAMES] = frame;
        sent.push_back(frame);
    }
    board.write(FAB_AUDIO_PAGE, FAB_AUDIO_HEAD, static_cast<uint32_t>(sent.size()));
}

void start(Board &board, uint32_t run)
{
    board.write(FAB_AUDIO_PAGE, FAB_AUDIO_RING_FRAMES, RING_FRAMES);
    board.write(FAB_AUDIO_PAGE, FAB_AUDIO_PERIOD_FRAMES, PERIOD_FRAMES);
    board.write(FAB_AUDIO_PAGE, FAB_AUDIO_RUN, run);
    ck_assert(board.run_until([&] { return board.read(FAB_AUDIO_PAGE, FAB_AUDIO_RUNNING) == run; },
                              10e-6));
}

} // namespace

START_TEST(the_codec_is_set_up_once_it_answers)
{
    Board &board = the_board();
    Codec codec(board);
    codec.on_the_bus = false;
    ck_assert_uint_eq(board.read(FAB_AUDIO_PAGE, FAB_AUDIO_CODEC), 0);
    ck_assert(run_until_codec_is(board, 2));
    codec.on_the_bus = true;
    ck_assert(run_until_codec_is(board, 1));
    board.run(400e-6);
    assert_set_up(codec.writes);
    ck_assert(board.pins.scl && board.pins.sda);
}
END_TEST

START_TEST(the_ring_plays_in_order_beside_scan_out_and_stops_at_its_head)
{
    Board &board = the_board();
    Codec codec(board);
    board.write(FAB_VIDEO_PAGE, FAB_VIDEO_ENABLE, 1);
    std::vector<uint32_t> sent;
    feed(board, sent, RING_FRAMES);
    start(board, 1);
    ck_assert(board.run_until([&] { return board.interrupting(FAB_AUDIO_PAGE); }, 2e-3));
    ck_assert_uint_eq(board.read(FAB_AUDIO_PAGE, FAB_AUDIO_TAIL), PERIOD_FRAMES);
    feed(board, sent, 21);
    board.run((RING_FRAMES - PERIOD_FRAMES + 21 + 20) * FRAME_SECONDS);

    ck_assert(without_silent_ends(codec.frames) == sent);
    ck_assert_uint_eq(codec.frames.back(), 0);
    ck_assert_uint_eq(board.read(FAB_AUDIO_PAGE, FAB_AUDIO_TAIL), sent.size());
    ck_assert_uint_eq(board.interrupts[FAB_AUDIO_PAGE], sent.size() / PERIOD_FRAMES);
    ck_assert_double_eq_tol(200 / (codec.frame_times[201] - codec.frame_times[1]), 48000, 1);
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_UNDERRUNS), 0);
    assert_set_up(codec.writes);
}
END_TEST

START_TEST(a_stop_is_silent_and_a_new_run_starts_from_the_top)
{
    Board &board = the_board();
    Codec codec(board);
    std::vector<uint32_t> sent;
    feed(board, sent, RING_FRAMES);
    start(board, 1);
    board.run(5 * FRAME_SECONDS);
    start(board, 0);
    board.run(20 * FRAME_SECONDS);
    sent.resize(board.read(FAB_AUDIO_PAGE, FAB_AUDIO_TAIL));
    ck_assert_uint_lt(sent.size(), 20);
    ck_assert(without_silent_ends(codec.frames) == sent);

    codec.frames.clear();
    sent.clear();
    feed(board, sent, 3);
    start(board, 2);
    board.run(6 * FRAME_SECONDS);
    ck_assert(without_silent_ends(codec.frames) == sent);
}
END_TEST

void add_audio_checks(TCase *tests)
{
    tcase_add_test(tests, the_codec_is_set_up_once_it_answers);
    tcase_add_test(tests, the_ring_plays_in_order_beside_scan_out_and_stops_at_its_head);
    tcase_add_test(tests, a_stop_is_silent_and_a_new_run_starts_from_the_top);
}
