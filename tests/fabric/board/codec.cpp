#include "codec.hpp"

#include "checks.hpp"

namespace
{

/* The two-wire interface's limits, in seconds. The bus-free time is the I2C specification's. */
constexpr double SCL_PERIOD = 1 / 400e3, SCL_LOW = 1.3e-6, SCL_HIGH = 600e-9, BUS_FREE = 1.3e-6;
constexpr double START_HOLD = 600e-9, START_OR_STOP_SETUP = 600e-9;
constexpr double DATA_SETUP = 100e-9, LONGEST_DATA_HOLD = 900e-9;
/* The audio interface's, in slave mode. */
constexpr double BCLK_PULSE = 25e-9, AUDIO_SETUP = 10e-9;

constexpr unsigned WRITE_ADDRESS = 0x1A << 1;

} // namespace

Codec::Codec(Board &board) : board_(board)
{
    bclk_.level = board.pins.AUD_BCLK;
    lrclk_.level = sampled_lrclk_ = board.pins.AUD_DACLRCK;
    data_.level = board.pins.AUD_DACDAT;
    board.watcher = [this] { watch(); };
}

void Codec::control_clock(bool level, double now)
{
    assert_quietly(in_transfer_, "SCL moved outside a transfer");
    assert_quietly(now - scl_.since >= (level ? SCL_LOW : SCL_HIGH), "an SCL pulse is too short");
    if (level) {
        assert_quietly(now - sda_.since >= DATA_SETUP, "SDA changed just before SCL rose");
        assert_quietly(now - scl_rose_ >= SCL_PERIOD, "SCL is too fast");
        scl_rose_ = now;
        if (control_bits_ < 27 && control_bits_ % 9 != 8) {
            control_word_ = control_word_ << 1 | sda_.level;
        }
        control_bits_++;
    } else {
        assert_quietly(now - sda_.since >= START_HOLD, "SCL fell just after the start");
        const unsigned address = control_word_ >> (control_bits_ / 9 * 8);
        board_.pins.codec_pulls_sda =
            on_the_bus && control_bits_ % 9 == 8 && address == WRITE_ADDRESS;
    }
}

void Codec::control_data(bool level, double now)
{
    if (!scl_.level) {
        assert_quietly(now - scl_.since <= LONGEST_DATA_HOLD, "SDA was held too long");
        return;
    }
    assert_quietly(now - scl_.since >= START_OR_STOP_SETUP, "a start or stop came too soon");
    assert_quietly(level == in_transfer_, "SDA changed while SCL was high");
    in_transfer_ = !level;
    if (in_transfer_) {
        assert_quietly(now - sda_.since >= BUS_FREE, "a start came too soon after a stop");
        control_bits_ = control_word_ = 0;
        return;
    }
    /* Three bytes with their acknowledgements, and the clock before the stop. */
    assert_quietly(control_bits_ == 28, "a transfer had %u clocks", control_bits_);
    if (on_the_bus && control_word_ >> 16 == WRITE_ADDRESS) {
        writes.push_back({control_word_ >> 9 & 0x7F, control_word_ & 0x1FF});
    }
}

/* In I2S a word's top bit comes on the second rising edge after LRCLK changes; low is left. */
void Codec::bit_clock(bool level, double now)
{
    assert_quietly(now - bclk_.since >= BCLK_PULSE, "a BCLK pulse is too short");
    if (!level) {
        return;
    }
    assert_quietly(now - std::max(lrclk_.since, data_.since) >= AUDIO_SETUP,
                   "LRCLK or the data changed just before BCLK rose");
    if (lrclk_.level == sampled_lrclk_) {
        if (word_bits_ < 16) {
            frame_ |= uint32_t{data_.level} << (16 * lrclk_.level + 15 - word_bits_++);
        }
        return;
    }
    if (!lrclk_.level) {
        assert_quietly(frames.empty() || mclks_in_frame_ == 256, "a frame had %u master clocks",
                       mclks_in_frame_);
        frames.push_back(frame_);
        frame_times.push_back(now);
        frame_ = mclks_in_frame_ = 0;
    }
    sampled_lrclk_ = lrclk_.level;
    word_bits_ = 0;
}

void Codec::watch()
{
    const Vboard &pins = board_.pins;
    const double now = board_.now();
    const auto follow = [&](Line &line, bool level, auto on_change) {
        if (level != line.level) {
            on_change(level);
            line = {level, now};
        }
    };
    const auto with_falling_bclk = [&](bool) {
        assert_quietly(bclk_.since == now && !bclk_.level, "I2S must change as BCLK falls");
    };
    follow(scl_, pins.scl, [&](bool level) { control_clock(level, now); });
    follow(sda_, pins.sda, [&](bool level) { control_data(level, now); });
    follow(mclk_, pins.AUD_XCK, [&](bool level) { mclks_in_frame_ += level; });
    follow(bclk_, pins.AUD_BCLK, [&](bool level) { bit_clock(level, now); });
    follow(lrclk_, pins.AUD_DACLRCK, with_falling_bclk);
    follow(data_, pins.AUD_DACDAT, with_falling_bclk);
}
