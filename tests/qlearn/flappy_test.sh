#!/bin/bash
# The game, through `fabricade play`.
source tests/support/harness.sh

data=$ROOT/userspace/games/flappy/data

# play FRAMES INPUT [OPTION...]: the result of a run with these lines of input.
play() {
    printf '%b\n' "$2" >input
    fabricade play flappy --display none --frames "$1" --input input --json "${@:3}"
}

test_the_data_is_sound_and_the_champion_never_dies() {
    fabricade check flappy
    expect_json "$(fabricade qlearn prove "$data/champion.json" --json)" .never_dies
}

test_title_hold_play_and_game_over() {
    expect_json "$(play 10 '')" '.state.scene == "title"'
    expect_json "$(play 100 '0 tap start')" '.state | .scene == "hold" and .player.y == 244'
    # Three steps in six frames, at speeds of -9, -8 and -7.
    expect_json "$(play 16 '0 tap start\n10 tap a')" \
        '.state | .scene == "play" and .player.y == 220 and .player.pipe_x == 276'
    expect_json "$(play 200 '0 tap start\n10 tap a')" '.state | .scene == "over" and .player.dead'
    expect_json "$(play 210 '0 tap start\n10 tap a\n200 tap a')" '.state.scene == "hold"'
}

test_the_demo_scores_and_the_best_is_kept() {
    expect_json "$(play 900 "$(<"$data/routes/demo.txt")")" \
        '.state | .best == 5 and .scene == "learn" and .episodes > 100'
}

test_the_switch_takes_effect_only_in_the_hold_state() {
    flight='0 tap start\n10 tap a\n20 press sw0'
    expect_json "$(play 40 "$flight")" '.state | .pilot == "player" and .scene == "play"'
    expect_json "$(play 200 "$flight")" '.state | .pilot == "player" and .steps == 0'
    expect_json "$(play 300 "$flight\n200 tap a")" '.state | .pilot == "learner" and .steps > 0'
    expect_json "$(play 300 "$flight\n200 tap a\n280 release sw0")" \
        '.state | .pilot == "player" and .scene == "hold"'
}

test_flat_out_the_lanes_master_the_game_and_can_forget_it() {
    lesson='0 tap x\n5 tap right\n6 tap right'
    expect_json "$(play 200 "$lesson")" '[.state.pupils[].best | select(. > 1000)] | length >= 6'
    expect_json "$(play 201 "$lesson\n199 tap left\n200 tap y")" '.state.steps == 8 * 32'
}

test_a_click_chooses_a_speed_or_a_lane() {
    lesson='0 tap x\n5 pointer 580 18\n5 tap click'
    expect_json "$(play 6 "$lesson")" '.state.pace == "flat_out"'
    expect_json "$(play 8 "$lesson\n6 pointer 440 200\n6 tap click")" \
        '.state | .pace == "flat_out" and .followed == 5'
}

test_a_given_table_is_the_rival_and_the_learners_start() {
    fabricade qlearn train --world gentle --until-score 1000 -o gentle.json >/dev/null
    expect_json "$(play 400 '0 tap start\n10 tap a' --table gentle.json)" \
        '.state | .racing and .player.dead and (.rival.dead | not) and .rival.score > 1'
    expect_json "$(play 900 '0 tap x' --table "$data/champion.json")" \
        '.state | .episodes == 0 and .score > 10'
    fabricade qlearn train --world cliff --max-steps 10 -o cliff.json >/dev/null
    expect_refusal 1 'cliff.json: .*finite world' play 1 '' --table cliff.json
}

test_rtl_shows_the_same_frames() {
    lesson='0 tap x\n8 tap right\n12 tap right\n14 tap down'
    expect_equal "$(play 16 "$lesson" --backend rtl | jq -c 'del(.backend)')" \
        "$(play 16 "$lesson" | jq -c 'del(.backend)')"
}

ctl() { fabricade ctl "$@"; }

test_a_save_holds_the_lanes() {
    export FABRICADE_SOCKET=$PWD/socket
    fabricade play flappy --display none --paused --seed 1 &
    eventually ctl status
    for request in 'tap x' 'step 3' 'tap right' 'step 40' 'save 1' 'step 40'; do
        echo "$request"
    done | ctl - >/dev/null
    wanted=$(ctl get)
    printf 'tap y\nstep 5\nload 1\nstep 40\n' | ctl - >/dev/null
    expect_equal "$(ctl get)" "$wanted"
    expect_json "$wanted" '.value.episodes > 100'
    ctl quit >/dev/null
}

test_random_play_is_clean_under_the_sanitizers() {
    random_input 1 300 a a a x y left right up down sw0 slot3 key0 start >input
    for learner in replay classic; do
        "$BUILD/sanitize/bin/fabricade" play flappy --display none --frames 300 --input input \
            --set "tuning.learner=$learner" --set tuning.flat_out_steps=100 >/dev/null
    done
}

run_tests
