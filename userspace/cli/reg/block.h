/* One block's page of registers, reached without taking, checking or resetting the core, so that a
 * game that holds it is not disturbed. */
#ifndef REG_BLOCK_H
#define REG_BLOCK_H

#include "device/port.h"

struct block {
    volatile uint32_t *mapped; /* on a board */
    struct fab_port *port;     /* elsewhere */
};

bool block_open(struct block *block, const char *name, enum fab_backend backend,
                struct fab_error *error);
uint32_t block_read(const struct block *block, uint32_t offset);
void block_write(const struct block *block, uint32_t offset, uint32_t value);

/** Harmless on a block that did not open. */
void block_close(struct block *block);

#endif
