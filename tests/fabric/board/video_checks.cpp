/* Scan-out at the pins, against VESA's 640x480 at 60 Hz. */
#include "checks.hpp"

#include <algorithm>

namespace
{

constexpr unsigned WIDTH = 640, HEIGHT = 480;
constexpr unsigned LINE = 800, HSYNC = 96, BACK_PORCH = 48;
constexpr unsigned LINES = 525, VSYNC_LINES = 2, BACK_PORCH_LINES = 33;
constexpr double LINE_SECONDS = LINE / 25.175e6;
constexpr uint32_t FIRST_BUFFER = 0x100, SECOND_BUFFER = 0x200000;

/* Takes the pins as the DAC does, and holds each to where the syncs say that the beam is. */
class Monitor
{
  public:
    explicit Monitor(Board &board) : board_(board)
    {
        board.watcher = [this] { watch(); };
    }

    std::vector<uint32_t> pixels;
    std::vector<double> vsync_times;

    void run_to_pixel(size_t count)
    {
        ck_assert(board_.run_until([&] { return pixels.size() >= count; }, 0.02));
    }

  private:
    void watch()
    {
        const Vboard &pins = board_.pins;
        const uint32_t colour = pins.VGA_R << 16 | pins.VGA_G << 8 | pins.VGA_B;
        if (pins.VGA_CLK && !clock_was_) {
            assert_quietly(colour == colour_was_, "the colour changed on the DAC's clock edge");
            take(pins, colour);
        }
        clock_was_ = pins.VGA_CLK;
        colour_was_ = colour;
    }

    void take(const Vboard &pins, uint32_t colour)
    {
        if (vsync_times.empty() && pins.VGA_VS) {
            return;
        }
        const unsigned x = time_ % LINE;
        const unsigned y = time_ / LINE % LINES;
        time_++;
        if (x == 0 && y == 0) {
            vsync_times.push_back(board_.now());
        }
        const bool visible =
            x - (HSYNC + BACK_PORCH) < WIDTH && y - (VSYNC_LINES + BACK_PORCH_LINES) < HEIGHT;
        assert_quietly(pins.VGA_HS == (x >= HSYNC) && pins.VGA_VS == (y >= VSYNC_LINES) &&
                           pins.VGA_BLANK_N == visible && !pins.VGA_SYNC_N &&
                           (visible || colour == 0),
                       "wrong pins %u pixels and %u lines after the syncs began", x, y);
        if (visible) {
            pixels.push_back(colour);
        }
    }

    Board &board_;
    unsigned time_ = 0;
    bool clock_was_ = true;
    uint32_t colour_was_ = 0;
};

/* No pixel is black, and the unused byte is not 0. */
std::vector<uint32_t> paint(uint32_t buffer)
{
    std::mt19937 random(buffer);
    std::vector<uint32_t> colours(WIDTH * HEIGHT);
    for (size_t i = 0; i < colours.size(); i++) {
        window_words(buffer)[i] = static_cast<uint32_t>(random()) | 1;
        colours[i] = window_words(buffer)[i] & 0xFFFFFF;
    }
    return colours;
}

void show(Board &board, uint32_t buffer, uint32_t sequence)
{
    board.write(FAB_VIDEO_PAGE, FAB_VIDEO_ENABLE, 1);
    board.write(FAB_VIDEO_PAGE, FAB_VIDEO_BUFFER, buffer);
    board.write(FAB_VIDEO_PAGE, FAB_VIDEO_FLIP, sequence);
}

} // namespace

START_TEST(a_frame_reaches_the_pins_whole_and_a_flip_waits_for_the_blank)
{
    Board &board = the_board();
    Monitor monitor(board);
    const std::vector<uint32_t> first = paint(FIRST_BUFFER);
    const std::vector<uint32_t> second = paint(SECOND_BUFFER);
    show(board, FIRST_BUFFER, 1);
    monitor.run_to_pixel(100 * WIDTH);
    show(board, SECOND_BUFFER, 2);
    monitor.run_to_pixel(HEIGHT * WIDTH - 20);
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_FLIP_DONE), 1);
    ck_assert_uint_eq(board.interrupts[FAB_VIDEO_PAGE], 1);

    ck_assert(board.run_until([&] { return board.interrupting(FAB_VIDEO_PAGE); }, LINE_SECONDS));
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_FLIP_DONE), 2);
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_VBLANKS), 2);
    monitor.run_to_pixel((HEIGHT + 4) * WIDTH);

    ck_assert(std::equal(first.begin(), first.end(), monitor.pixels.begin()));
    ck_assert(
        std::equal(monitor.pixels.begin() + HEIGHT * WIDTH, monitor.pixels.end(), second.begin()));
    ck_assert_double_eq_tol(1 / (monitor.vsync_times[1] - monitor.vsync_times[0]), 59.94, 0.01);
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_UNDERRUNS), 0);
    ck_assert_uint_ge(board.shortest_interrupt, 8);
}
END_TEST

START_TEST(late_pixels_are_black_and_counted_and_the_rest_stay_in_place)
{
    Board &board = the_board();
    Monitor monitor(board);
    const std::vector<uint32_t> picture = paint(FIRST_BUFFER);
    show(board, FIRST_BUFFER, 1);
    monitor.run_to_pixel(2 * WIDTH);
    board.memory.stall(3000);
    monitor.run_to_pixel(5 * WIDTH);
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_UNDERRUNS), 0);

    board.memory.stall(15000);
    monitor.run_to_pixel(16 * WIDTH);
    unsigned spoilt_lines = 0;
    for (unsigned y = 0; y < 16; y++) {
        bool spoilt = false;
        for (unsigned i = y * WIDTH; i < (y + 1) * WIDTH; i++) {
            assert_quietly(monitor.pixels[i] == picture[i] || (monitor.pixels[i] == 0 && y < 12),
                           "pixel %u of line %u is wrong", i % WIDTH, y);
            spoilt |= monitor.pixels[i] == 0;
        }
        spoilt_lines += spoilt;
    }
    ck_assert_uint_ge(spoilt_lines, 3);
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_UNDERRUNS), spoilt_lines);
}
END_TEST

START_TEST(when_disabled_it_shows_black_and_reads_nothing)
{
    Board &board = the_board();
    Monitor monitor(board);
    paint(FIRST_BUFFER);
    show(board, FIRST_BUFFER, 1);
    monitor.run_to_pixel(WIDTH + 100);
    board.write(FAB_VIDEO_PAGE, FAB_VIDEO_ENABLE, 0);
    monitor.run_to_pixel(2 * WIDTH);
    ck_assert(!board.run_until([&] { return board.ports[1].request.read; }, 4 * LINE_SECONDS));
    ck_assert(std::all_of(monitor.pixels.begin() + 2 * WIDTH, monitor.pixels.end(),
                          [](uint32_t colour) { return colour == 0; }));
    ck_assert_uint_eq(board.read(FAB_VIDEO_PAGE, FAB_VIDEO_UNDERRUNS), 0);
}
END_TEST

void add_video_checks(TCase *tests)
{
    tcase_add_test(tests, a_frame_reaches_the_pins_whole_and_a_flip_waits_for_the_blank);
    tcase_add_test(tests, late_pixels_are_black_and_counted_and_the_rest_stay_in_place);
    tcase_add_test(tests, when_disabled_it_shows_black_and_reads_nothing);
}
