#!/bin/bash
# `fabricade play` with no display: input files, recordings, outputs and wrong usage.
. tests/play/game.sh

test_the_hash_is_xxh3_over_the_rgb_of_every_frame() {
    printf '0 tap start\n1 press right\n' >input
    for frames in 1 2 3; do
        result=$(play --frames $frames --input input --screenshot shot.png --json)
        pngtopnm shot.png | tail -c $((640 * 480 * 3)) >>rgb
    done
    expect_json "$result" ".frames == 3 and .backend == \"model\" and .state.player.x == 248 and
        .frame_hash == \"$(xxhsum -H3 rgb 2>log | grep -oE '[0-9a-f]{16}')\""
}

test_an_input_file_as_people_type_it() {
    printf '0 press start\n5 press right\n9 release right\n' >clean
    printf '\xEF\xBB\xBF# hi\r\n\r\n 9\trelease  Right # stop\r\n0 press start\r\n5 PRESS right' >typed
    expect_equal "$(play --frames 20 --input - --json <typed)" "$(play --frames 20 --input clean --json)"
}

test_a_wrong_input_file_names_its_line() {
    printf '0 press start\n3 press rihgt\n' >input
    expect_refusal 1 "input:2: .*did you mean 'right'" play --frames 5 --input input
    printf 'press start\n' >input
    expect_refusal 1 'input:1: a line starts with a frame number' play --frames 5 --input input
    printf '\n1 set player.z 3\n' >input
    expect_refusal 1 'input:2: player.z: no such name' play --frames 5 --input input
    printf '0 version 2\n' >input
    expect_refusal 1 'input:1: version 2 needs a newer' play --frames 5 --input input
}

test_a_recording_keeps_the_seed_and_replays_the_same() {
    { random_input 3 600 up down left right; printf '300 press rewind\n330 release rewind\n'; } >input
    first=$(play --frames 600 --input input --seed 4294967295 --set tuning.speed=9 --record run --json)
    expect_json "$first" '.state.frames_left > 0 and .state.player.x != 240'
    expect_equal "$(play --frames 600 --input run --json)" "$first"
}

test_a_recording_of_ctl_survives_a_kill() {
    launch_in_play --record run
    printf '%s\n' 'press left' 'step 20' save 'set player.y 7' 'step 70' 'rewind 0.5' 'step 3' \
        load 'press down' 'step 9' | ctl - >answers
    state=$(value '')
    kill -KILL "$PID"
    wait "$PID" || true
    rm -r "$XDG_DATA_HOME"
    expect_json "$(play --frames 103 --input run --json)" ".state == $state"
}

test_holding_rewind_goes_back() {
    printf '0 tap start\n1 press right\n41 release right\n41 press rewind\n51 release rewind\n' >input
    expect_json "$(play --frames 51 --input input --json)" '.state.player.x == 240 + 20 * 4'
}

test_the_pause_menu_stops_the_game_and_quits() {
    printf '0 tap start\n1 press right\n11 tap pause\n20 tap a\n' >input
    expect_json "$(play --frames 26 --input input --json)" '.state.player.x == 240 + 15 * 4'
    printf '0 tap start\n1 tap pause\n2 tap up\n3 tap a\n' >input
    expect_json "$(play --frames 100 --input input --json)" '.frames == 4'
}

test_a_counted_run_leaves_saves_and_sockets_alone() {
    printf '0 tap start\n1 press right\n60 tap pause\n61 tap down\n62 tap a\n63 tap a\n' >input
    mkdir -m 700 run
    XDG_RUNTIME_DIR=$PWD/run play --frames 70 --input input
    expect_equal "$(find . -path "./run/*" -o -name .data -o -name .config)" ""
}

test_video_and_sound_last_as_long_as_the_run() {
    printf '0 tap start\n1 press right\n' >input
    play --frames 60 --input input --video run.gif --sound run.wav
    expect_equal "$(gifbuild -d run.gif 2>log | awk '$1 == "delay" { sum += $2 } END { print sum }')" 100
    expect_equal "$(soxi -s run.wav)" 48000
    sox run.wav -n stat 2>&1 | awk '/^Maximum amplitude/ { exit $3 < 0.05 }'
}

test_an_output_that_cannot_be_written_is_refused_first() {
    for option in --screenshot --video --record --sound; do
        expect_refusal 1 'none/file' play --frames 2000000000 $option none/file
    done
}

test_wrong_usage() {
    expect_refusal 2 "did you mean 'play'" fabricade paly
    expect_refusal 2 "did you mean 'platformer'" fabricade play platfromer
    expect_refusal 2 'from 0 to 4294967295' play --seed 4294967296
    expect_refusal 2 'standard output' play --frames 1 --json --screenshot -
    expect_refusal 1 '--set tuning.speed: must be a whole number from 1 to 32' \
        play --frames 1 --set tuning.speed=99
    expect_json "$(fabricade --json --backend model play --frames 1 "$GAME" --display none)" '.frames == 1'
}

test_slips_on_the_command_line_are_named() {
    expect_refusal 2 "did you mean 'platformer'" fabricade play wick
    expect_refusal 2 "game.c: is neither a game's folder" fabricade play "$GAME/game.c"
    expect_refusal 2 'run.mp4: only .gif' play --frames 1 --video run.mp4
    expect_refusal 2 'both named out' play --frames 1 --record out --screenshot out
    expect_refusal 2 'takes a folder' play --frames 1 --data ''
    expect_refusal 1 'from 1 to 32$' play --frames 1 --set tuning.speed=fast
    expect_refusal 1 "did you mean 'start'" play --frames 1 --input - <<<'0 tap enter'
    expect_equal "$(fabricade check tower --data none 2>&1 || true)" \
        'fabricade: none: cannot open this data folder: No such file or directory'
    expect_refusal 0 "level: the game has taken '.*' in place of 'none'" \
        fabricade play platformer --display none --frames 1 --set level=none
    fabricade list >/dev/full 2>log && fail "a lost list passed for done"
    grep -q 'No space left' log
}

test_the_command_that_is_suggested_can_be_pasted() {
    mkdir -p "Jo's games/ant"
    hint=$(fabricade data copy "$GAME" "Jo's games/a b" 2>&1 | cut -d '`' -f 2)
    eval "$hint --display none --frames 1"
    cd "Jo's games/ant"
    expect_equal "$(fabricade new . 2>&1)" 'fabricade: now: make -C . && fabricade play .'
}

test_every_command_has_help_with_an_example() {
    for command in "$BUILD"/libexec/fabricade/commands/* play check; do
        help=$(fabricade "${command##*/}" --help)
        grep -q Example <<<"$help" || fail "$command has no example"
        expect_equal "$(fabricade "${command##*/}" -h)" "$help"
        expect_equal "$(fabricade help "${command##*/}")" "$help"
    done
}

test_check_lists_every_fault() {
    fabricade data copy "$GAME" copy
    expect_json "$(fabricade check "$GAME" --data copy --json)" '.faults == []'
    printf '{\n"speed": 4,\n"seconds": 0}' >copy/tuning.json
    truncate -s 100 copy/sprites.png
    rm copy/caught.wav
    faults=$(fabricade check "$GAME" --data copy --json) && fail "it passed"
    expect_json "$faults" '[.faults[] | split(": ")[0]] ==
        ["copy/tuning.json:3", "copy/sprites.png", "copy/caught.wav"]'
    expect_refusal 1 'copy/tuning.json:3: seconds' fabricade play "$GAME" --data copy --display none
}

test_a_folder_with_files_is_never_written_into() {
    mkdir mine
    touch mine/.notes
    expect_refusal 1 'mine: is not empty' fabricade data copy "$GAME" mine
    expect_refusal 1 'mine: is not empty' fabricade new mine
    expect_equal "$(ls -A mine)" .notes
}

test_a_comment_may_follow_a_value() {
    printf '0 set player.x 100 # left\n0 set player {"y": 7}\t# up\n' >input
    expect_json "$(play --frames 1 --input input --json)" '.state.player == {x: 100, y: 7}'
}

test_the_usual_slips_in_a_table_are_named() {
    play --frames 0
    while IFS='|' read -r text advice; do
        printf '%b' "$text" >data/tuning.json
        expect_refusal 1 "tuning.json:[12]: .*$advice" play --frames 1
    done <<'EOF'
{"speed": 4, "seconds": 30,\n}|remove the comma
{"speed": 4, // fast|no comments
{'speed': 4}|straight double quotes
{\xE2\x80\x9Cspeed\xE2\x80\x9D: 4}|straight double quotes
{"speed":\xC2\xA04}|no-break space
{"caf\xE9": 4}|save it as UTF-8
{"speed": "\\u0000"}|text cannot hold
{"speed": 4|cut short
|empty
EOF
}

test_a_signal_ends_the_wait_for_input() {
    play --frames 0
    mkfifo never
    fabricade play "$GAME" --display none --input never 2>log &
    exec 3>never
    kill -TERM $!
    eventually grep -q 'never: Interrupted' log
}

run_tests
