# shellcheck shell=bash
# What the tests on the virtual board share.
# shellcheck disable=SC2016 # the board's shell expands those
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

export FABRICADE_BOARD=$SCRATCH/board
export BOARD_GAMES=/opt/fabricade/share/fabricade/games
export SOUND=$SCRATCH/sound.raw
DATA_START=$((512 * $(sed -n 's/^card4.*start= *\([0-9]*\).*/\1/p' rootfs/image/partitions)))
export DATA_START

board() {
    "$ROOT/rootfs/virtual/board" "$@"
}

is_up_or_gone() {
    grep -qs 'is up' "$FABRICADE_BOARD.log" || ! kill -0 "$BOARD_PROCESS"
}

# power_on [OPTION...]: the card is the one of the last time, if there was one.
power_on() {
    rm -f "$FABRICADE_BOARD.log"
    "$ROOT/rootfs/virtual/board" run --sound "$SOUND" "$@" >"$FABRICADE_BOARD.log" 2>&1 </dev/null &
    BOARD_PROCESS=$!
    until is_up_or_gone 2>/dev/null; do
        sleep 0.2
    done
    grep -q 'is up' "$FABRICADE_BOARD.log" || fail "$(cat "$FABRICADE_BOARD.log")"

    # A login takes the emulated processor long, so commands share one.
    echo "ControlPath $SCRATCH/login-%p" >>"$FABRICADE_BOARD/ssh_config"
    ssh -F "$FABRICADE_BOARD/ssh_config" -M -N board </dev/null >/dev/null 2>&1 &
}

# new_board [OPTION...]: one with a card of the test's own.
new_board() {
    export FABRICADE_BOARD=$PWD/board
    power_on --no-menu --one-processor "$@"
}

pull_power() {
    kill "$BOARD_PROCESS"
    wait "$BOARD_PROCESS" || true
}

# The usual end of a script whose tests share one board.
run_tests_on_board() {
    trap end_background_jobs EXIT
    run_tests
}

# on_board COMMAND: as player, over ssh. Each test has saves and settings of its own.
on_board() {
    board ssh "export XDG_{DATA,CONFIG}_HOME=/home/player/${PWD##*/}; $*"
}

# Emulation is slow, and slower on a busy host, so this waits longer than `eventually`:
# BOARD_PATIENCE seconds.
soon() {
    local deadline=$((SECONDS + ${BOARD_PATIENCE:-180}))
    until "$@" >/dev/null 2>&1 </dev/null; do
        [ "$SECONDS" -lt "$deadline" ] || fail "line ${BASH_LINENO[0]}: never held: $*"
        sleep 0.1
    done
}

# holds VERB FILTER: the answer of `fabricade ctl VERB` passes the jq filter.
holds() {
    local answer
    answer=$(on_board fabricade ctl "$1") && jq -e "$2" <<<"$answer"
}

tap() {
    board key "$1" down
    board key "$1" up
}

# screen_shows FILE.png: scan-out has exactly these pixels.
screen_shows() {
    board screenshot screen.ppm
    pngtopnm "$1" | ppmtoppm | cmp - screen.ppm
}

printf '0 press start\n1 release start\n70 press right\n130 press a\n150 release a\n' \
    >"$SCRATCH/walk.txt"

on_pc() {
    fabricade play "$@" --display none --json
}

# expect_same BOARD-RESULT PC-RESULT
expect_same() {
    expect_equal "$(jq -c '{frames, frame_hash, state}' <<<"$1")" \
        "$(jq -c '{frames, frame_hash, state}' <<<"$2")"
}

# launch GAME [OPTION...]: it runs on the screen until the test ends.
launch() {
    GAME_PROCESS=$(on_board "fabricade play $* --seed 0 --record /tmp/record.txt --detach &&
        fabricade ctl status" | jq -e .pid)
    trap 'on_board "kill -KILL $GAME_PROCESS 2>/dev/null; rm /tmp/record.txt"; end_background_jobs' EXIT
}

# The text on the screen's terminal.
console_text() {
    on_board sudo cat /dev/vcs1
}

# That text is in light grey on black, with no other colour.
screen_shows_console() {
    board screenshot screen.ppm
    [ "$(ppmhist -noheader screen.ppm | awk '{ print $1, $2, $3 }' | sort | xargs)" = \
        '0 0 0 170 170 170' ]
}

# power_on_to_shell [OPTION...]: the screen shows the shell that lies behind the menu.
power_on_to_shell() {
    power_on --no-menu "$@"
    (cd "$SCRATCH" && soon on_board 'sudo grep -q "player@fabricade" /dev/vcs1' &&
        soon screen_shows_console) || exit
}

# Recording the menu's previews would take the emulated processor a minute, so a file stands where
# they would go. tests/menu has the tests of previews.
power_on_to_menu() {
    power_on --one-processor
    board ssh 'until rm -rf .cache && touch .cache && test -f .cache; do :; done'
}

kernel_log_is_clean() {
    local log
    log=$(on_board dmesg)
    ! grep -E 'WARNING:|BUG:|Oops|\*ERROR\*|EXT4-fs error|Alignment trap|Unhandled fault' <<<"$log"
}
