#!/bin/bash
# The real kernel and programs on the cores' real RTL.
# shellcheck disable=SC2016 # the board's shell expands those
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

# What a run found, without how and how fast.
findings() {
    jq -c 'del(.backend, .seconds, .clocks, .table)'
}

test_the_draw_engine_renders_straight_into_scan_out() {
    on_pc platformer --frames 20 --input ../walk.txt --screenshot pc.png
    on_board 'cat >/tmp/walk.txt' <../walk.txt
    launch platformer --paused --input /tmp/walk.txt
    on_board fabricade ctl step 20
    soon screen_shows pc.png
    # Only the RTL counts clocks.
    expect_json "$(on_board fabricade reg get draw.clocks_low --json)" '.value > 10000'
}

test_a_life_pattern_runs_through_uio() {
    local cases=$ROOT/tests/life/cases file generations population width height result
    read -r file generations population width height _ < <(sed -n 2p "$cases/expected.tsv")
    result=$(on_board fabricade life run - --generations "$generations" --backend uio --json \
        <"$cases/$file")
    expect_json "$result" ".backend == \"uio\" and .clocks > 0 and .population == $population and
        .width == $width and .height == $height"
}

test_training_through_uio_gives_the_table_that_the_pc_does() {
    local train='fabricade qlearn train --seed 3 --until-score 1000 --json' result
    result=$(on_board "$train --backend uio -o /tmp/table")
    expect_json "$result" '.backend == "uio" and .clocks > 0 and .updates > 0'
    expect_equal "$(findings <<<"$result")" "$($train -o table | findings)"
    on_board cat /tmp/table | cmp - table
}

# kill_in_mid_job CORE PROCESS: the fabric is held still, so that the job is seen to be under way.
kill_in_mid_job() {
    local fabric status=0
    fabric=$(pgrep -P "$BOARD_PROCESS" virtual-fabric)
    kill -STOP "$fabric"
    on_board "[ \"\$(fabricade reg get $1.start)\" != \"\$(fabricade reg get $1.done)\" ] &&
        kill -KILL $2" || status=$?
    kill -CONT "$fabric"
    return $status
}

test_a_game_killed_in_mid_frame_leaves_the_core_fit_for_the_next() {
    launch platformer
    soon kill_in_mid_job draw "$GAME_PROCESS"
    soon screen_shows_console
    expect_same "$(on_board fabricade play platformer --backend uio --frames 10 --input - --json \
        <../walk.txt)" "$(on_pc platformer --frames 10 --input ../walk.txt)"
}

test_a_long_job_whose_process_was_killed_is_dropped_for_the_next() {
    local soup='fabricade life run --soup 0.4 --seed 5 --json'
    on_board "$soup --size 4096x4096 --generations 1000000000 --backend uio" 2>/dev/null &
    soon kill_in_mid_job life '$(pidof life)'
    wait $! || true
    expect_equal "$(on_board "$soup --size 100x100 --generations 50 --backend uio" | findings)" \
        "$($soup --size 100x100 --generations 50 | findings)"
}

power_on_to_shell --fabric rtl
run_tests_on_board
