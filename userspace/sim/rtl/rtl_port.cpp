/* The rtl back end: the open cores of this process on one clock and one memory. Time passes only
 * while a caller waits or reaches for a register, and only for the cores that are busy. */
#include "rtl/core.hpp"

#include <algorithm>
#include <mutex>

extern "C" {
#include "device/port.h"
#include "registers.h"
}

namespace fab
{

std::map<std::string, Core::Maker> &Core::makers()
{
    static std::map<std::string, Maker> makers;
    return makers;
}

namespace
{

/* Long enough to cross into the pixel clock's domain and back. */
constexpr int RESET_CLOCKS = 32;
/* How long a waiting thread keeps the fabric to itself. */
constexpr uint64_t CLOCKS_PER_TURN = 16384;

class Fabric
{
  public:
    explicit Fabric(uint8_t *window) : memory_(window)
    {
    }

    std::mutex mutex;

    /** One clock for `core`, busy or not, and for every other that is busy. */
    void clock(Core &core)
    {
        wake(core);
        for (size_t i = 0; i < awake_.size();) {
            if (awake_[i]->clock() || awake_[i] == &core) {
                i++;
            } else {
                awake_[i]->master.expect_idle();
                remove(*awake_[i]);
            }
        }
        memory_.clock(masters_);
    }

    void remove(Core &core)
    {
        awake_.erase(std::remove(awake_.begin(), awake_.end(), &core), awake_.end());
        masters_.erase(std::remove(masters_.begin(), masters_.end(), &core.master), masters_.end());
    }

    uint32_t read(Core &core, uint32_t offset)
    {
        core.set_register_bus(false, offset, 0);
        clock(core);
        clock(core);
        return core.register_data();
    }

    void write(Core &core, uint32_t offset, uint32_t value)
    {
        core.set_register_bus(true, offset, value);
        clock(core);
        core.set_register_bus(false, offset, 0);
        clock(core);
    }

  private:
    void wake(Core &core)
    {
        if (std::find(awake_.begin(), awake_.end(), &core) == awake_.end()) {
            awake_.push_back(&core);
            masters_.push_back(&core.master);
        }
    }

    Memory memory_;
    std::vector<Core *> awake_;
    std::vector<Master *> masters_;
};

/* The fabric lasts while any core is open, so a fresh start gives the same counts again. */
std::shared_ptr<Fabric> shared_fabric(uint8_t *window)
{
    static std::mutex mutex;
    static std::map<uint8_t *, std::weak_ptr<Fabric>> fabrics;
    const std::lock_guard lock(mutex);
    std::shared_ptr<Fabric> fabric = fabrics[window].lock();
    if (fabric == nullptr) {
        fabrics[window] = fabric = std::make_shared<Fabric>(window);
    }
    return fabric;
}

struct Port : fab_port {
    std::shared_ptr<Fabric> fabric;
    std::unique_ptr<Core> core;
};

uint32_t read_register(fab_port *base, uint32_t offset)
{
    Port &port = *static_cast<Port *>(base);
    const std::lock_guard lock(port.fabric->mutex);
    return port.fabric->read(*port.core, offset);
}

void write_register(fab_port *base, uint32_t offset, uint32_t value)
{
    Port &port = *static_cast<Port *>(base);
    const std::lock_guard lock(port.fabric->mutex);
    port.fabric->write(*port.core, offset, value);
}

bool await_register(fab_port *base, uint32_t offset, uint32_t value, uint64_t clock_limit)
{
    Port &port = *static_cast<Port *>(base);
    Core &core = *port.core;
    for (uint64_t clocks = 0;;) {
        const std::lock_guard lock(port.fabric->mutex);
        uint32_t seen = port.fabric->read(core, offset);
        const uint64_t end = std::min(clock_limit, clocks + CLOCKS_PER_TURN);
        for (; seen != value && clocks < end; clocks++) {
            port.fabric->clock(core);
            seen = core.register_data();
        }
        if (seen == value || clocks == clock_limit) {
            return seen == value;
        }
    }
}

void close_port(fab_port *base)
{
    const std::unique_ptr<Port> port(static_cast<Port *>(base));
    const std::lock_guard lock(port->fabric->mutex);
    port->fabric->remove(*port->core);
}

} // namespace
} // namespace fab

__attribute__((visibility("default"))) fab_port *
fab_rtl_port_open(const fab_core *core, uint8_t *window, fab_error *error)
{
    using namespace fab;
    const auto maker = Core::makers().find(core->name);
    if (maker == Core::makers().end()) {
        fab_fail(error, "this build of the RTL has no %s core; `make rtl` builds one with all",
                 core->name);
        return nullptr;
    }
    Port *port = new Port{
        {window, read_register, write_register, write_register, await_register, close_port},
        shared_fabric(window),
        maker->second()};
    const std::lock_guard lock(port->fabric->mutex);
    /* Before its reset a core's outputs mean nothing, so the memory does not see these clocks. */
    for (const bool active : {true, false}) {
        port->core->set_reset(active, FAB_MAP_HASH);
        for (int i = 0; i < RESET_CLOCKS; i++) {
            port->core->clock();
        }
    }
    return port;
}
