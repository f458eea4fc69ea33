#!/bin/bash
# A steady frame allocates nothing, with rewind and the frame hash on.
#
# Steady frames are all those of a demo from FIRST_STEADY on. By then play has begun, and buffers
# have grown to fit its world. What else allocates is a kind of loading: `ctl` and `set`, a reload,
# a save, a tune's start, a letter's first use, a larger world, and opening the pause menu.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

FIRST_STEADY=150

# allocating GAME INPUT [OPTION...]: the steady frames, of 900, that allocate.
allocating() {
    # A run that serves `ctl` keeps the snapshots for rewinding.
    FABRICADE_PREFIX=$BUILD FABRICADE_SOCKET=socket "$BUILD/tests/allocation/$1" play \
        --backend model --display none --json --frames 900 --draw-every 5 --input "${@:2}" \
        >result.json 2>counts.txt || fail "$(cat counts.txt)"
    grep -q '^0 ' counts.txt || fail "the first snapshot was not counted"
    awk -v first=$FIRST_STEADY '$1 >= first { print $1 }' counts.txt | xargs
}

demo() {
    echo "$ROOT/userspace/games/$1/data/routes/demo.txt"
}

test_no_demo_allocates_in_a_steady_frame() {
    local game frames
    for game in platformer tower sandbox life flappy; do
        frames=$(allocating $game "$(demo $game)")
        expect_equal "$game: $frames" "$game: "
    done
}

test_decoding_and_mixing_sound_allocates_nothing() {
    local frames
    frames=$(allocating platformer "$(demo platformer)" --sound sound.wav)
    expect_equal "$frames" ""
}

test_the_sandbox_rewinds_with_no_allocation() {
    local frames
    printf '%s\n' '0 tap start' '5 press right' '5 press b' '400 press rewind' '450 release rewind' >input.txt
    frames=$(allocating sandbox input.txt)
    expect_equal "$frames" ""
}

test_a_frame_that_does_allocate_is_found() {
    printf '%s\n' '0 tap start' '500 set hour 3' >input.txt
    expect_equal "$(allocating sandbox input.txt)" 500
}

run_tests
