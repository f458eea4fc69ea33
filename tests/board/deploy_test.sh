#!/bin/bash
# Deploying, and losing power.
# shellcheck disable=SC2016 # the board's shell expands those
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

deploy() {
    SSH="ssh -F $FABRICADE_BOARD/ssh_config" "$ROOT/rootfs/deploy" "$1" board
}

test_edits_and_saves_outlast_a_deploy_and_a_power_cut() {
    local data=share/fabricade/games/platformer edited state
    new_board --fabric model
    on_board "echo ' ' >>$BOARD_GAMES/platformer/tuning.json; echo mine >$BOARD_GAMES/platformer/note"
    edited=$(on_board cat $BOARD_GAMES/platformer/tuning.json | md5sum)

    # The next version changes a program and two data files, one of them the edited one, and
    # drops a third.
    mkdir next
    cp -RL "$BUILD"/arm/{bin,libexec,share} next
    echo '  ' | tee -a next/$data/tuning.json >>next/$data/title.tmx
    rm next/$data/platformer.tiled-project
    cp next/libexec/fabricade/commands/{list,catalogue}
    "$ROOT/rootfs/stage-release" next release
    deploy release | grep "Kept your edited /opt/fabricade/$data/tuning.json"

    on_board fabricade play platformer --detach
    printf 'tap start\npause\nstep 90\nset score 4321\nsave kept\n' | on_board fabricade ctl -
    state=$(on_board fabricade ctl get | jq -c .value)
    on_board 'while :; do fabricade ctl save busy; done' >saves.log 2>&1 &
    soon awk 'END { exit NR < 3 }' saves.log
    pull_power

    # The known host key must still be the board's.
    power_on --no-menu --one-processor
    expect_equal "$(on_board cat $BOARD_GAMES/platformer/tuning.json | md5sum)" "$edited"
    on_board cat $BOARD_GAMES/platformer/title.tmx | cmp - next/$data/title.tmx
    on_board "cd $BOARD_GAMES/platformer && test -e note && ! test -e platformer.tiled-project"
    on_board fabricade catalogue | grep platformer
    on_board fabricade play platformer --detach --paused --load kept
    expect_equal "$(on_board fabricade ctl get | jq -c .value)" "$state"
    on_board fabricade ctl load busy
    expect_equal "$(on_board fabricade ctl get | jq -c .value)" "$state"
    kernel_log_is_clean

    # Shutting down in good order lets the game save.
    on_board 'fabricade ctl step 5; rm -f $XDG_DATA_HOME/fabricade/platformer/*; sudo poweroff'
    wait "$BOARD_PROCESS"
    /sbin/debugfs -R "ls /home/player/${PWD##*/}/fabricade/platformer" \
        "board/card.img?offset=$DATA_START" | grep 'auto.*save'
}

run_tests
