#include "block.h"

#include "device/board.h"
#include "registers.h"

#include <string.h>
#include <sys/mman.h>

static const struct fab_core *simulated_core(const char *name, enum fab_backend backend)
{
#define CORE(name, NAME) &fab_##name##_core,
    static const struct fab_core *const cores[] = {FAB_JOB_CORES(CORE)};
#undef CORE
    for (size_t i = 0; i < FAB_COUNT(cores); i++) {
        if (strcmp(name, cores[i]->name) == 0) {
            return cores[i];
        }
    }
    static const struct fab_core video = {.name = "video"};
    return backend == FAB_BACKEND_RTL && strcmp(name, video.name) == 0 ? &video : NULL;
}

bool block_open(struct block *block, const char *name, enum fab_backend backend,
                struct fab_error *error)
{
    *block = (struct block){0};
    if (backend == FAB_BACKEND_UIO) {
        block->mapped = fab_uio_map_registers(name, error);
        return block->mapped != NULL;
    }
    const struct fab_core *core = simulated_core(name, backend);
    if (core == NULL) {
        return fab_fail(error, "the %s back end has no %s block; a board has",
                        fab_backend_name(backend), name);
    }
    block->port = fab_port_open(core, backend, error);
    return block->port != NULL;
}

uint32_t block_read(const struct block *block, uint32_t offset)
{
    return block->port != NULL ? block->port->read(block->port, offset) : block->mapped[offset / 4];
}

void block_write(const struct block *block, uint32_t offset, uint32_t value)
{
    if (block->port != NULL) {
        block->port->write(block->port, offset, value);
    } else {
        block->mapped[offset / 4] = value;
    }
}

void block_close(struct block *block)
{
    if (block->port != NULL) {
        block->port->close(block->port);
    }
    if (block->mapped != NULL) {
        munmap((void *)block->mapped, FAB_PAGE_BYTES);
    }
    *block = (struct block){0};
}
