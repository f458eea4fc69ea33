#include "device/board.h"

#include "base/paths.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Files of sysfs and the device tree: NUL-separated strings, or one line. */
static bool file_lists(const char *path, const char *wanted)
{
    char text[256] = "";
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[strcspn(text, "\n")] = '\0';
    for (ssize_t at = 0; at < size; at += (ssize_t)strlen(text + at) + 1) {
        if (strcmp(text + at, wanted) == 0) {
            return true;
        }
    }
    return false;
}

static bool machine_is(const char *compatible)
{
    return file_lists("/proc/device-tree/compatible", compatible);
}

bool fab_on_virtual_board(void)
{
    return machine_is("fabricade,virtual-board");
}

bool fab_on_board(void)
{
    return machine_is("fabricade,de1-soc") || fab_on_virtual_board();
}

bool fab_board_has_fabric(void)
{
    return fab_on_board() && access("/proc/device-tree/aliases/fabric", F_OK) == 0;
}

int fab_uio_number(const char *block)
{
    static const char prefix[] = "/sys/class/uio/uio";
    int number = -1;
    glob_t names;
    if (glob("/sys/class/uio/uio*/name", 0, NULL, &names) == 0) {
        for (size_t i = 0; i < names.gl_pathc; i++) {
            if (file_lists(names.gl_pathv[i], fab_path("fabricade-%s", block).text)) {
                number = (int)strtol(names.gl_pathv[i] + strlen(prefix), NULL, 10);
            }
        }
    }
    globfree(&names);
    return number;
}

int fab_uio_open(const char *block, int number, struct fab_error *error)
{
    if (number < 0) {
        fab_fail(error, "no UIO device serves the %s core: %s", block,
                 !fab_on_board()           ? "this machine is not a board"
                 : !fab_board_has_fabric() ? "the board booted without a bitstream"
                                           : "the bitstream lacks it, or is of another version");
        return -1;
    }
    const struct fab_path path = fab_path("/dev/uio%d", number);
    const int file = open(path.text, O_RDWR | O_CLOEXEC);
    if (file < 0) {
        fab_fail_errno(error, "%s, the %s core", path.text, block);
    }
    return file;
}

volatile uint32_t *fab_uio_map_page(int file, const char *block, struct fab_error *error)
{
    void *page = mmap(NULL, FAB_PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (page == MAP_FAILED) {
        fab_fail_errno(error, "the %s core's registers", block);
        return NULL;
    }
    return page;
}

volatile uint32_t *fab_uio_map_registers(const char *block, struct fab_error *error)
{
    const int file = fab_uio_open(block, fab_uio_number(block), error);
    if (file < 0) {
        return NULL;
    }
    volatile uint32_t *registers = fab_uio_map_page(file, block, error);
    close(file);
    return registers;
}

static bool read_map_attribute(int number, int map, const char *name, uint32_t *value)
{
    char text[32];
    FILE *file =
        fopen(fab_path("/sys/class/uio/uio%d/maps/map%d/%s", number, map, name).text, "re");
    if (file == NULL) {
        return false;
    }
    const bool found = fgets(text, sizeof text, file) != NULL;
    fclose(file);
    *value = found ? (uint32_t)strtoull(text, NULL, 16) : 0;
    return found;
}

bool fab_uio_find_map(int number, int map, uint32_t *address, uint32_t *size)
{
    return read_map_attribute(number, map, "addr", address) &&
           read_map_attribute(number, map, "size", size);
}
