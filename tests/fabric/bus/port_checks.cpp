/* Two random masters at one memory port: each must see its own memory as if it were alone. */
#include "checks.hpp"
#include "rtl/memory.hpp"

#include <cstring>

namespace
{

constexpr unsigned WORDS = 256;

class RandomMaster
{
  public:
    RandomMaster(unsigned index, unsigned longest_burst, unsigned pause_percent)
        : index_(index), longest_burst_(longest_burst), pause_percent_(pause_percent),
          random_(index)
    {
    }

    unsigned beats = 0;
    std::deque<uint64_t> expected;

    void drive(Vbus &pins, bool winding_down)
    {
        if (!presenting_ && (left_ != 0 || !winding_down) && random_() % 100 >= pause_percent_) {
            presenting_ = true;
            if (left_ == 0) {
                writing_ = random_() % 2 != 0;
                left_ = 1 + static_cast<unsigned>(random_() % longest_burst_);
                word_ = static_cast<unsigned>(random_() % (WORDS - left_));
                pins.address[index_] = 8 * (index_ * WORDS + word_);
                pins.burstcount[index_] = static_cast<uint8_t>(left_);
            }
            pins.writedata[index_] = random_();
            pins.byteenable[index_] = static_cast<uint8_t>(random_());
        }
        pins.read_i |= (presenting_ && !writing_) << index_;
        pins.write_i |= (presenting_ && writing_) << index_;
    }

    void observe(const Vbus &pins)
    {
        if ((pins.readdatavalid_o >> index_ & 1) != 0) {
            if (expected.empty() || pins.readdata_o != expected.front()) {
                ck_abort_msg("master %u got wrong data after %u beats", index_, beats);
            }
            expected.pop_front();
            beats++;
        }
        if (!presenting_ || (pins.waitrequest_o >> index_ & 1) != 0) {
            return;
        }
        presenting_ = false;
        if (!writing_) {
            expected.insert(expected.end(), &words_[word_], &words_[word_ + left_]);
            left_ = 0;
            return;
        }
        for (unsigned byte = 0; byte < 8; byte++) {
            const uint64_t mask = (pins.byteenable[index_] >> byte & 1) * (0xFFULL << 8 * byte);
            words_[word_] = (words_[word_] & ~mask) | (pins.writedata[index_] & mask);
        }
        word_++;
        left_--;
        beats++;
    }

  private:
    unsigned index_, longest_burst_, pause_percent_;
    std::mt19937_64 random_;
    uint64_t words_[WORDS] = {};
    bool presenting_ = false, writing_ = false;
    unsigned word_ = 0, left_ = 0;
};

} // namespace

START_TEST(two_masters_share_a_port_fairly)
{
    constexpr unsigned CLOCKS = 200000;
    const unsigned longest_burst = std::array{1U, 4U, 64U}[_i % 3];
    const unsigned pause_percent = _i < 3 ? 0 : 50;
    RandomMaster masters[] = {{0, longest_burst, pause_percent}, {1, longest_burst, pause_percent}};
    Bench bench;
    Vbus &pins = bench.pins;
    fab::Memory memory(test_window());
    fab::Master port("the port", 1, 8);
    for (unsigned i = 0; i < CLOCKS + 5000; i++) {
        pins.read_i = pins.write_i = 0;
        for (RandomMaster &master : masters) {
            master.drive(pins, i >= CLOCKS);
            master.observe(pins);
        }
        pins.mem_waitrequest_i = port.response.waitrequest;
        pins.mem_readdatavalid_i = port.response.readdatavalid;
        std::memcpy(&pins.mem_readdata_i, port.response.readdata.data(), 8);
        port.request = {pins.mem_read_o != 0,  pins.mem_write_o != 0, pins.mem_burstcount_o,
                        pins.mem_byteenable_o, pins.mem_address_o,    {}};
        std::memcpy(port.request.writedata.data(), &pins.mem_writedata_o, 8);
        memory.clock({&port});
        bench.clock();
    }
    ck_assert(masters[0].expected.empty() && masters[1].expected.empty());
    ck_assert_double_eq_tol(static_cast<double>(masters[0].beats) / masters[1].beats, 1, 0.1);
    if (pause_percent == 0) {
        ck_assert_uint_gt(masters[0].beats + masters[1].beats, CLOCKS * 9 / 10);
    }
}
END_TEST

void add_port_checks(TCase *tests)
{
    tcase_add_loop_test(tests, two_masters_share_a_port_fairly, 0, 6);
}
