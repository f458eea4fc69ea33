/* Linked round a game for tests/bench/arm.sh. At the end it prints a line a frame: the process's
 * CPU time in nanoseconds, its register accesses, its peak resident KiB, and the CPU time of the
 * game's own thread. The first line covers the process's start as well. */
#include "console/console.h"
#include "device/port.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { MOST_FRAMES = 20000 };

/* The linker's --wrap needs these names. */
__typeof__(fab_uio_port_open) real_open __asm__("__real_fab_uio_port_open");
__typeof__(fab_uio_port_open) counting_open __asm__("__wrap_fab_uio_port_open");
__typeof__(fab_console_end_frame) real_end_frame __asm__("__real_fab_console_end_frame");
__typeof__(fab_console_end_frame) timed_end_frame __asm__("__wrap_fab_console_end_frame");

static struct fab_port uio; /* every core has the same functions */
static uint32_t accesses;
static struct {
    int64_t nanoseconds, own_nanoseconds;
    uint32_t accesses;
} frames[1 + MOST_FRAMES]; /* so far, at the start and after each frame */
static size_t frame_count;

static uint32_t count_read(struct fab_port *port, uint32_t offset)
{
    accesses++;
    return uio.read(port, offset);
}

static void count_write(struct fab_port *port, uint32_t offset, uint32_t value)
{
    accesses++;
    uio.write(port, offset, value);
}

static void count_ring(struct fab_port *port, uint32_t offset, uint32_t value)
{
    accesses++;
    uio.ring(port, offset, value);
}

/* A wait looks once, and once more after the interrupt. One left over from a job that needed no
 * wait makes a third. */
static bool count_await(struct fab_port *port, uint32_t offset, uint32_t value, uint64_t limit)
{
    accesses += 3;
    return uio.await(port, offset, value, limit);
}

struct fab_port *counting_open(const struct fab_core *core, struct fab_error *error)
{
    struct fab_port *port = real_open(core, error);
    if (port != NULL) {
        uio = *port;
        *port = (struct fab_port){uio.window, count_read,  count_write,
                                  count_ring, count_await, uio.close};
    }
    return port;
}

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

void timed_end_frame(struct fab_console *console, uint32_t score, uint8_t leds)
{
    real_end_frame(console, score, leds);
    if (frame_count < MOST_FRAMES) {
        frames[++frame_count].nanoseconds = read_clock(CLOCK_PROCESS_CPUTIME_ID);
        frames[frame_count].own_nanoseconds = read_clock(CLOCK_THREAD_CPUTIME_ID);
        frames[frame_count].accesses = accesses;
    }
}

__attribute__((destructor)) static void report(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    for (size_t i = 1; i <= frame_count; i++) {
        printf("%lld %u %ld %lld\n", (long long)(frames[i].nanoseconds - frames[i - 1].nanoseconds),
               frames[i].accesses - frames[i - 1].accesses, usage.ru_maxrss,
               (long long)(frames[i].own_nanoseconds - frames[i - 1].own_nanoseconds));
    }
}
