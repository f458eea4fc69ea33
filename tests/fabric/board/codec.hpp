/* A WM8731 as its data sheet describes it: a write-only I2C slave at 0x1A, and an I2S input with
 * clocks from outside. A waveform that breaks a timing limit fails the test. */
#ifndef BOARD_CODEC_HPP
#define BOARD_CODEC_HPP

#include "board.hpp"

class Codec
{
  public:
    struct Write {
        unsigned address, value;
    };

    explicit Codec(Board &board);

    bool on_the_bus = true;
    std::vector<Write> writes;
    std::vector<uint32_t> frames; /* left in the low half */
    std::vector<double> frame_times;

  private:
    /* A pin, and when it last changed. */
    struct Line {
        bool level = true;
        double since = -1;
    };

    void watch();
    void control_clock(bool level, double now);
    void control_data(bool level, double now);
    void bit_clock(bool level, double now);

    Board &board_;
    Line scl_, sda_, bclk_, lrclk_, data_, mclk_;
    bool in_transfer_ = false;
    unsigned control_bits_ = 0;
    uint32_t control_word_ = 0;
    double scl_rose_ = -1;
    bool sampled_lrclk_ = true;
    unsigned word_bits_ = 0;
    uint32_t frame_ = 0;
    unsigned mclks_in_frame_ = 0;
};

#endif
