#!/bin/bash
# Games on the board, through UIO, DRM, evdev, ALSA and libgpiod.
# shellcheck disable=SC2016 # the board's shell expands those
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

# The hero stands at the start of the first level, with flat ground to the right.
begin_platformer() {
    launch platformer
    tap ret
    soon holds get '.value.scene == "playing" and .value.player.grounded'
}

hero_x() {
    on_board fabricade ctl get player.x | jq -e .value
}

recorded() {
    on_board cat /tmp/record.txt | grep -E "^[0-9]+ $1\$"
}

test_scan_out_shows_the_frame_that_the_pc_draws() {
    on_pc platformer --frames 140 --input ../walk.txt --screenshot pc.png >/dev/null
    on_board 'cat >/tmp/walk.txt' <../walk.txt
    launch platformer --paused --input /tmp/walk.txt
    on_board fabricade ctl step 140
    soon screen_shows pc.png
}

test_a_key_moves_the_hero_and_does_not_leak_to_the_console() {
    local before x
    before=$(console_text)
    begin_platformer
    x=$(hero_x)
    board key d down
    soon holds 'get player.x' ".value > $x"
    board key d up
    soon recorded 'release right'
    on_board fabricade ctl quit
    soon screen_shows_console
    expect_equal "$(console_text)" "$before"

    # Now the same key is the console's again.
    tap d
    soon on_board 'sudo grep -q "\$ d " /dev/vcs1'
    tap backspace
}

test_the_mouse_moves_the_pointer() {
    launch platformer
    board mouse 25 -10
    soon recorded 'pointer [0-9]+ [0-9]+'
}

# plug_in KIND: descriptor 3 takes its events, and closing it pulls the device out.
plug_in() {
    on_board 'cat >/tmp/plug-in; chmod +x /tmp/plug-in' <"$BUILD/arm/tests/board/plug-in"
    exec 3> >(on_board sudo /tmp/plug-in "$1" >"$1.node")
    soon test -s "$1.node"
    soon on_board "ls -l /proc/$GAME_PROCESS/fd | grep '$(cat "$1.node")\$'"
}

test_devices_come_and_go_in_mid_game_and_leave_no_key_stuck() {
    local x
    begin_platformer
    x=$(hero_x)
    plug_in gamepad
    echo 'ABS_X 32767' >&3
    soon holds 'get player.x' ".value > $x"
    exec 3>&-
    soon recorded 'release right'

    plug_in keyboard
    echo 'KEY_LEFT 1' >&3
    soon recorded 'press left'
    exec 3>&-
    soon recorded 'release left'
}

# panel_shows LINE=VALUE...
panel_shows() {
    local pair
    for pair in "$@"; do
        [ "$(board panel "${pair%=*}")" = "${pair#*=}" ] || return 1
    done
}

test_switches_and_keys_reach_the_game_and_its_score_reaches_the_digits() {
    board panel SW7 1
    begin_platformer
    soon recorded 'press sw7'
    board panel SW7 0
    soon recorded 'release sw7'
    board panel KEY2 1
    soon recorded 'press key2'
    board panel KEY2 0

    printf 'set score 59\nset lives 2\n' | on_board fabricade ctl -
    soon panel_shows HEX0_{0=1,1=0,2=0,3=1} HEX1_{0=1,1=0,2=1,3=0} HEX2_{1=1,3=1} LEDR{1=1,2=0}
}

# Prints stereo frames in hex, a line each.
frames_of() {
    od -An -v -t x4 -w4 "$1" | tr -d ' '
}

core_has_taken() {
    [ "$(stat -c %s "$SOUND")" -ge $(($1 * 4)) ]
}

# A slow host makes gaps, so pieces of what the core took are looked for in the PC's own mix.
test_the_music_reaches_the_audio_core() {
    local found
    on_pc platformer --frames 600 --sound pc.wav
    frames_of pc.wav | tr -d '\n' >mixed
    on_board 'mkdir -p $XDG_CONFIG_HOME/fabricade; cat >$XDG_CONFIG_HOME/fabricade/settings.json' \
        <<<'{"version": 1, "volume": 10}'
    : >"$SOUND"
    launch platformer
    soon core_has_taken 48000
    frames_of <(head -c $((48000 * 4)) "$SOUND") | awk '{ printf "%s%s", $1, NR % 64 ? "" : "\n" }' |
        grep -v '^0*$' | sort -u >pieces
    found=$(awk 'NR == FNR { mixed = $0; next } index(mixed, $0) { found++ } END { print found }' \
        mixed pieces)
    ((found >= 500)) || fail "only $found of 750 pieces of a second's sound are the game's music"
}

# The part of the screen where the edit below puts a tower, clear of any message at the top.
tower_site() {
    pnmcut 320 160 96 128
}

tower_site_shows() {
    board screenshot screen.ppm
    cmp <(tower_site <screen.ppm) <(pngtopnm "$1" | tower_site)
}

test_a_map_edited_over_ssh_changes_the_screen() {
    local edit='/name="ground"/,/<\/data>/s/^\(\(0,\)\{10\}\)0,0,0,/\132,32,32,/'
    local map=levels/1-first-light.tmx
    fabricade data copy platformer edited
    on_pc platformer --data edited --frames 69 --input ../walk.txt --screenshot before.png
    sed -i "$edit" "edited/$map"
    on_pc platformer --data edited --frames 69 --input ../walk.txt --screenshot after.png

    on_board 'cat >/tmp/walk.txt; fabricade data copy platformer /tmp/edited' <../walk.txt
    launch platformer --data /tmp/edited --paused --input /tmp/walk.txt
    on_board fabricade ctl step 69
    soon tower_site_shows before.png
    ! tower_site_shows after.png || fail "the edit changes nothing there"

    on_board "sed -i '$edit' /tmp/edited/$map"
    soon tower_site_shows after.png
    holds status '.reloads >= 1 and .reload_error == null'
}

test_a_save_from_the_board_opens_on_the_pc() {
    local saved state
    on_board 'cat >/tmp/walk.txt' <../walk.txt
    launch platformer --paused --input /tmp/walk.txt
    on_board fabricade ctl step 200
    saved=$(on_board fabricade ctl save travel | jq -er .file)
    state=$(on_board fabricade ctl get | jq -c .value)
    expect_json "$state" '.player.x > 300'

    mkdir -p "$XDG_DATA_HOME/fabricade/platformer"
    scp -q -F "$FABRICADE_BOARD/ssh_config" "board:$saved" "$XDG_DATA_HOME/fabricade/platformer"
    export FABRICADE_SOCKET=$SCRATCH/pc.socket
    fabricade play platformer --display none --paused --load travel &
    eventually fabricade ctl status
    expect_equal "$(fabricade ctl get | jq -c .value)" "$state"
}

test_the_console_comes_back_after_sigkill() {
    begin_platformer
    on_board kill -KILL "$GAME_PROCESS"
    soon screen_shows_console
    tap x
    soon on_board 'sudo grep -q "\$ x " /dev/vcs1'
    tap backspace
}

test_a_dropped_connection_saves_and_gives_the_console_back() {
    local terminal login
    for terminal in -T -tt; do
        ssh -F "$FABRICADE_BOARD/ssh_config" -S none $terminal board \
            "XDG_DATA_HOME=/tmp/dropped$terminal fabricade play platformer" </dev/null &
        login=$!
        soon holds status '.game == "platformer"'
        tap ret
        soon holds get '.value.scene == "playing"'
        on_board "rm -f /tmp/dropped$terminal/fabricade/platformer/*"
        kill -KILL $login
        soon screen_shows_console
        soon on_board "ls /tmp/dropped$terminal/fabricade/platformer/auto*.save"
        soon on_board '! pidof platformer'
    done
}

test_two_headless_games_run_beside_the_one_on_the_screen() {
    local pc frame copy runs=()
    pc=$(on_pc platformer --frames 12 --input ../walk.txt)
    launch platformer
    frame=$(on_board fabricade ctl status | jq .frame)
    for copy in 1 2; do
        on_board fabricade play platformer --display none --frames 12 --input - --json \
            <../walk.txt >$copy.json 2>$copy.log &
        runs+=($!)
    done
    for copy in 1 2; do
        wait "${runs[copy - 1]}"
        expect_json "$(cat $copy.json)" '.backend == "model"'
        expect_same "$(cat $copy.json)" "$pc"
        expect_equal "$(cat $copy.log)" \
            "fabricade: the draw core is held by process $GAME_PROCESS; using its model"
    done
    expect_refusal 1 "draw core is held by process $GAME_PROCESS" \
        on_board fabricade play platformer --display none --frames 1 --backend uio
    holds status ".pid == $GAME_PROCESS and .backend == \"uio\" and .frame > $frame"
}

test_a_new_game_takes_the_screen_from_the_last() {
    begin_platformer
    local first=$GAME_PROCESS
    launch platformer
    holds status ".pid == $GAME_PROCESS and .backend == \"uio\" and .display == \"drm\""
    soon on_board "! kill -0 $first"
}

test_the_kernel_had_no_complaint() {
    kernel_log_is_clean
}

power_on_to_shell --fabric model
run_tests_on_board
