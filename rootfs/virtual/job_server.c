#include "job_server.h"

#include "machine.h"
#include "registers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Spinning would take a processor from QEMU. A core that has been idle is watched less closely. */
enum { BUSY_POLL_MICROSECONDS = 100, IDLE_POLL_MICROSECONDS = 4000, POLLS_UNTIL_IDLE = 500 };
enum { CLOCKS_BETWEEN_LOOKS = 100000 };

struct job_server {
    const char *name;
    uint32_t page;
    volatile uint32_t *guest;
    struct fab_port *port;
};

#define DESCRIBE(block, name, offset, writable, summary) {block, offset, writable},
static const struct {
    const char *block;
    uint32_t offset;
    bool writable;
} registers[] = {FAB_REGISTERS(DESCRIBE)};

static bool is_sequence_number(uint32_t offset)
{
    return offset == FAB_JOB_START || offset == FAB_JOB_DONE || offset == FAB_JOB_RESET ||
           offset == FAB_JOB_RESET_DONE;
}

/* Parameters go to the port, or results come from it. */
static void copy_registers(const struct job_server *server, bool to_port)
{
    struct fab_port *port = server->port;
    for (size_t i = 0; i < FAB_COUNT(registers); i++) {
        const uint32_t offset = registers[i].offset;
        if (registers[i].writable != to_port || is_sequence_number(offset) ||
            strcmp(registers[i].block, server->name) != 0) {
            continue;
        }
        if (to_port) {
            port->write(port, offset, server->guest[offset / 4]);
        } else {
            server->guest[offset / 4] = port->read(port, offset);
        }
    }
}

static uint32_t guest_word(const struct job_server *server, uint32_t offset)
{
    return __atomic_load_n(&server->guest[offset / 4], __ATOMIC_ACQUIRE);
}

static void publish(const struct job_server *server, uint32_t offset, uint32_t value)
{
    __atomic_store_n(&server->guest[offset / 4], value, __ATOMIC_RELEASE);
}

static bool wants_reset(const struct job_server *server)
{
    return guest_word(server, FAB_JOB_RESET) != guest_word(server, FAB_JOB_RESET_DONE);
}

/* The port has sequence numbers of its own, since a reset drops jobs that it never saw. */
static uint32_t ring_next(struct fab_port *port, uint32_t offset)
{
    const uint32_t sequence = port->read(port, offset) + 1;
    port->ring(port, offset, sequence);
    return sequence;
}

static void serve_reset(const struct job_server *server)
{
    struct fab_port *port = server->port;
    const uint32_t request = guest_word(server, FAB_JOB_RESET);
    port->await(port, FAB_JOB_RESET_DONE, ring_next(port, FAB_JOB_RESET), UINT64_MAX);
    copy_registers(server, false);
    publish(server, FAB_JOB_DONE, guest_word(server, FAB_JOB_START));
    publish(server, FAB_JOB_RESET_DONE, request);
    machine_interrupt(server->page);
}

static void serve_job(const struct job_server *server, uint32_t request)
{
    struct fab_port *port = server->port;
    copy_registers(server, true);
    const uint32_t sequence = ring_next(port, FAB_JOB_START);
    while (!port->await(port, FAB_JOB_DONE, sequence, CLOCKS_BETWEEN_LOOKS)) {
        if (wants_reset(server)) {
            return;
        }
    }
    copy_registers(server, false);
    publish(server, FAB_JOB_DONE, request);
    machine_interrupt(server->page);
}

static void *serve(void *argument)
{
    const struct job_server *server = argument;
    for (uint64_t polls = 0;;) {
        const uint32_t start = guest_word(server, FAB_JOB_START);
        if (wants_reset(server)) {
            serve_reset(server);
            polls = 0;
        } else if (start != guest_word(server, FAB_JOB_DONE)) {
            serve_job(server, start);
            polls = 0;
        } else {
            usleep(++polls < POLLS_UNTIL_IDLE ? BUSY_POLL_MICROSECONDS : IDLE_POLL_MICROSECONDS);
        }
    }
    return NULL;
}

bool job_server_start(const struct fab_core *core, uint32_t page, struct fab_port *port,
                      struct fab_error *error)
{
    struct job_server *server = malloc(sizeof *server);
    if (server == NULL) {
        return fab_fail_errno(error, "the %s core", core->name);
    }
    *server = (struct job_server){core->name, page, machine_registers(page), port};
    copy_registers(server, false);
    pthread_t thread;
    if (pthread_create(&thread, NULL, serve, server) != 0) {
        free(server);
        return fab_fail(error, "no thread for the %s core", core->name);
    }
    return true;
}
