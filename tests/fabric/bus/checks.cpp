#include "checks.hpp"

Bench::Bench() : pins((context.threads(1), &context))
{
    pins.mem_waitrequest_i = 1;
    for (int i = 0; i < 4; i++) {
        pins.rst_ni = i >= 2;
        clock();
    }
}

void Bench::clock()
{
    pins.clk_i = 0;
    pins.eval();
    pins.clk_i = 1;
    pins.eval();
}

uint8_t *test_window()
{
    static uint8_t window[FAB_WINDOW_SIZE];
    return window;
}

void add_tests(TCase *tests)
{
    add_job_checks(tests);
    add_memory_checks(tests);
    add_port_checks(tests);
}
