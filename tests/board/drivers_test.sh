#!/bin/bash
# Our drivers, judged by libdrm's and ALSA's own tools.
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

# colour_at X Y
colour_at() {
    pnmcut "$1" "$2" 1 1 screen.ppm | pnmtoplainpnm | tail -n 1 | xargs
}

# The first, third and sixth of the SMPTE bars.
screen_shows_bars() {
    board screenshot screen.ppm
    [ "$(colour_at 40 100), $(colour_at 230 100), $(colour_at 500 100)" = \
        '192 192 192, 0 192 192, 192 0 0' ]
}

# start_modetest ARGUMENT...: it runs until descriptor 3 is closed.
start_modetest() {
    exec 3> >(on_board modetest -M fabricade "$@" >modetest.log 2>&1)
}

test_modetest_sets_the_mode_and_the_console_comes_back() {
    on_board modetest -M fabricade -c | grep '640x480 59.94 640 656 752 800 480 490 492 525 25175'
    start_modetest -s VGA-1:640x480
    soon screen_shows_bars
    exec 3>&-
    soon screen_shows_console
}

test_modetest_sets_it_atomically() {
    local crtc plane
    read -r crtc plane < <(on_board modetest -M fabricade -p | awk '/^[0-9]/ { print $1 }' | xargs)
    start_modetest -a -s VGA-1:640x480 -P "$plane@$crtc:640x480"
    soon screen_shows_bars
    exec 3>&-
    soon screen_shows_console
}

video_register() {
    on_board fabricade reg get "video.$1" --json | jq -e .value
}

test_each_page_flip_takes_a_vertical_blank() {
    local blanks flips
    blanks=$(video_register vblanks) flips=$(video_register flip_done)
    start_modetest -s VGA-1:640x480 -v
    soon awk '/^freq:/ { count++ } END { exit count < 2 }' modetest.log
    exec 3>&-
    soon screen_shows_console
    flips=$(($(video_register flip_done) - flips)) blanks=$(($(video_register vblanks) - blanks))
    ((flips >= 120 && flips <= blanks)) || fail "$flips flips in $blanks blanks"
}

# aplay fills its last period with silence.
expect_heard() {
    local size
    size=$(stat -c %s "$1")
    cmp --bytes "$size" "$1" "$SOUND"
    expect_equal "$(tail -c +$((size + 1)) "$SOUND" | tr -d '\0' | wc -c)" 0
}

test_aplay_reaches_the_audio_core_bit_for_bit() {
    local access
    seq 1 60000 | head -c 300004 >noise.raw || true
    on_board 'cat >/tmp/noise.raw' <noise.raw
    for access in '' --mmap; do
        : >"$SOUND"
        on_board aplay -q -f dat --buffer-size 65536 $access /tmp/noise.raw
        expect_heard noise.raw
    done
}

test_a_sound_of_less_than_a_period_is_played_whole() {
    seq 1000 1099 >click.raw
    : >"$SOUND"
    on_board aplay -q -f dat --buffer-size 65536 <click.raw
    expect_heard click.raw
}

test_other_formats_are_converted() {
    : >"$SOUND"
    head -c 8000 /dev/zero | tr '\0' '\300' | on_board aplay -q -f U8 -r 8000 --buffer-time 1000000
    expect_equal "$(od -An -t d2 -j 40000 -N 4 "$SOUND" | xargs)" '16384 16384'
}

test_the_kernel_had_no_complaint() {
    kernel_log_is_clean
}

power_on_to_shell --fabric model
run_tests_on_board
