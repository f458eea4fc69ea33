/* A core that runs jobs, and its exact model. The model stands below the register file: it reads
 * the same registers and memory as the RTL, and leaves the same results in them. */
#ifndef MODEL_CORE_H
#define MODEL_CORE_H

#include <stddef.h>
#include <stdint.h>

enum { FAB_PAGE_WORDS = 1024 };

struct fab_core {
    const char *name; /* as in the register map */
    uint32_t id;
    uint32_t region_offset; /* the core's own part of the window */
    uint32_t region_size;
    size_t chip_size; /* bytes that the model keeps between jobs, zeroed by a reset */
    /** Optional: fill the read-only registers of the core's own, after a reset. */
    void (*reset)(uint32_t registers[FAB_PAGE_WORDS]);
    /** Run one job and return its STATUS. A register is registers[OFFSET / 4]. */
    uint32_t (*run)(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *chip);
};

/* Each is defined in the core's folder beside this file. */
extern const struct fab_core fab_draw_core;
extern const struct fab_core fab_life_core;
extern const struct fab_core fab_qlearn_core;

#endif
