#!/bin/bash
# `fabricade bench games` gives all its figures, and the data of tests/bench/enlarge is sound.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

test_a_game_and_the_menu_get_every_figure() {
    fabricade data copy tower mine >/dev/null
    expect_json "$(fabricade bench games tower --data mine --json)" '
        [.frames_per_second, .start_ms, .check_ms, .map_render_ms, .status_ms, .reload_ms,
         .requests_per_second, .save_ms, .load_ms, .paused_percent, .paused_json_percent]
        | all(type == "number")'
    expect_json "$(fabricade bench games menu --json)" '.start_ms > 0 and .idle_percent >= 0'
}

test_data_is_for_one_game_and_must_load() {
    expect_refusal 2 'name of one game' fabricade bench games --data .
    mkdir empty
    expect_refusal 1 'life: it failed' fabricade bench games life --data empty
}

test_enlarged_data_is_larger_and_has_no_fault() {
    local game
    for game in platformer tower sandbox life flappy; do
        "$ROOT/tests/bench/enlarge" $game $game
        fabricade check $game --data $game >/dev/null
    done
    expect_equal "$(find tower/floors -name '*.tmx' | wc -l)" 99
    expect_json "$(grep -c '<object ' platformer/levels/1-*.tmx)" '. > 500'
    expect_json "$(fabricade play life --data life --input life/routes/demo.txt --display none \
        --frames 9 --json)" '.state.width == 2048'
}

run_tests
