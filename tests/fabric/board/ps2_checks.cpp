/* Both PS/2 channels, between a device on the wires and the accesses of Linux's altera_ps2. */
#include "checks.hpp"

namespace
{

constexpr uint32_t DATA = 0, CONTROL = 4;
constexpr uint8_t IDENTIFY = 0xF2, ACKNOWLEDGE = 0xFA, RESEND = 0xFE;
constexpr unsigned KEYBOARD_LED = 1 << 9, MOUSE_LED = 1 << 8;
/* Devices clock at 10 to 16.7 kHz. */
constexpr double FASTEST_HALF_BIT = 30e-6, SLOWEST_HALF_BIT = 50e-6;

using Bytes = std::vector<uint8_t>;

class Device
{
  public:
    Device(unsigned channel, double half_bit)
        : page(FAB_PS2A_PAGE + channel), channel_(channel), half_bit_(half_bit)
    {
    }

    const unsigned page;

    bool clock() const
    {
        return (board_.pins.ps2_clock >> channel_ & 1) != 0;
    }

    bool data() const
    {
        return (board_.pins.ps2_data >> channel_ & 1) != 0;
    }

    /** Data changes 5 us before the clock falls, the least that the protocol allows. */
    void send(uint8_t byte, bool good_parity = true, unsigned bits = 11)
    {
        ck_assert_msg(clock() && data(), "the host holds the line");
        const unsigned frame = 1U << 10 | (__builtin_parity(byte) != good_parity) << 9 | byte << 1;
        for (unsigned bit = 0; bit < bits; bit++) {
            pull(board_.pins.device_pulls_data, (frame >> bit & 1) == 0);
            board_.run(5e-6);
            pulse_clock();
            board_.run(half_bit_ - 5e-6);
        }
        pull(board_.pins.device_pulls_data, false);
        board_.run(1e-6);
    }

    uint8_t receive()
    {
        ck_assert(board_.run_until([&] { return !clock(); }, 100e-6));
        const double inhibited = board_.now();
        ck_assert(board_.run_until([&] { return clock(); }, 1e-3));
        ck_assert_double_ge(board_.now() - inhibited, 100e-6);
        ck_assert_msg(!data(), "there is no start bit");
        unsigned frame = 0;
        for (unsigned bit = 0; bit < 11; bit++) {
            pull(board_.pins.device_pulls_data, bit == 10);
            board_.run(half_bit_);
            pulse_clock();
            frame |= unsigned{data()} << bit;
        }
        pull(board_.pins.device_pulls_data, false);
        board_.run(half_bit_);
        ck_assert_msg(__builtin_parity(frame & 0x1FF) == 1, "the parity is even");
        ck_assert_msg((frame >> 9 & 1) != 0, "there is no stop bit");
        return static_cast<uint8_t>(frame);
    }

    /** What the driver's interrupt handler would take. */
    Bytes drain()
    {
        Bytes bytes;
        for (uint32_t word; (word = board_.read(page, DATA)) >> 16 != 0;) {
            bytes.push_back(static_cast<uint8_t>(word));
        }
        return bytes;
    }

    void identify_as(const Bytes &id)
    {
        board_.write(page, DATA, IDENTIFY);
        ck_assert_uint_eq(receive(), IDENTIFY);
        send(ACKNOWLEDGE);
        for (const uint8_t byte : id) {
            send(byte);
        }
        ck_assert_uint_eq(drain().size(), 1 + id.size());
    }

  private:
    void pull(uint8_t &lines, bool low) const
    {
        lines = static_cast<uint8_t>((lines & ~(1U << channel_)) | unsigned{low} << channel_);
    }

    void pulse_clock()
    {
        pull(board_.pins.device_pulls_clock, true);
        board_.run(half_bit_);
        pull(board_.pins.device_pulls_clock, false);
    }

    Board &board_ = the_board();
    unsigned channel_;
    double half_bit_;
};

} // namespace

START_TEST(bytes_go_both_ways)
{
    Board &board = the_board();
    Device device(_i, _i == 0 ? SLOWEST_HALF_BIT : FASTEST_HALF_BIT);
    device.send(0xAA);
    ck_assert(!board.interrupting(device.page));
    /* Linux opens an empty channel and closes it again, yet must hear a device that comes later. */
    board.write(device.page, CONTROL, 1);
    board.write(device.page, CONTROL, 0);
    device.send(0x01);
    ck_assert_uint_eq(board.pins.irq, 1U << device.page);
    ck_assert_uint_eq(board.read(device.page, DATA) & 0xFFFF00FF, 0x200AA);
    ck_assert(board.interrupting(device.page));
    ck_assert(device.drain() == Bytes{0x01});
    ck_assert(!board.interrupting(device.page));

    board.write(device.page, DATA, 0xED ^ _i);
    ck_assert_uint_eq(device.receive(), 0xED ^ _i);
    ck_assert(device.drain().empty());
}
END_TEST

START_TEST(the_leds_show_what_is_plugged_in_and_only_a_keyboard_is_asked_to_repeat)
{
    Board &board = the_board();
    Device first(0, FASTEST_HALF_BIT);
    Device second(1, FASTEST_HALF_BIT);
    first.identify_as({0x00});
    ck_assert_uint_eq(board.pins.LEDR, MOUSE_LED);
    first.send(0x08, false);
    ck_assert(first.clock() && first.drain().empty());

    second.identify_as({0xAB, 0x83});
    ck_assert_uint_eq(board.pins.LEDR, MOUSE_LED | KEYBOARD_LED);
    second.send(0xF0, false);
    /* The request began as that byte ended. */
    ck_assert_uint_eq(second.receive(), RESEND);
    second.send(0xF0);
    ck_assert(second.drain() == Bytes{0xF0});

    /* The mouse is pulled in mid-byte, and a keyboard takes its place. */
    first.send(0x08, true, 5);
    board.run(600e-6);
    first.identify_as({0xAB});
    ck_assert_uint_eq(board.pins.LEDR, KEYBOARD_LED);
}
END_TEST

START_TEST(a_byte_that_nobody_takes_is_given_up)
{
    Board &board = the_board();
    Device device(0, FASTEST_HALF_BIT);
    device.identify_as({0x03});
    ck_assert_uint_eq(board.pins.LEDR, MOUSE_LED);
    board.write(device.page, DATA, IDENTIFY);
    ck_assert(board.run_until([&] { return !device.data(); }, 1e-3));
    ck_assert_msg(!board.run_until([&] { return device.data(); }, 15e-3), "a device has 15 ms");
    ck_assert(board.run_until([&] { return device.data() && board.pins.LEDR == 0; }, 2e-3));
}
END_TEST

START_TEST(a_full_queue_holds_the_device_off)
{
    Board &board = the_board();
    /* Faster than any real device, to save time. */
    Device device(1, 10e-6);
    Bytes sent;
    while (device.clock()) {
        ck_assert_uint_lt(sent.size(), 64);
        sent.push_back(static_cast<uint8_t>(37 * sent.size()));
        device.send(sent.back());
        board.run(10e-6);
    }
    ck_assert_uint_ge(sent.size(), 16);
    ck_assert(device.drain() == sent);
    ck_assert(device.clock());
}
END_TEST

void add_ps2_checks(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_go_both_ways, 0, 2);
    tcase_add_test(tests, the_leds_show_what_is_plugged_in_and_only_a_keyboard_is_asked_to_repeat);
    tcase_add_test(tests, a_byte_that_nobody_takes_is_given_up);
    tcase_add_test(tests, a_full_queue_holds_the_device_off);
}
