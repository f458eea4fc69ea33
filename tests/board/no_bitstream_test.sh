#!/bin/bash
# A board whose FPGA is empty.
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

test_without_a_bitstream_it_boots_and_doctor_says_so() {
    new_board --fabric none
    { on_board fabricade doctor 2>&1 || true; } | grep 'fabricade.rbf'
    expect_refusal 1 'booted without a bitstream' \
        on_board fabricade play platformer --display none --frames 1 --backend uio
    expect_json "$(on_board fabricade play platformer --display none --frames 1 --json)" \
        '.backend == "model"'
}

run_tests
