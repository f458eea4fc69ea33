/* The uio back end: a core of the board's fabric, through the driver in kernel/drivers/. */
#include "base/command.h"
#include "device/board.h"
#include "device/core_lock.h"
#include "device/port.h"
#include "window_registers.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_MAPS = 5, POLL_MILLISECONDS = 100 };

/* A limit in clocks must hold for the slowest clock that a bitstream may have. The virtual
 * board's fabric is a simulation, as slow as its host makes it. */
static const double BOARD_CLOCK_HZ = 25e6;
static const double BOARD_GRACE_SECONDS = 1;
static const double VIRTUAL_CLOCK_HZ = 1e5;
static const double VIRTUAL_GRACE_SECONDS = 60;

struct uio_port {
    struct fab_port port;
    int file;
    volatile uint32_t *registers;
    bool is_virtual;
    struct {
        uint32_t offset, size;
    } regions[MOST_MAPS];
    int region_count;
};

/* The window is one range of addresses, into which each open core's regions are mapped. */
static uint8_t *shared_window;

static void *map_nothing(void *address, size_t size)
{
    return mmap(address, size, PROT_NONE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address != NULL ? MAP_FIXED : 0), -1,
                0);
}

static void reserve_window(void)
{
    shared_window = map_nothing(NULL, FAB_WINDOW_SIZE);
}

/* Map 0 is the registers, map 1 the core's region, and any others are regions that it borrows. */
static bool map_regions(struct uio_port *uio, const struct fab_core *core, int number,
                        struct fab_error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, reserve_window);
    if (shared_window == MAP_FAILED) {
        return fab_fail(error, "no room for the fabric's memory window");
    }
    uio->port.window = shared_window;

    uint32_t base = 0;
    uint32_t address;
    uint32_t size;
    for (int map = 1; map < MOST_MAPS && fab_uio_find_map(number, map, &address, &size); map++) {
        if (map == 1) {
            base = address - core->region_offset;
        }
        const uint32_t offset = address - base;
        if ((map == 1 && size != core->region_size) || (uint64_t)offset + size > FAB_WINDOW_SIZE) {
            break;
        }
        if (mmap(shared_window + offset, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
                 uio->file, (off_t)map * FAB_PAGE_BYTES) == MAP_FAILED) {
            return fab_fail_errno(error, "the %s core's memory", core->name);
        }
        uio->regions[uio->region_count].offset = offset;
        uio->regions[uio->region_count++].size = size;
    }
    return uio->region_count > 0 ||
           fab_fail(error,
                    "the device tree gives the %s core other memory than this program expects; "
                    "`make image` builds both from one version",
                    core->name);
}

static uint32_t read_register(struct fab_port *port, uint32_t offset)
{
    return ((struct uio_port *)port)->registers[offset / 4 % FAB_PAGE_WORDS];
}

static void write_register(struct fab_port *port, uint32_t offset, uint32_t value)
{
    ((struct uio_port *)port)->registers[offset / 4 % FAB_PAGE_WORDS] = value;
}

static void ring(struct fab_port *port, uint32_t offset, uint32_t value)
{
    /* Only the kernel can drain the L2 cache controller's write buffer. The driver does so on
     * any write, which cannot fail while the device is there. */
    const uint32_t drain = 1;
    if (write(((struct uio_port *)port)->file, &drain, sizeof drain) == sizeof drain) {
        write_register(port, offset, value);
    }
}

static bool await_register(struct fab_port *port, uint32_t offset, uint32_t value,
                           uint64_t clock_limit)
{
    const struct uio_port *uio = (struct uio_port *)port;
    const double deadline =
        fab_seconds() + (uio->is_virtual
                             ? VIRTUAL_GRACE_SECONDS + (double)clock_limit / VIRTUAL_CLOCK_HZ
                             : BOARD_GRACE_SECONDS + (double)clock_limit / BOARD_CLOCK_HZ);
    /* The time is taken before the register, so a process that was stopped does not give up on a
     * job that finished meanwhile. */
    for (bool late = false; read_register(port, offset) != value; late = fab_seconds() > deadline) {
        struct pollfd interrupt = {.fd = uio->file, .events = POLLIN};
        uint32_t count;
        if (late || (poll(&interrupt, 1, POLL_MILLISECONDS) > 0 &&
                     read(uio->file, &count, sizeof count) < 0 && errno != EINTR)) {
            return false;
        }
    }
    /* The job's results are read only after its end was. */
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
    return true;
}

/* A mapping keeps the file open, and with it the lock, so each must go. */
static void close_port(struct fab_port *port)
{
    struct uio_port *uio = (struct uio_port *)port;
    for (int i = 0; i < uio->region_count; i++) {
        map_nothing(port->window + uio->regions[i].offset, uio->regions[i].size);
    }
    if (uio->registers != NULL) {
        munmap((void *)uio->registers, FAB_PAGE_BYTES);
    }
    if (uio->file >= 0) {
        close(uio->file);
    }
    free(uio);
}

struct fab_port *fab_uio_port_open(const struct fab_core *core, struct fab_error *error)
{
    struct uio_port *uio = malloc(sizeof *uio);
    if (uio == NULL) {
        fab_fail_errno(error, "the %s core", core->name);
        return NULL;
    }
    const int number = fab_uio_number(core->name);
    *uio = (struct uio_port){
        .port = {NULL, read_register, write_register, ring, await_register, close_port},
        .file = fab_uio_open(core->name, number, error),
        .is_virtual = fab_on_virtual_board(),
    };
    if (uio->file >= 0 && fab_core_lock(uio->file, core->name, error)) {
        uio->registers = fab_uio_map_page(uio->file, core->name, error);
    }
    if (uio->registers == NULL || !map_regions(uio, core, number, error)) {
        close_port(&uio->port);
        return NULL;
    }
    return &uio->port;
}
