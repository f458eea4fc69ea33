/* Joins core_harness.sv to the Core interface. It is compiled once a core, with CORE_NAME,
 * CORE_PORT and the model's class VERILATED defined, and that class's header included. */
#include "rtl/core.hpp"

#include <cstring>

#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)
#define VERILATED_ROOT PASTE(VERILATED, ___024root)
#define VERILATED_EVALUATE PASTE(VERILATED, ___024root___eval)

/* The model's eval() wraps this in bookkeeping for threads, which costs as much as a small core. */
void VERILATED_EVALUATE(VERILATED_ROOT *root);

namespace
{

class VerilatedCore final : public fab::Core
{
  public:
    VerilatedCore() : Core({CORE_NAME, CORE_PORT, BEAT_BYTES}), model_(single_threaded(context_))
    {
        model_.eval();
    }

    void set_reset(bool active, uint32_t map_hash) override
    {
        model_.rst_ni = !active;
        model_.map_hash_i = map_hash;
    }

    void set_register_bus(bool write, uint32_t offset, uint32_t value) override
    {
        model_.reg_write_i = write;
        model_.reg_addr_i = offset & 0xFFC;
        model_.reg_wdata_i = value;
    }

    bool clock() override
    {
        model_.mem_waitrequest_i = master.response.waitrequest;
        model_.mem_readdatavalid_i = master.response.readdatavalid;
        std::memcpy(&model_.mem_readdata_i, master.response.readdata.data(), BEAT_BYTES);
        model_.clk_i = 0;
        VERILATED_EVALUATE(model_.rootp);
        model_.clk_i = 1;
        VERILATED_EVALUATE(model_.rootp);

        fab::Request &request = master.request;
        request.read = model_.mem_read_o;
        request.write = model_.mem_write_o;
        if (request.read || request.write) {
            request.address = model_.mem_address_o;
            request.burstcount = model_.mem_burstcount_o;
            request.byteenable = model_.mem_byteenable_o;
            std::memcpy(request.writedata.data(), &model_.mem_writedata_o, BEAT_BYTES);
        }
        return model_.busy_o;
    }

    uint32_t register_data() const override
    {
        return model_.reg_rdata_o;
    }

  private:
    static constexpr unsigned BEAT_BYTES = sizeof(VERILATED::mem_readdata_i);

    static VerilatedContext *single_threaded(VerilatedContext &context)
    {
        context.threads(1);
        return &context;
    }

    VerilatedContext context_;
    VERILATED model_;
};

std::unique_ptr<fab::Core> make_core()
{
    return std::make_unique<VerilatedCore>();
}

const bool registered = fab::Core::makers().emplace(CORE_NAME, make_core).second;

} // namespace
