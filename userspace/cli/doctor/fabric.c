/* The fabric. On a board no core is taken, so a game that is running is not disturbed. */
#include "audio_registers.h"
#include "device/board.h"
#include "draw/canvas.h"
#include "draw_registers.h"
#include "life_registers.h"
#include "qlearn_registers.h"
#include "registers.h"
#include "report.h"
#include "system_registers.h"
#include "video_registers.h"

#include <sys/mman.h>
#include <unistd.h>

enum { CODEC_DID_NOT_ANSWER = 2 };

static const char bitstream[] = "/boot/fabricade.rbf";

static bool read_register(const char *block, uint32_t offset, uint32_t *value,
                          struct fab_error *error)
{
    volatile uint32_t *page = fab_uio_map_registers(block, error);
    if (page == NULL) {
        return false;
    }
    *value = page[offset / sizeof *page];
    munmap((void *)page, FAB_PAGE_BYTES);
    return true;
}

static void examine_cores(struct report *report, uint32_t present)
{
    static const struct {
        const char *name;
        int32_t page;
    } cores[] = {{"draw", FAB_DRAW_PAGE}, {"life", FAB_LIFE_PAGE}, {"qlearn", FAB_QLEARN_PAGE}};
    for (size_t i = 0; i < FAB_COUNT(cores); i++) {
        const int number = fab_uio_number(cores[i].name);
        if (((present >> cores[i].page) & 1) != 0 && number >= 0) {
            report_add(report, "fabric", FINE, NULL, "the %s core, /dev/uio%d", cores[i].name,
                       number);
        } else {
            report_add(report, "fabric", ABSENT, "`make bitstream` with no BUILD= has every core.",
                       "the %s core; its model stands in", cores[i].name);
        }
    }
    struct fab_error unused; /* the display and the sound card are examined by themselves */
    uint32_t value;
    if (((present >> FAB_AUDIO_PAGE) & 1) != 0 &&
        read_register("audio", FAB_AUDIO_CODEC, &value, &unused) && value == CODEC_DID_NOT_ANSWER) {
        report_add(report, "sound", BROKEN, "Turn the board off and on; see docs/board.md.",
                   "the WM8731 codec did not answer on I2C");
    }
    if (((present >> FAB_VIDEO_PAGE) & 1) != 0 &&
        read_register("video", FAB_VIDEO_UNDERRUNS, &value, &unused) && value > 0) {
        report_add(report, "display", BROKEN, "Memory is too slow for it; see docs/board.md.",
                   "scan-out has been late on %u lines", value);
    }
}

static void examine_board(struct report *report)
{
    struct fab_error error;
    uint32_t hash, hertz, present;
    if (!fab_board_has_fabric() && access(bitstream, F_OK) != 0) {
        report_add(report, "fabric", BROKEN,
                   "Run `make bitstream`, copy fabricade.rbf to the card's FAT partition and boot "
                   "again.",
                   "there is no bitstream: %s is missing", bitstream);
    } else if (!fab_board_has_fabric()) {
        report_add(report, "fabric", BROKEN,
                   "Set every MSEL switch (SW10, under the board) to ON, use the uncompressed file "
                   "that `make bitstream` builds, and boot again.",
                   "the bitstream %s did not load", bitstream);
    } else if (!read_register("system", FAB_SYSTEM_MAP_HASH, &hash, &error) ||
               !read_register("system", FAB_SYSTEM_CLOCK_HZ, &hertz, &error) ||
               !read_register("system", FAB_SYSTEM_CORES, &present, &error)) {
        report_add(report, "fabric", BROKEN, "Run this as a member of the group 'fabric'.", "%s",
                   error.message);
    } else if (hash != FAB_MAP_HASH) {
        report_add(report, "fabric", BROKEN,
                   "Build both from one version, with `make bitstream` and `make image`.",
                   "the bitstream has register map %08x, but these programs expect %08x", hash,
                   FAB_MAP_HASH);
    } else {
        report_add(report, "fabric", FINE, NULL, "register map %08x, at %u MHz", hash,
                   hertz / 1000000);
        examine_cores(report, present);
        if (((present >> FAB_DRAW_PAGE) & 1) != 0) {
            report->backend = FAB_BACKEND_UIO;
        }
    }
}

/* Draw a frame of one colour, and look at it. */
static void examine_backend(struct report *report, enum fab_backend backend, enum verdict otherwise,
                            const char *advice)
{
    enum { COLOUR = 0x123456 };
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(backend, &error);
    if (canvas != NULL) {
        fab_canvas_begin(canvas, FAB_RGB(COLOUR));
    }
    const char *name = fab_backend_name(backend);
    if (canvas == NULL || !fab_canvas_render(canvas, NULL, &error)) {
        report_add(report, "fabric", otherwise, advice, "%s: %s", name, error.message);
    } else if (fab_canvas_pixels(canvas)[0] != COLOUR) {
        report_add(report, "fabric", BROKEN, advice, "%s draws the wrong picture", name);
    } else {
        report_add(report, "fabric", FINE, NULL, "%s draws a frame", name);
    }
    fab_canvas_close(canvas);
}

void examine_fabric(struct report *report, enum fab_backend wanted)
{
    report->backend = FAB_BACKEND_MODEL;
    if (fab_on_board()) {
        examine_board(report);
    } else {
        examine_backend(report, FAB_BACKEND_MODEL, BROKEN, NULL);
        examine_backend(report, FAB_BACKEND_RTL, wanted == FAB_BACKEND_RTL ? BROKEN : ABSENT,
                        "Only --backend rtl needs it.");
        report_add(report, "fabric", wanted == FAB_BACKEND_UIO ? BROKEN : ABSENT, NULL,
                   "uio: this machine is not a board");
    }
    if (wanted != FAB_BACKEND_DEFAULT) {
        report->backend = wanted;
    }
}
