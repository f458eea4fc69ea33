/* What the bus's test files share. */
#ifndef BUS_CHECKS_HPP
#define BUS_CHECKS_HPP

#include "Vbus.h"

#include <check.h>

extern "C" {
#include "registers.h"
#include "support/suite.h"
}

/** The bench, out of reset. */
struct Bench {
    Bench();
    void clock();

    VerilatedContext context;
    Vbus pins;
};

/** A memory window of zeros. */
uint8_t *test_window();

void add_job_checks(TCase *tests);
void add_memory_checks(TCase *tests);
void add_port_checks(TCase *tests);

#endif
