/* The SDRAM that every clock count is taken against. docs/fabric.md has its rules. */
#ifndef RTL_MEMORY_HPP
#define RTL_MEMORY_HPP

#include <array>
#include <cstdint>
#include <deque>
#include <random>
#include <vector>

namespace fab
{

using Beat = std::array<uint8_t, 16>;

/** What a master drives during a clock. */
struct Request {
    bool read = false;
    bool write = false;
    uint8_t burstcount = 0;
    uint16_t byteenable = 0;
    uint32_t address = 0;
    Beat writedata{};
};

/** What the memory drives during a clock. */
struct Response {
    bool waitrequest = true;
    bool readdatavalid = false;
    Beat readdata{};
};

/** One Avalon-MM master's side of the memory. A breach of the protocol ends the process. */
class Master
{
  public:
    /** Masters with the same `port` share its one beat a clock in each direction. */
    Master(const char *name, unsigned port, unsigned beat_bytes);

    Request request;
    Response response;

    /** Check that nothing is under way or unconfirmed, as the master goes idle. */
    void expect_idle() const;

  private:
    friend class Memory;

    struct Read {
        uint64_t due;           /* the clock of its first beat, at the earliest */
        uint64_t writes_before; /* beats that this master had written when it asked */
        uint32_t address;
        uint32_t beats;
    };
    struct Write {
        uint32_t address;
        uint16_t byteenable;
        Beat data;
    };

    [[noreturn]] void breach(const char *what) const;
    void check_held() const;
    void check_burst() const;

    const char *name_;
    unsigned port_;
    unsigned beat_bytes_;
    std::deque<Read> reads_;
    unsigned read_count_ = 0;
    std::deque<Write> hidden_writes_; /* until a later read returns */
    uint64_t writes_taken_ = 0;
    uint64_t writes_shown_ = 0;
    unsigned writes_unpaid_ = 0; /* taken, but still waiting for their share of the bandwidth */
    uint32_t burst_address_ = 0;
    unsigned burst_beats_left_ = 0;
    bool refused_ = false;
    Request refused_request_;
};

class Memory
{
  public:
    explicit Memory(uint8_t *window);

    /** End a clock: take each master's request, and set its response for the next clock. */
    void clock(const std::vector<Master *> &masters);

    /** Stop all ports from now on, as the model also does by itself for a shorter time. */
    void stall(uint32_t clocks);

  private:
    uint32_t between(uint32_t low, uint32_t high);
    void take_request(Master &master);
    void share_bandwidth(const std::vector<Master *> &masters);
    void return_beat(Master &master);
    void show_writes(Master &master, uint64_t count);

    uint8_t *window_;
    std::minstd_rand random_; /* its default seed, so that counts repeat */
    uint64_t now_ = 0;
    uint64_t stall_start_;
    uint64_t stall_end_;
    int credit_ = 0;  /* bytes that may still move in this clock */
    size_t turn_ = 0; /* who is asked first: two turns a master, for reading and writing */
};

} // namespace fab

#endif
