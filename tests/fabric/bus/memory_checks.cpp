/* The memory model keeps the rules that every reported clock count rests on. */
#include "checks.hpp"
#include "rtl/memory.hpp"

#include <csignal>
#include <set>

namespace
{

struct Rig {
    fab::Memory memory{test_window()};
    fab::Master master{"the test", 0, 16};

    void clock()
    {
        memory.clock({&master});
    }

    void ask(bool write, uint32_t address, uint8_t beats)
    {
        master.request = {!write, write, beats, 0x00F0, address, {0, 0, 0, 1, 2}};
        while (master.response.waitrequest) {
            clock();
        }
        clock();
        master.request = {};
    }

    /** Clocks from the request's to that of its first beat. */
    unsigned read_one(uint32_t address)
    {
        ask(false, address, 1);
        unsigned clocks = 1;
        for (; !master.response.readdatavalid; clocks++) {
            clock();
        }
        return clocks;
    }
};

} // namespace

START_TEST(all_ports_share_twelve_bytes_a_clock_less_the_stalls)
{
    constexpr unsigned CLOCKS = 2000000;
    fab::Memory memory(test_window());
    fab::Master wide("wide", 0, 16), narrow("narrow", 1, 8), writer("writer", 2, 8);
    const std::vector<fab::Master *> masters = {&wide, &narrow, &writer};
    wide.request = narrow.request = {true, false, 16, 0, 0, {}};
    writer.request = {false, true, 1, 0xFF, 0, {}};
    double beats[3] = {};
    unsigned stalls = 0, still = 0;
    for (unsigned i = 0; i < CLOCKS; i++) {
        memory.clock(masters);
        beats[0] += wide.response.readdatavalid;
        beats[1] += narrow.response.readdatavalid;
        beats[2] += !writer.response.waitrequest;
        still = wide.response.readdatavalid || narrow.response.readdatavalid ? 0 : still + 1;
        stalls += still == 300;
    }
    ck_assert_double_eq_tol(stalls, CLOCKS / 10000, 20);
    const double bytes = 16 * beats[0] + 8 * beats[1] + 8 * beats[2];
    ck_assert_double_eq_tol(bytes / (CLOCKS - 300 * stalls), 12, 0.01);
    ck_assert_double_eq_tol(beats[1] / beats[0], 1, 0.01);
    ck_assert_double_eq_tol(beats[2] / beats[0], 1, 0.01);
}
END_TEST

START_TEST(first_data_comes_after_14_to_54_clocks)
{
    Rig rig;
    std::set<unsigned> latencies;
    for (int i = 0; i < 2000; i++) {
        const unsigned clocks = rig.read_one(0);
        if (clocks < 300) {
            latencies.insert(clocks);
        }
    }
    ck_assert_uint_eq(*latencies.begin(), 14);
    ck_assert_uint_eq(*latencies.rbegin(), 54);
    ck_assert_uint_eq(latencies.size(), 41);
}
END_TEST

START_TEST(a_write_shows_only_once_a_later_read_returns)
{
    Rig rig;
    rig.ask(false, 64, 1);
    rig.ask(true, 64, 1);
    for (int i = 0; i < 1000; i++) {
        rig.clock();
    }
    ck_assert_uint_eq(test_window()[68], 0);
    rig.read_one(4096);
    ck_assert(test_window()[67] == 0 && test_window()[68] == 2);
    rig.master.expect_idle();
}
END_TEST

START_TEST(a_breach_of_the_protocol_is_fatal)
{
    Rig rig;
    switch (_i) {
    case 0:
        return rig.ask(false, 0, 0);
    case 1:
        return rig.ask(false, 0, 65);
    case 2:
        return rig.ask(false, 8, 1);
    case 3:
        return rig.ask(true, FAB_WINDOW_SIZE - 16, 2);
    case 4:
        rig.ask(true, 0, 2);
        return rig.ask(false, 0, 1);
    case 5:
        rig.ask(true, 0, 1);
        return rig.master.expect_idle();
    default:
        rig.master.request = {true, false, 1, 0, 0, {}};
        rig.clock();
        return rig.ask(false, 16, 1);
    }
}
END_TEST

void add_memory_checks(TCase *tests)
{
    tcase_add_test(tests, all_ports_share_twelve_bytes_a_clock_less_the_stalls);
    tcase_add_test(tests, first_data_comes_after_14_to_54_clocks);
    tcase_add_test(tests, a_write_shows_only_once_a_later_read_returns);
    tcase_add_loop_test_raise_signal(tests, a_breach_of_the_protocol_is_fatal, SIGABRT, 0, 7);
}
