/* The whole top level in simulation, with bus models for the HPS. */
#ifndef BOARD_BOARD_HPP
#define BOARD_BOARD_HPP

#include "Vboard.h"
#include "rtl/memory.hpp"

#include <functional>

/** A fault on the HPS's buses ends the process with a message. */
class Board
{
  public:
    enum Burst : uint8_t { FIXED = 0, INCREMENTING = 1 };

    /** Power up, and run until the resets have ended. */
    explicit Board(uint8_t *window);

    void clock();
    void run(double seconds);
    /** Run until the condition holds; false if it does not in time. */
    bool run_until(const std::function<bool()> &condition, double seconds);
    double now() const;

    /** AXI3 bursts, with random IDs and pauses. An address is page * 4096 + offset. */
    std::vector<uint32_t> read_burst(uint32_t address, unsigned beats, Burst burst = INCREMENTING);
    void write_burst(uint32_t address, const std::vector<uint32_t> &words, uint8_t strobes = 0xF);
    uint32_t read(unsigned page, uint32_t offset);
    void write(unsigned page, uint32_t offset, uint32_t value);

    bool interrupting(unsigned line) const;

  private:
    VerilatedContext context_;

  public:
    Vboard pins;
    fab::Memory memory;
    std::array<fab::Master, 3> ports;
    /** Rising edges of each interrupt line, and the fewest clocks that any stayed high. */
    std::array<unsigned, 16> interrupts{};
    uint64_t shortest_interrupt = UINT64_MAX;
    /** Called after each half of a clock. */
    std::function<void()> watcher;

  private:
    void half_clock(bool level);
    void present_responses();
    void collect_requests();
    void count_interrupts();
    void begin_access(uint32_t address, size_t beats, Burst burst);

    std::vector<fab::Master *> masters_;
    std::minstd_rand random_;
    uint64_t half_clocks_ = 0;
    uint64_t irq_was_ = 0;
    std::array<uint64_t, 16> irq_rose_{};
};

#endif
