#!/bin/bash
# The game of Life as people play it.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

DATA=$ROOT/userspace/games/life/data

# play FRAMES "FRAME ACTION;..." OPTION...: the state at the end.
play() {
    tr ';' '\n' <<<"0 tap start;$2" >input.txt
    fabricade play life --display none --json --draw-every 1000 --input input.txt --frames "$1" \
        "${@:3}" | jq -c .state
}

empty_and_stopped='1 tap start;1 set density 0;2 tap key2'

test_it_opens_on_a_random_forest() {
    expect_json "$(fabricade play life --display none --frames 1 --json)" '.state.scene == "title"'
    expect_json "$(play 61 '')" '[.scene, .width, .height, .rule, .generation] ==
        ["world", 640, 480, "TS-3-2", 15] and .trees > 30000 and .squirrels > 30000'
    [ "$(play 1 '' --seed 1)" != "$(play 1 '' --seed 2)" ]
}

test_stopping_stepping_and_speeds() {
    expect_json "$(play 50 '1 tap start;5 tap y;9 tap key1')" '.generation == 2 and (.running | not)'
    expect_json "$(play 11 '1 tap slot6')" '.generation == 40'
}

test_a_pattern_runs_as_it_does_from_the_shell() {
    local state
    state=$(play 31 '1 tap slot6' --pattern "$ROOT/tests/life/cases/lower-case-rule.rle")
    expect_json "$state" ".rule == \"B36/S23\" and .generation == 120 and .population ==
        $(fabricade life run "$ROOT/tests/life/cases/lower-case-rule.rle" -g 120 --json | jq .population)"
    expect_refusal 1 'refuse-b0.rle:1: .*B0' fabricade play life --display none --frames 1 \
        --pattern "$ROOT/tests/life/cases/refuse-b0.rle"
}

test_the_switches_take_over_once_one_is_moved() {
    expect_json "$(play 9 '0 press sw4;3 press sw0;4 press sw9')" '.rule == "TS-3-2" and .running'
    expect_json "$(play 9 '0 press sw4;3 press sw7')" '.rule == "TS-2-3" and .rule_on_switches'
    expect_json "$(play 9 '2 press sw5;3 press sw6;4 press sw7;5 release sw5')" '.rule == "TS-1-4"'
    expect_json "$(play 9 '2 press sw0;3 release sw0')" '.running | not'
}

test_the_boards_keys() {
    local first
    first=$(play 1 '' | jq .population)
    expect_json "$(play 4 '1 tap start;2 press key0')" '.generation == 416'
    expect_json "$(play 42 '40 tap start;41 tap key3')" ".generation == 0 and .population == $first"
    expect_json "$(play 42 '40 tap start;41 tap key2')" ".generation == 0 and .population != $first"
}

test_the_mouse_draws_erases_and_stamps() {
    local line="$empty_and_stopped;3 pointer 100 100;4 press click;5 pointer 120 100;6 release click"
    expect_json "$(play 8 "$line")" '.trees == 11 and .squirrels == 0'
    expect_json "$(play 12 "$line;7 pointer 120 100;8 tap altclick")" '.trees == 6'
    expect_json "$(play 16 "$empty_and_stopped;3 pointer 330 460;4 tap click;5 pointer 100 150
        6 tap click;7 pointer 300 400;8 tap click;9 pointer 200 200;10 tap click")" \
        '.stamp == "patterns/03-glider-gun.rle" and .trees == 36'
}

test_the_keyboard_alone_draws_and_restarts_its_drawing() {
    local blinker="$empty_and_stopped;3 press a;5 tap right;7 tap right;9 release a"
    expect_json "$(play 30 "$blinker;10 tap x;11 tap a")" '.trees == 3 and .squirrels == 4'
    expect_json "$(play 30 "$blinker;10 set rule B2/S;11 tap y;12 tap y;13 tap key3")" \
        '.population == 3 and .generation == 0'
}

test_the_lab_changes_the_rule_while_the_world_runs() {
    expect_json "$(play 41 '2 tap select;3 tap down;4 tap right')" '.rule == "TS-4-2" and .generation == 10'
    expect_json "$(play 9 '2 tap select;3 tap right;4 tap down;5 tap left;6 tap a')" \
        '.rule == "B38/S23" and .squirrels == 0'
}

test_the_classic_preset() {
    expect_json "$(play 9 '1 set preset 80x478')" '[.width, .height, .rule] == [80, 478, "TS-3-2"]'
}

test_a_save_and_rewind_bring_the_world_back() {
    local before
    export FABRICADE_SOCKET=$PWD/socket
    fabricade play life --display none --seed 5 --paused &
    eventually fabricade ctl status
    printf '%s\n' 'tap start' 'step 30' 'set cell.5.6 2' 'save one' | fabricade ctl - >/dev/null
    before=$(fabricade ctl get)
    printf '%s\n' 'step 60' 'set preset garden' 'set rule B2/S' 'step 9' 'load one' |
        fabricade ctl - >/dev/null
    expect_equal "$(fabricade ctl get)" "$before"
    expect_json "$(fabricade ctl get cell.5.6)" '.value == 2'
    printf '%s\n' 'step 60' 'tap key2' 'step 60' 'rewind 2' | fabricade ctl - >/dev/null
    expect_equal "$(fabricade ctl get)" "$before"
    expect_refusal 1 'not totalistic' fabricade ctl set rule B2-a/S12
    expect_refusal 1 'cell.639.479' fabricade ctl get cell.640.0
    fabricade ctl quit >/dev/null
}

test_check_names_faults_in_patterns_and_rules() {
    fabricade check life >/dev/null
    fabricade data copy life mine >/dev/null
    printf 'x = 1, y = 1\n?!' >mine/patterns/mine.rle
    sed -i 's|B36/S23|B0/S|' mine/rules.json
    expect_refusal 1 "mine.rle:2: '.' has no meaning" fabricade check life --data mine
    expect_refusal 1 'rules.json.*B0' fabricade check life --data mine
}

test_rtl_and_model_draw_the_same_frames() {
    local backend
    awk '!/^#/ { $1 = int($1 / 6); print }' "$DATA/routes/demo.txt" >input.txt
    for backend in model rtl; do
        fabricade play life --display none --json --backend $backend --input input.txt --frames 130 \
            --draw-every 6 >$backend.json
    done
    expect_json "$(cat rtl.json)" '.backend == "rtl" and .state.generation > 0'
    expect_equal "$(jq -c '[.frame_hash, .state]' rtl.json)" "$(jq -c '[.frame_hash, .state]' model.json)"
}

# KEY2 is left out, because with KEY3 it opens the pause menu, from which the game can be quit.
test_random_play_is_clean_under_the_sanitizers() {
    random_input 3 4000 up down left right a b x y l r start select slot2 click altclick wheelup \
        wheeldown pointer pointer key3 sw4 sw7 >input.txt
    expect_json "$("$BUILD/sanitize/bin/fabricade" play life --display none --json --input input.txt \
        --frames 4000 --draw-every 25 --set tuning.frame_budget=2)" '.frames == 4000'
}

run_tests
