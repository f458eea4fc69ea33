/* The job registers, with the test playing the core and its guard. */
#include "checks.hpp"

namespace
{

struct Job : Bench {
    unsigned starts = 0, interrupts = 0;

    void run(unsigned clocks)
    {
        for (unsigned i = 0; i < clocks; i++) {
            clock();
            starts += pins.start_o;
            interrupts += pins.irq_o;
        }
    }

    void pulse(uint8_t &pin)
    {
        pin = 1;
        run(1);
        pin = 0;
        run(5);
    }

    uint32_t read(uint16_t offset)
    {
        pins.reg_addr_i = offset;
        run(1);
        return pins.reg_rdata_o;
    }

    void write(uint16_t offset, uint32_t value)
    {
        pins.reg_addr_i = offset;
        pins.reg_wdata_i = value;
        pulse(pins.reg_write_i);
    }

    void finish(uint8_t status)
    {
        pins.status_i = status;
        pulse(pins.done_i);
        pulse(pins.drained_i);
    }
};

} // namespace

START_TEST(a_job_is_done_only_once_its_port_has_drained)
{
    Job job;
    job.write(FAB_JOB_START, 7);
    job.run(1000);
    job.pins.status_i = 3;
    job.pulse(job.pins.done_i);
    ck_assert(job.pins.drain_o && job.pins.busy_o && job.interrupts == 0);
    ck_assert_uint_eq(job.read(FAB_JOB_DONE), 0);

    job.pulse(job.pins.drained_i);
    ck_assert(!job.pins.drain_o && !job.pins.busy_o && job.interrupts == 1 && job.starts == 1);
    ck_assert_uint_eq(job.read(FAB_JOB_DONE), 7);
    ck_assert_uint_eq(job.read(FAB_JOB_STATUS), 3);
    ck_assert_uint_eq(job.read(FAB_JOB_CLOCKS_LOW), 1011);
}
END_TEST

START_TEST(a_start_during_a_job_waits_its_turn_and_a_fault_stays_with_its_job)
{
    Job job;
    job.write(FAB_JOB_START, 1);
    job.write(FAB_JOB_START, 2);
    job.pulse(job.pins.fault_i);
    ck_assert_uint_eq(job.starts, 1);
    job.finish(0);
    ck_assert_uint_eq(job.read(FAB_JOB_DONE), 1);
    ck_assert_uint_eq(job.read(FAB_JOB_STATUS), FAB_JOB_BAD_BURST);
    job.finish(0);
    ck_assert_uint_eq(job.read(FAB_JOB_DONE), 2);
    ck_assert_uint_eq(job.read(FAB_JOB_STATUS), 0);
    ck_assert_uint_eq(job.starts, 2);
}
END_TEST

START_TEST(a_reset_drops_the_job_but_waits_for_the_port)
{
    Job job;
    job.write(FAB_JOB_START, 1);
    job.write(FAB_JOB_START, 2);
    job.write(FAB_JOB_RESET, 9);
    ck_assert(job.pins.drain_o && !job.pins.core_rst_no);
    ck_assert_uint_eq(job.read(FAB_JOB_RESET_DONE), 0);

    job.pulse(job.pins.drained_i);
    ck_assert(job.pins.core_rst_no && !job.pins.busy_o && job.interrupts == 1 && job.starts == 1);
    ck_assert_uint_eq(job.read(FAB_JOB_RESET_DONE), 9);
    ck_assert_uint_eq(job.read(FAB_JOB_DONE), 2);
}
END_TEST

void add_job_checks(TCase *tests)
{
    tcase_add_test(tests, a_job_is_done_only_once_its_port_has_drained);
    tcase_add_test(tests, a_start_during_a_job_waits_its_turn_and_a_fault_stays_with_its_job);
    tcase_add_test(tests, a_reset_drops_the_job_but_waits_for_the_port);
}
