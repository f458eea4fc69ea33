/* The simulated top level as an rtl plug-in, FABRICADE_RTL=board, so that the real programs can run
 * their jobs through the bridge, the arbiters and the HPS primitives. */
#include "board.hpp"

#include <map>
#include <mutex>
#include <thread>

extern "C" {
#include "device/port.h"
#include "registers.h"
}

namespace
{

constexpr uint64_t CLOCKS_PER_TURN = 256;

std::mutex mutex;

struct Port : fab_port {
    Board *board;
    unsigned page;
};

uint32_t read_register(fab_port *base, uint32_t offset)
{
    const Port &port = *static_cast<Port *>(base);
    const std::lock_guard lock(mutex);
    return port.board->read(port.page, offset);
}

void write_register(fab_port *base, uint32_t offset, uint32_t value)
{
    const Port &port = *static_cast<Port *>(base);
    const std::lock_guard lock(mutex);
    port.board->write(port.page, offset, value);
}

/* It looks again only after an interrupt, so a core that raises none times out. */
bool await_register(fab_port *base, uint32_t offset, uint32_t value, uint64_t clock_limit)
{
    const Port &port = *static_cast<Port *>(base);
    Board &board = *port.board;
    int64_t interrupts_seen = -1;
    for (uint64_t clocks = 0; clocks < clock_limit; std::this_thread::yield()) {
        const std::lock_guard lock(mutex);
        if (board.interrupts[port.page] != interrupts_seen) {
            interrupts_seen = board.interrupts[port.page];
            if (board.read(port.page, offset) == value) {
                return true;
            }
        }
        for (const uint64_t end = clocks + CLOCKS_PER_TURN; clocks < end; clocks++) {
            board.clock();
        }
    }
    return false;
}

void close_port(fab_port *port)
{
    delete static_cast<Port *>(port);
}

} // namespace

__attribute__((visibility("default"))) fab_port *fab_rtl_port_open(const fab_core *core,
                                                                   uint8_t *window, fab_error *)
{
    static const std::map<std::string, unsigned> pages = {{"draw", FAB_DRAW_PAGE},
                                                          {"life", FAB_LIFE_PAGE},
                                                          {"qlearn", FAB_QLEARN_PAGE},
                                                          {"video", FAB_VIDEO_PAGE}};
    static Board *const board = new Board(window);
    return new Port{
        {window, read_register, write_register, write_register, await_register, close_port},
        board,
        pages.at(core->name)};
}
