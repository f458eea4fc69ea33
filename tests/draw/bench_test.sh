#!/bin/bash
# `fabricade bench draw`. Clock counts come from the simulation, so they are the same on any machine.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

FRAME_CLOCKS=1666666

test_the_rtl_holds_60_hz_and_draws_what_the_model_does() {
    local result
    result=$(fabricade bench draw --layers 4 --sprites 2048 --seed 7 --backend rtl --frames 9 \
        --screenshot rtl.png --json)
    expect_json "$result" ".backend == \"rtl\" and .frames == 3 and .underruns == 0 and
        .clocks_per_frame > 640 * 480 * 4 / 8 and .clocks_per_frame <= $FRAME_CLOCKS"
    result=$(fabricade bench draw --layers 4 --sprites 2048 --seed 7 --backend model --frames 2 \
        --screenshot model.png --json)
    expect_json "$result" '.frames_per_second > 0 and (has("clocks_per_frame") | not)'
    cmp rtl.png model.png
    fabricade bench draw --layers 4 --sprites 2048 --seed 8 --frames 1 --screenshot - >other.png 2>log
    ! cmp -s other.png model.png || fail "the seed changes nothing"
}

test_8192_sprites_hold_60_hz_beside_life() {
    local alone beside
    alone=$(fabricade bench draw --layers 4 --sprites 8192 --backend rtl --frames 1 --json)
    beside=$(fabricade bench draw --layers 4 --sprites 8192 --backend rtl --frames 1 --life --json)
    expect_json "$beside" ".underruns == 0 and .clocks_per_frame <= $FRAME_CLOCKS and
        .clocks_per_frame > 1.1 * $(jq .clocks_per_frame <<<"$alone")"
}

test_wrong_use_is_refused() {
    expect_refusal 2 '--sprites' fabricade bench draw --sprites 100001
    expect_refusal 2 '--layers' fabricade bench draw --layers four
    expect_refusal 2 'standard output' fabricade bench draw --screenshot - --json
    expect_refusal 1 'rtl or uio' fabricade bench draw --life --backend model
    expect_refusal 1 'missing/shot.png' fabricade bench draw --screenshot missing/shot.png
}

run_tests
