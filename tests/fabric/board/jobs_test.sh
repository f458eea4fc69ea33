#!/bin/bash
# A job through each core of the whole top level, from the real programs: the bridge, the
# interrupts, the arbiters and the SDRAM primitive all take part. The model is the judge.
. tests/support/harness.sh

export FABRICADE_RTL=board

test_draw_beside_scan_out_and_life() {
    local scene=(bench draw --layers 2 --sprites 300 --frames 1 --json)
    fabricade "${scene[@]}" --backend model --screenshot model.png >/dev/null
    expect_json "$(fabricade "${scene[@]}" --backend rtl --life --screenshot rtl.png)" \
        '.underruns == 0 and .clocks_per_frame > 640 * 480 * 4 / 12'
    cmp model.png rtl.png
}

test_life() {
    local backend
    for backend in model rtl; do
        fabricade life run --soup 0.4 --seed 3 --size 301x203 --edges wrap --generations 37 \
            --backend $backend -o $backend.rle >/dev/null
    done
    cmp model.rle rtl.rle
}

test_qlearn() {
    local backend
    for backend in model rtl; do
        fabricade qlearn train --seed 5 --learner classic --max-steps 3000 --backend $backend \
            -o $backend.json >/dev/null
    done
    cmp model.json rtl.json
}

run_tests
