/* Command lists, on the draw engine's model. The window is on the heap, where AddressSanitizer
 * guards both of its ends. */
#include "fuzz/fuzz.h"
#include "model/draw/strip.h"
#include "window_registers.h"

#include <stdlib.h>
#include <string.h>

enum { LIST = 2 << 20, LONGEST_LIST = 4096, SOURCES = FAB_WINDOW_SIZE - 4096 };

static uint8_t *window;

static void seed_with(struct fab_draw_command command)
{
    command.opacity = 255;
    command.height = 16;
    command.columns = 16;
    command.right = FAB_DRAW_WIDTH;
    command.scale = 1;
    command.stride = 4;
    const struct {
        struct fab_draw_command palette, command;
        uint32_t cells[4];
        struct fab_draw_command flush;
    } list = {{.op = FAB_DRAW_OP_PALETTE, .columns = 256, .source = SOURCES},
              command,
              {SOURCES, SOURCES + 1024, 0, SOURCES | 0xC0000000},
              {.op = FAB_DRAW_OP_FLUSH}};
    uint8_t bytes[sizeof list];
    const size_t cell_bytes = command.cells * sizeof(uint32_t);
    uint8_t *end = mempcpy(bytes, &list, 2 * sizeof command + cell_bytes);
    end = mempcpy(end, &list.flush, sizeof command);
    fuzz_seed(bytes, (size_t)(end - bytes));
}

static void prepare(void)
{
    window = calloc(1, FAB_WINDOW_SIZE);
    for (uint32_t at = SOURCES; at < FAB_WINDOW_SIZE; at++) {
        window[at] = at % 3 == 0 ? 255 : (uint8_t)(at * at >> 3);
    }
    for (uint32_t format = 0; format <= FAB_DRAW_FORMAT_BITS; format++) {
        seed_with((struct fab_draw_command){.op = FAB_DRAW_OP_BLIT,
                                            .format = (uint8_t)format,
                                            .source = SOURCES,
                                            .colour = 0xC0123456});
        seed_with((struct fab_draw_command){
            .op = FAB_DRAW_OP_TILES, .format = (uint8_t)format, .cells = 4});
    }
}

static void try_input(const uint8_t *bytes, size_t size)
{
    static struct fab_draw_strip strips[2];
    size = size < LONGEST_LIST ? size : LONGEST_LIST;
    uint32_t registers[FAB_PAGE_WORDS] = {[FAB_DRAW_LIST / 4] = LIST,
                                          [FAB_DRAW_LIST_BYTES / 4] = (uint32_t)size};
    memcpy(window + LIST, bytes, size);
    const uint32_t best = fab_draw_core.run(registers, window, &strips[0]);
    const uint32_t baseline = fab_draw_run_baseline(registers, window, &strips[1]);
    fuzz_require(best == baseline, "status %u, but %u with plain instructions", best, baseline);
}

const struct fuzz_target fuzz_draw_list = {prepare, try_input, false};
