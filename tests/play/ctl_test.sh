#!/bin/bash
# `fabricade ctl`, and games that share a machine.
. tests/play/game.sh

test_steps_presses_and_values() {
    launch_in_play
    ctl press right
    expect_json "$(ctl step 10)" '.frame == 11 and .paused'
    expect_equal "$(ctl get player.x)" '{"value":280}'
    expect_json "$(ctl set player '{"y": 3}')" '.value == {x: 280, y: 3}'
    expect_json "$(ctl rewind 0.1)" '.rewound_frames == 6'
    expect_equal "$(value state.player)" '{"x":256,"y":200}'
    expect_json "$(ctl status)" ".game == \"moth\" and .pid == $PID and .frame == 11 and .paused
        and .reloads == 0 and .reload_error == null and .dropped_frames == 0 and has(\"fps\")"
    ctl resume
    eventually holds '.value == 608' get player.x
    expect_json "$(ctl pause)" .paused
}

test_options_may_be_joined_to_their_values() {
    launch --paused
    holds '.frame == 0' status --backend=model
    expect_refusal 1 'no such game' ctl --pid=1 status
    expect_refusal 2 'Usage' ctl '# nothing'
    expect_refusal 1 'shot.jpg: only .png' ctl screenshot shot.jpg
}

test_a_refused_request_changes_nothing() {
    launch_in_play
    expect_refusal 1 'player.y: must be' ctl set player '{"x": 1, "y": -1}'
    expect_equal "$(value player.x)" 240
    expect_refusal 2 "did you mean 'status'" ctl stauts
    expect_refusal 2 'usage: step N' ctl step -1
    expect_refusal 1 "'a b' is no slot" ctl save a b
}

test_one_answer_for_each_line_of_a_long_script() {
    launch_in_play
    for _ in $(seq 1500); do printf 'step 1\nget frames_left\n'; done | ctl - >answers
    expect_json "$(jq -s . answers)" 'length == 3000 and .[-1].value == 300 and .[-2].frame == 1501'
}

test_watch_reports_each_change() {
    launch_in_play
    fabricade ctl watch player.x >seen &
    eventually test -s seen
    printf 'step 5\npress left\nstep 2\nquit\n' | ctl - >answers
    wait
    expect_equal "$(jq -sc 'map([.frame, .value])' seen)" '[[1,240],[7,236],[8,232]]'
}

test_a_screenshot_goes_to_the_callers_folder() {
    launch --paused
    mkdir 'else where'
    (cd 'else where' && ctl screenshot 'a b.png')
    ctl screenshot - | cmp - 'else where/a b.png'
    FABRICADE_SOCKET='' play --frames 0 --screenshot direct.png
    cmp direct.png 'else where/a b.png'
}

test_a_pipe_is_no_file_to_write_or_load() {
    launch --paused
    mkfifo pipe.save
    for verb in screenshot save load; do
        expect_refusal 1 'pipe.save: is not an ordinary file' ctl $verb pipe.save
    done
}

test_a_script_fails_if_the_game_ends_under_it() {
    launch --paused --frames 5
    expect_refusal 1 'the game ended at frame 5' ctl step 6
    wait
    launch --paused
    { eventually holds '.frame > 0' status && kill -KILL "$PID"; } &
    expect_refusal 1 'before it had answered' ctl - <<<$'# a note\n\nstep 2000000000'
}

test_bad_clients_stall_nothing() {
    launch
    mkfifo never
    # One says half a line, one asks and never reads, and one sends bytes that are no request.
    { printf 'sta'; cat never; } | socat -u - UNIX-CONNECT:socket &
    yes get | socat -u - UNIX-CONNECT:socket 2>/dev/null &
    head -c 1000000 /dev/zero | socat -u - UNIX-CONNECT:socket 2>/dev/null || true
    cat data/sprites.png data/caught.wav | socat - UNIX-CONNECT:socket >answers
    expect_json "$(jq -s . answers)" 'length > 0 and all(has("error"))'
    frame=$(ctl status | jq .frame)
    eventually holds ".frame > $frame + 30" status
    : >never
    ctl quit
}

test_the_socket_is_private_and_never_taken_over() {
    launch
    expect_equal "$(stat -c %a socket)" 600
    expect_refusal 1 'in use by a running game' play
    expect_json "$(ctl status)" ".pid == $PID"
    kill -KILL "$PID"
    wait "$PID" || true
    expect_refusal 1 'no game is running' ctl status
    launch
    ctl quit
    [ ! -e socket ]
}

test_ctl_finds_games_by_itself() {
    first=$(play --detach --json | jq .pid)
    play --detach
    second=$(ctl status | jq .pid)
    found=$(ctl --pid "$first" status | jq .pid)
    ctl quit
    ctl quit
    [ "$second" != "$first" ]
    expect_equal "$found" "$first"
    expect_equal "$(stat -c %a "$XDG_RUNTIME_DIR/fabricade")" 700
    expect_refusal 1 'no game is running' ctl status
}

test_a_detached_game_outlives_its_terminal() {
    export FABRICADE_SOCKET=$PWD/socket
    script -qec "fabricade play $GAME --display none --detach" /dev/null
    ctl step 5
    ctl quit
    mkdir none
    expect_refusal 1 'none/tuning.json' fabricade play "$GAME" --display none --data none --detach
}

test_a_new_game_takes_the_display_once_the_old_one_has_saved() {
    launch_in_play --display vnc
    old=$PID
    ctl set player.x 77
    launch --display vnc --paused
    wait "$old"
    ctl load auto
    expect_equal "$(value player.x)" 77
}

test_a_game_that_cannot_save_stays() {
    touch "$XDG_DATA_HOME"
    launch_in_play --display vnc
    ctl screenshot before.png
    expect_refusal 1 'stays: the game was not saved' play --display vnc
    expect_refusal 1 'not saved' ctl quit
    expect_json "$(ctl status)" ".pid == $PID and (.save_error | test(\"not saved\"))"
    ctl screenshot after.png
    cmp -s before.png after.png && fail "the screen does not show the failure"
    ctl quit force
}

test_keys_from_a_terminal() {
    launch
    {
        eventually grep -q Ctrl-C shown
        printf '\n'
        eventually holds '.value > 0' get frames_left
        printf '\033[D'
        eventually holds '.value < 240' get player.x
        printf '\003'
    } | script -qefc 'exec fabricade ctl keys' shown
    expect_json "$(ctl get player)" '.value.x < 240 and .value.y == 200'
}

run_tests
