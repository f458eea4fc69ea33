#!/bin/bash
# The window on a real X server, driven by real key and mouse events.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

probe=$BUILD/tests/console/probe/probe
export ALSA_CONFIG_PATH=/dev/null

# The desktop has room for the picture at twice its size, with a border of 40 pixels.
start() {
    Xvfb -displayfd 3 -screen 0 1360x1040x24 -fbdir . -nolisten tcp -noreset 3>display 2>xvfb.log &
    eventually grep -q . display
    DISPLAY=:$(cat display)
    export DISPLAY
    "$probe" >events 2>messages &
    game=$!
    eventually pixel_is 40 40 FF8010
    focus
}

focus() {
    window=$(xdotool search --sync --onlyvisible --name '^Probe$')
    xdotool windowfocus --sync "$window"
}

finish() {
    xdotool key Escape
    wait "$game"
}

pixel_is() {
    [ "$(convert "xwd:Xvfb_screen0[1x1+$1+$2]" -alpha off -depth 8 -format '%[hex:p]' info:)" = "$3" ]
}

saw() {
    eventually grep -qx "$1" events
}

controls() {
    grep -E '^(press|release)' events | grep -v pause | paste -sd,
}

test_keys_and_mouse_work_the_controls() {
    start
    xdotool keydown space
    eventually pixel_is 680 520 FFFFFF
    xdotool keydown z keyup space key Return keyup z key F3 mousemove 241 141 click 3 click 4
    saw 'release wheelup'
    saw 'pointer 100 50'
    saw overlay
    eventually pixel_is 680 520 000000
    expect_equal "$(controls)" "press a,press start,release start,release a,press altclick,\
release altclick,press wheelup,release wheelup"
    finish
    expect_equal "$(cat messages)" 'fabricade: no sound: ALSA finds no card'
}

test_the_picture_keeps_a_whole_scale_when_resized() {
    start
    pixel_is 41 41 FF8010
    pixel_is 42 42 204060
    pixel_is 1319 999 10FF80
    xdotool windowsize "$window" 1000 700
    eventually pixel_is 220 150 FF8010
    eventually pixel_is 859 629 10FF80
    pixel_is 221 151 204060
    pixel_is 219 150 000000
    xdotool mousemove 230 170
    saw 'pointer 10 20'
    finish
}

test_a_key_is_released_when_the_window_loses_the_keyboard() {
    start
    xdotool keydown Right
    saw 'press right'
    xdotool mousemove 0 0 windowfocus "$(xdotool search --maxdepth 0 --name '')"
    saw 'release right'
    xdotool keyup Right
    focus
    finish
}

test_the_panel_works_a_switch_and_takes_the_click() {
    start
    xdotool key F2
    eventually pixel_is 160 900 1D4C8F
    xdotool mousemove 888 920 click 1
    saw 'press sw0'
    xdotool key F2
    eventually pixel_is 160 900 204060
    xdotool click 1
    saw 'release click'
    expect_equal "$(controls)" 'press sw0,press click,release click'
    finish
}

opened_twice() {
    [ "$(grep -c opened events)" = 2 ]
}

test_it_closes_and_opens_again_with_new_settings() {
    start
    mkdir -p .config/fabricade
    echo '{"controls": {"a": "J"}}' >.config/fabricade/settings.json
    xdotool key BackSpace
    eventually opened_twice
    focus
    xdotool keydown j
    eventually pixel_is 680 520 FFFFFF
    finish
}

test_with_no_desktop_it_says_what_to_try() {
    expect_refusal 1 'cannot open a window.*--display vnc' "$probe"
}

run_tests
