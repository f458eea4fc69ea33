/* The model back end: the job registers in front of a core's C model. A job runs as it starts. */
#include "device/port.h"
#include "registers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64 };

struct model_port {
    struct fab_port port;
    const struct fab_core *core;
    uint32_t registers[FAB_PAGE_WORDS];
    _Alignas(CACHE_LINE) uint8_t chip[];
};

static uint8_t *shared_window;

static void map_window(void)
{
    /* Only the pages that are touched take memory. */
    shared_window = mmap(NULL, FAB_WINDOW_SIZE, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

uint8_t *fab_simulated_window(struct fab_error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, map_window);
    if (shared_window == MAP_FAILED) {
        fab_fail(error, "no room for the fabric's %d MiB memory window", FAB_WINDOW_SIZE >> 20);
        return NULL;
    }
    return shared_window;
}

static uint32_t read_register(struct fab_port *port, uint32_t offset)
{
    return ((struct model_port *)port)->registers[offset / 4 % FAB_PAGE_WORDS];
}

static void reset_chip(struct model_port *model)
{
    memset(model->chip, 0, model->core->chip_size);
    if (model->core->reset != NULL) {
        model->core->reset(model->registers);
    }
}

static void write_register(struct fab_port *port, uint32_t offset, uint32_t value)
{
    struct model_port *model = (struct model_port *)port;
    uint32_t *registers = model->registers;
    registers[offset / 4 % FAB_PAGE_WORDS] = value;
    if (registers[FAB_JOB_RESET / 4] != registers[FAB_JOB_RESET_DONE / 4]) {
        reset_chip(model);
        registers[FAB_JOB_STATUS / 4] = 0;
        registers[FAB_JOB_RESET_DONE / 4] = registers[FAB_JOB_RESET / 4];
    } else if (registers[FAB_JOB_START / 4] != registers[FAB_JOB_DONE / 4]) {
        registers[FAB_JOB_STATUS / 4] = model->core->run(registers, port->window, model->chip);
    }
    registers[FAB_JOB_DONE / 4] = registers[FAB_JOB_START / 4];
}

static bool await_register(struct fab_port *port, uint32_t offset, uint32_t value,
                           uint64_t clock_limit)
{
    (void)clock_limit;
    return read_register(port, offset) == value;
}

static void close_port(struct fab_port *port)
{
    free(port);
}

struct fab_port *fab_model_port_open(const struct fab_core *core, uint8_t *window,
                                     struct fab_error *error)
{
    struct model_port *model;
    if (posix_memalign((void **)&model, CACHE_LINE, sizeof *model + core->chip_size) != 0) {
        fab_fail(error, "no memory for the %s core's model", core->name);
        return NULL;
    }
    *model = (struct model_port){
        .port = {NULL, read_register, write_register, write_register, await_register, close_port},
        .core = core,
        .registers = {[FAB_JOB_ID / 4] = core->id, [FAB_JOB_MAP_HASH / 4] = FAB_MAP_HASH},
    };
    model->port.window = window;
    reset_chip(model);
    return &model->port;
}
