#!/bin/bash
# A game of `fabricade new` on the virtual board.
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

power_on_to_menu
SSH="ssh -F $FABRICADE_BOARD/ssh_config"

deploy() {
    make -s -C "$1" deploy HOST=board SSH="$SSH"
}

menu_chooses() {
    on_board "fabricade ctl set game $1" && holds 'get game' ".value == \"$1\""
}

test_one_command_puts_a_new_game_in_the_menu() {
    local game='my games/moth' run='--frames 240 --draw-every 20 --input'
    fabricade new "$game"
    make -s -C "$game"
    soon holds status '.game == "menu"'
    deploy "$game"

    # shellcheck disable=SC2086 # a list of words
    expect_same "$(on_board fabricade play moth --display none --json $run \
        "$BOARD_GAMES/moth/routes/demo.txt")" "$(on_pc "$game" $run "$game/data/routes/demo.txt")"
    soon menu_chooses moth
    on_board fabricade ctl tap start
    soon holds status '.game == "moth"'
    on_board fabricade ctl quit

    # A level that was edited on the board stays, and so does the game when the console is deployed.
    on_board "sed -i s/30/99/ $BOARD_GAMES/moth/tuning.json"
    sed -i s/30/45/ "$game/data/tuning.json"
    rm "$game/data/routes/demo.txt"
    deploy "$game" | grep -F "Kept your edited $BOARD_GAMES/moth/tuning.json"
    SSH=$SSH "$ROOT/rootfs/deploy" "$BUILD/board/release" board
    on_board "grep 99 $BOARD_GAMES/moth/tuning.json && ! test -e $BOARD_GAMES/moth/routes/demo.txt &&
        fabricade check moth && fabricade play platformer --display none --frames 1"

    mv "$game" platformer
    expect_refusal 2 'has a game named platformer' deploy platformer
}

run_tests_on_board
