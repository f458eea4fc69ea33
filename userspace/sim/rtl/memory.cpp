#include "rtl/memory.hpp"

#include "window_registers.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace fab
{
namespace
{

constexpr int BYTES_PER_CLOCK = 12; /* 1,200 MB/s at 100 MHz */
constexpr uint32_t LEAST_LATENCY = 14;
constexpr uint32_t MOST_LATENCY = 54;
constexpr uint32_t STALL_CLOCKS = 300;
constexpr uint32_t MEAN_STALL_PERIOD = 10000;
constexpr unsigned MOST_READS_IN_FLIGHT = 32;
constexpr unsigned WRITE_QUEUE_BEATS = 8;
constexpr unsigned LONGEST_BURST = 64;

} // namespace

Master::Master(const char *name, unsigned port, unsigned beat_bytes)
    : name_(name), port_(port), beat_bytes_(beat_bytes)
{
}

void Master::breach(const char *what) const
{
    std::fprintf(stderr,
                 "fabricade: the RTL of %s broke the memory protocol: %s (address 0x%07x, burst "
                 "of %u)\n",
                 name_, what, request.address, request.burstcount);
    std::abort();
}

void Master::expect_idle() const
{
    if (burst_beats_left_ != 0 || read_count_ != 0 || refused_) {
        breach("it went idle in the middle of a burst");
    }
    if (writes_shown_ != writes_taken_) {
        breach("it went idle without reading its last write back");
    }
}

void Master::check_held() const
{
    const Request &was = refused_request_;
    if (request.read != was.read || request.write != was.write || request.address != was.address ||
        request.burstcount != was.burstcount ||
        (was.write &&
         (request.byteenable != was.byteenable || request.writedata != was.writedata))) {
        breach("it changed a request that was waiting");
    }
}

void Master::check_burst() const
{
    if (request.burstcount == 0 || request.burstcount > LONGEST_BURST) {
        breach("a burst has 1 to 64 beats");
    }
    if ((request.address & (beat_bytes_ - 1)) != 0) {
        breach("the address is not aligned");
    }
    if (uint64_t{request.address} + request.burstcount * beat_bytes_ > FAB_WINDOW_SIZE) {
        breach("the burst leaves the window");
    }
}

Memory::Memory(uint8_t *window)
    : window_(window), stall_start_(between(1, MEAN_STALL_PERIOD)),
      stall_end_(stall_start_ + STALL_CLOCKS)
{
}

void Memory::stall(uint32_t clocks)
{
    stall_start_ = now_;
    stall_end_ = now_ + clocks;
}

uint32_t Memory::between(uint32_t low, uint32_t high)
{
    return low + static_cast<uint32_t>(random_() % (high - low + 1));
}

inline void Memory::take_request(Master &master)
{
    const Request &request = master.request;
    if (master.refused_) {
        master.check_held();
    }
    if (!request.read && !request.write) {
        return;
    }
    if (master.response.waitrequest) {
        master.refused_ = true;
        master.refused_request_ = request;
        return;
    }
    master.refused_ = false;
    if (request.read) {
        if (request.write || master.burst_beats_left_ != 0) {
            master.breach("it read in the middle of a write burst");
        }
        master.check_burst();
        master.reads_.push_back({now_ + between(LEAST_LATENCY, MOST_LATENCY), master.writes_taken_,
                                 request.address, request.burstcount});
        master.read_count_++;
        return;
    }
    if (master.burst_beats_left_ == 0) {
        master.check_burst();
        master.burst_address_ = request.address;
        master.burst_beats_left_ = request.burstcount;
    }
    master.hidden_writes_.push_back({master.burst_address_, request.byteenable, request.writedata});
    master.burst_address_ += master.beat_bytes_;
    master.burst_beats_left_--;
    master.writes_taken_++;
    master.writes_unpaid_++;
}

void Memory::show_writes(Master &master, uint64_t count)
{
    for (; master.writes_shown_ < count; master.writes_shown_++) {
        const Master::Write &write = master.hidden_writes_.front();
        uint8_t *target = window_ + write.address;
        if (write.byteenable == 0xFFFF) {
            std::memcpy(target, write.data.data(), 16);
        } else if (write.byteenable == 0xFF) {
            std::memcpy(target, write.data.data(), 8);
        } else {
            for (unsigned bytes = write.byteenable; bytes != 0; bytes &= bytes - 1) {
                target[__builtin_ctz(bytes)] = write.data[__builtin_ctz(bytes)];
            }
        }
        master.hidden_writes_.pop_front();
    }
}

inline void Memory::return_beat(Master &master)
{
    Master::Read &read = master.reads_.front();
    if (master.writes_shown_ < read.writes_before) {
        show_writes(master, read.writes_before);
    }
    std::memcpy(master.response.readdata.data(), window_ + read.address, 8);
    if (master.beat_bytes_ == 16) {
        std::memcpy(master.response.readdata.data() + 8, window_ + read.address + 8, 8);
    }
    master.response.readdatavalid = true;
    read.address += master.beat_bytes_;
    if (--read.beats == 0) {
        master.reads_.pop_front();
        master.read_count_--;
    }
}

/* A beat may overdraw the credit, so that narrow ports cannot starve the wide one. */
inline void Memory::share_bandwidth(const std::vector<Master *> &masters)
{
    credit_ = std::min(credit_ + BYTES_PER_CLOCK, BYTES_PER_CLOCK);
    const size_t turns = 2 * masters.size();
    unsigned channels_used = 0;
    for (size_t asked = 0, turn = turn_; asked < turns && credit_ > 0; asked++, turn++) {
        turn = turn < turns ? turn : 0;
        Master &master = *masters[turn / 2];
        const bool writing = turn % 2 != 0;
        const unsigned channel = 1U << (2 * master.port_ + writing);
        const bool wanted = writing ? master.writes_unpaid_ != 0
                                    : master.read_count_ != 0 && master.reads_.front().due <= now_;
        if (!wanted || (channels_used & channel) != 0) {
            continue;
        }
        if (writing) {
            master.writes_unpaid_--;
        } else {
            return_beat(master);
        }
        channels_used |= channel;
        credit_ -= static_cast<int>(master.beat_bytes_);
        turn_ = turn + 1;
    }
}

void Memory::clock(const std::vector<Master *> &masters)
{
    bool traffic = false;
    for (Master *master : masters) {
        take_request(*master);
        master->response.readdatavalid = false;
        traffic |= (master->read_count_ | master->writes_unpaid_) != 0;
    }
    now_++;
    if (now_ >= stall_end_) {
        stall_start_ = now_ + between(1, 2 * (MEAN_STALL_PERIOD - STALL_CLOCKS));
        stall_end_ = stall_start_ + STALL_CLOCKS;
    }
    const bool stalled = now_ >= stall_start_;
    if (traffic && !stalled) {
        share_bandwidth(masters);
    }
    for (Master *master : masters) {
        master->response.waitrequest = stalled || master->read_count_ >= MOST_READS_IN_FLIGHT ||
                                       master->writes_unpaid_ >= WRITE_QUEUE_BEATS;
    }
}

} // namespace fab
