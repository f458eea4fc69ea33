/* One Verilated core, whichever it is. */
#ifndef RTL_CORE_HPP
#define RTL_CORE_HPP

#include "rtl/memory.hpp"

#include <map>
#include <memory>
#include <string>

namespace fab
{

class Core
{
  public:
    using Maker = std::unique_ptr<Core> (*)();

    /** The cores that this build holds, by name. Each adds itself as the plug-in loads. */
    static std::map<std::string, Maker> &makers();

    explicit Core(const Master &memory_master) : master(memory_master)
    {
    }
    virtual ~Core() = default;

    /** Set the inputs other than the memory's, for the clocks to come. */
    virtual void set_reset(bool active, uint32_t map_hash) = 0;
    virtual void set_register_bus(bool write, uint32_t offset, uint32_t value) = 0;

    /** Begin a clock under `master.response`, and fill `master.request`. True while busy. */
    virtual bool clock() = 0;

    virtual uint32_t register_data() const = 0;

    Master master;
};

} // namespace fab

#endif
