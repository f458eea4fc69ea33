#!/bin/bash
# The board as it boots: the menu, the games that it starts, and work beside it over ssh.
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

# showing GAME: it has the screen and the draw core.
showing() {
    holds status ".game == \"$1\" and .display == \"drm\" and .backend == \"uio\""
}

screen_shows_a_picture() {
    board screenshot screen.ppm
    [ "$(ppmhist -noheader screen.ppm | wc -l)" -gt 16 ]
}

# The real keyboard turns the shelf until this game is chosen.
choose() {
    local before
    while before=$(on_board fabricade ctl get game | jq .value) && [ "$before" != "\"$1\"" ]; do
        tap right
        soon holds 'get game' ".value != $before"
    done
}

test_each_game_starts_from_the_menu_and_comes_back_to_it() {
    local game
    soon showing menu
    soon screen_shows_a_picture
    for game in $(fabricade list --json | jq -r '.games[].name'); do
        choose "$game"
        tap ret
        soon showing "$game"
        soon holds status '.frame > 10'
        on_board fabricade ctl quit
        soon showing menu
    done
}

test_the_four_keys_are_enough_to_start_a_game() {
    soon showing menu
    choose platformer
    board panel KEY0 1
    soon showing platformer
    board panel KEY0 0
    on_board kill -KILL "$(on_board fabricade ctl status | jq .pid)"
    soon showing menu
}

test_the_menu_steps_aside_for_a_game_from_ssh_and_returns() {
    soon showing menu
    expect_same "$(on_board fabricade play platformer --frames 60 --input - --backend uio --json \
        <../walk.txt)" "$(on_pc platformer --frames 60 --input ../walk.txt)"
    soon showing menu
}

test_the_menu_lends_the_draw_core() {
    soon showing menu
    expect_json "$(on_board fabricade bench draw --layers 1 --sprites 10 --backend uio --json)" \
        '.backend == "uio" and .frames_per_second > 0'
    soon showing menu
}

# Seeds and results, in one order.
by_seed() {
    jq -sc 'sort_by(.seed) | map(del(.backend, .seconds, .clocks))'
}

test_a_sweep_runs_beside_it() {
    local train='fabricade qlearn train --until-score 1000 --json' swept
    soon showing menu
    swept=$(on_board "$train --seeds 1..4 --backend uio")
    expect_json "$(jq -s . <<<"$swept")" 'length == 4 and all(.backend == "uio")'
    expect_equal "$(by_seed <<<"$swept")" "$($train --seeds 1..4 | by_seed)"

    # The same over the board and this PC at once.
    PARALLEL_HOME=$PWD parallel --will-cite --ssh "ssh -F $FABRICADE_BOARD/ssh_config" \
        --sshlogin 1/board,1/: "$train --seed {}" ::: 1 2 3 4 >shared.json
    expect_json "$(jq -s . shared.json)" 'map(.backend) | unique == ["model", "uio"]'
    expect_equal "$(by_seed <shared.json)" "$(by_seed <<<"$swept")"
    showing menu
}

test_the_kernel_had_no_complaint() {
    kernel_log_is_clean
}

power_on_to_menu
run_tests_on_board
