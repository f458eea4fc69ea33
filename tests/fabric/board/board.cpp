#include "board.hpp"

#include "system_registers.h"
#include "window_registers.h"

#include <cstring>

namespace
{

constexpr unsigned LONGEST_ACCESS_CLOCKS = 1000;

void require(bool holds, const char *what)
{
    if (!holds) {
        std::fprintf(stderr, "board: %s\n", what);
        std::abort();
    }
}

VerilatedContext *single_threaded(VerilatedContext &context)
{
    context.threads(1);
    return &context;
}

/* The first of the controller's data FIFOs that a port uses. */
unsigned first_fifo(unsigned port)
{
    return port == 0 ? 0 : port + 1;
}

} // namespace

Board::Board(uint8_t *window)
    : pins(single_threaded(context_)),
      memory(window), ports{{{"port 0", 0, 16}, {"port 1", 1, 8}, {"port 2", 2, 8}}}, masters_{
                                                                                          &ports[0],
                                                                                          &ports[1],
                                                                                          &ports[2]}
{
    pins.KEY = 0xF;
    pins.hps_reset = 1;
    pins.eval();
    run(1e-6);
    pins.clocks_locked = 1;
    pins.hps_reset = 0;
    run(6e-6);
}

double Board::now() const
{
    return static_cast<double>(half_clocks_) / (2.0 * pins.core_hz);
}

/* The slower clocks' edges move to the nearest edge of the cores' clock. */
void Board::half_clock(bool level)
{
    half_clocks_++;
    pins.core_clock = level;
    pins.pixel_clock = half_clocks_ * pins.pixel_hz / pins.core_hz % 2;
    pins.audio_clock = half_clocks_ * pins.audio_hz / pins.core_hz % 2;
    pins.eval();
    if (watcher) {
        watcher();
    }
}

void Board::present_responses()
{
    pins.command_ready = pins.read_valid = 0;
    for (unsigned port = 0; port < ports.size(); port++) {
        const fab::Response &response = ports[port].response;
        pins.command_ready |= !response.waitrequest << port;
        pins.read_valid |= response.readdatavalid << port;
        std::memcpy(&pins.read_data[first_fifo(port)], response.readdata.data(),
                    port == 0 ? 16 : 8);
    }
}

/* A command is read and write bits, a word address from bit 2, and a burst count from bit 34. */
void Board::collect_requests()
{
    for (unsigned port = 0; port < ports.size(); port++) {
        fab::Request &request = ports[port].request;
        const uint64_t command = pins.command[port];
        request.read = (command & 1) != 0;
        request.write = (command & 2) != 0;
        require((request.read || request.write) == ((pins.command_valid >> port & 1) != 0),
                "a command disagrees with its valid signal");
        if (!request.read && !request.write) {
            continue;
        }
        const unsigned bytes = port == 0 ? 16 : 8;
        const unsigned fifo = first_fifo(port);
        const uint64_t offset = (command >> 2 & UINT32_MAX) * bytes - FAB_SYSTEM_WINDOW_BASE;
        require(offset < FAB_WINDOW_SIZE && command >> 42 == 0, "a command is outside the window");
        request.address = static_cast<uint32_t>(offset);
        request.burstcount = static_cast<uint8_t>(command >> 34);
        request.byteenable =
            pins.write_enables[fifo] | (port == 0 ? pins.write_enables[1] << 8 : 0);
        std::memcpy(request.writedata.data(), &pins.write_data[fifo], bytes);
    }
}

void Board::count_interrupts()
{
    for (uint64_t changed = pins.irq ^ irq_was_; changed != 0; changed &= changed - 1) {
        const unsigned line = __builtin_ctzll(changed);
        if (interrupting(line)) {
            interrupts.at(line)++;
            irq_rose_.at(line) = half_clocks_;
        } else {
            shortest_interrupt = std::min(shortest_interrupt, (half_clocks_ - irq_rose_[line]) / 2);
        }
    }
    irq_was_ = pins.irq;
}

bool Board::interrupting(unsigned line) const
{
    return (pins.irq >> line & 1) != 0;
}

void Board::clock()
{
    present_responses();
    half_clock(false);
    half_clock(true);
    collect_requests();
    memory.clock(masters_);
    count_interrupts();
}

bool Board::run_until(const std::function<bool()> &condition, double seconds)
{
    for (const double end = now() + seconds; !condition(); clock()) {
        if (now() >= end) {
            return false;
        }
    }
    return true;
}

void Board::run(double seconds)
{
    run_until([] { return false; }, seconds);
}

void Board::begin_access(uint32_t address, size_t beats, Burst burst)
{
    pins.axi_id = random_() & 0xFFF;
    pins.axi_address = address;
    pins.axi_length = static_cast<uint8_t>(beats - 1);
    pins.axi_burst = burst;
}

std::vector<uint32_t> Board::read_burst(uint32_t address, unsigned beats, Burst burst)
{
    std::vector<uint32_t> words;
    begin_access(address, beats, burst);
    pins.arvalid = 1;
    for (unsigned clocks = 0; words.size() < beats; clocks++) {
        require(clocks < LONGEST_ACCESS_CLOCKS, "a read was not answered");
        pins.rready = random_() % 4 != 0;
        clock();
        if (pins.rvalid && pins.rready) {
            words.push_back(pins.rdata);
            require(!pins.arvalid && pins.rid == pins.axi_id && pins.rresp == 0 &&
                        pins.rlast == (words.size() == beats),
                    "a read was answered wrongly");
        }
        pins.arvalid &= !pins.arready;
    }
    pins.rready = 0;
    return words;
}

void Board::write_burst(uint32_t address, const std::vector<uint32_t> &words, uint8_t strobes)
{
    begin_access(address, words.size(), INCREMENTING);
    pins.wstrb = strobes;
    /* Data may come before its address. */
    const unsigned address_clock = random_() % 4;
    size_t sent = 0;
    for (unsigned clocks = 0; !(pins.bvalid && pins.bready); clocks++) {
        require(clocks < LONGEST_ACCESS_CLOCKS, "a write was not answered");
        pins.awvalid |= clocks == address_clock;
        pins.wvalid |= sent < words.size() && random_() % 4 != 0;
        pins.wdata = pins.wvalid ? words[sent] : static_cast<uint32_t>(random_());
        pins.bready = random_() % 4 != 0;
        clock();
        pins.awvalid &= !pins.awready;
        if (pins.wvalid && pins.wready) {
            pins.wvalid = 0;
            sent++;
        }
    }
    require(sent == words.size() && !pins.awvalid && pins.bid == pins.axi_id && pins.bresp == 0,
            "a write was answered wrongly");
    pins.bready = 0;
}

uint32_t Board::read(unsigned page, uint32_t offset)
{
    return read_burst(page * 4096 + offset, 1)[0];
}

void Board::write(unsigned page, uint32_t offset, uint32_t value)
{
    write_burst(page * 4096 + offset, {value});
}
