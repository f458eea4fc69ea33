#!/bin/bash
# Slots, autosaves and records.
. tests/play/game.sh

saves() {
    echo "$XDG_DATA_HOME/fabricade/moth"
}

saved_x() {
    FABRICADE_SOCKET='' play --frames 0 --load "$1" --json | jq .state.player.x
}

test_a_save_is_the_documented_format() {
    launch_in_play
    ctl save first
    expect_json "$(zstdcat "$(saves)/first.save")" ".format == \"fabricade save\" and .version == 1
        and .game == \"moth\" and .seed == 1 and .state == $(value '')"
}

test_a_version_1_save_opens() {
    echo '{"format":"fabricade save","version":1,"game":"moth","seed":5,"buffers":[],
        "state":{"player":{"x":17,"y":4},"frames_left":9}}' | jq -c . >v1
    zstd -q v1 -o v1.save
    expect_equal "$(saved_x v1.save)" 17
    # Through a pipe, zstd does not know the size beforehand.
    jq -c '.state.player.x = 18' v1 | zstd -q >edited.save
    expect_equal "$(saved_x edited.save)" 18
    sed 's/"version":1/"version":2/' v1 | zstd -q >v2.save
    expect_refusal 1 'v2.save: has format version 2' play --frames 0 --load v2.save
    sed 's/moth/tower/' v1 | zstd -q >other.save
    expect_refusal 1 'other.save: is a save of tower' play --frames 0 --load other.save
}

test_every_way_of_ending_saves_and_none_overwrites() {
    x=0
    for signal in TERM INT HUP; do
        launch_in_play
        ctl set player.x $((++x))
        kill -$signal "$PID"
        wait "$PID"
        expect_equal "$(saved_x auto)" $x
    done
    launch
    ctl quit
    expect_equal "$(for save in "$(saves)"/auto-*; do saved_x "$save"; done | xargs)" "1 2 3"
}

test_a_dropped_ssh_connection_saves() {
    export FABRICADE_SOCKET=$PWD/socket
    mkfifo connection
    sleep 600 <>connection &
    client=$!
    SSH_CONNECTION='a client' fabricade play "$GAME" --display none --paused 2>connection &
    game=$!
    eventually ctl status
    printf 'tap start\nstep 1\nset player.x 5\n' | ctl - >answers
    kill $client
    wait $game
    expect_equal "$(saved_x auto)" 5
}

test_select_continues_and_the_best_score_outlives_a_game() {
    launch_in_play
    printf 'press right\nstep 30\nquit\n' | ctl - >answers
    launch --paused
    expect_json "$(ctl get)" '.value | .best == 1 and .score == 0'
    printf 'tap select\nstep 2\n' | ctl - >answers
    expect_json "$(ctl get)" '.value | .score == 1 and .player.x == 360'
}

test_the_pause_menu_saves_and_loads() {
    launch_in_play
    tap() { printf 'tap %s\nstep 1\n' "$@" | ctl - >answers; }
    ctl set player.x 99
    tap pause down a down a b b
    expect_equal "$(saved_x 2)" 99
    ctl set player.x 5
    tap pause down down a down a x
    expect_equal "$(value player.x)" 99
}

test_a_damaged_save_is_reported_and_kept() {
    launch_in_play
    ctl save
    truncate -s -5 "$(saves)/1.save"
    cp "$(saves)/1.save" damaged
    expect_refusal 1 '1.save: is damaged' ctl load
    ctl save
    cmp damaged "$(saves)"/1.save.kept-*
    grep -q 'kept as' log
    expect_equal "$(saved_x 1)" 240
}

# save_under INPUT STRACE-OPTION...: from its menu, a game saves x = 2 over a slot with x = 1.
save_under() {
    cp good.save "$(saves)/1.save"
    rm -f "$(saves)"/auto-*
    FABRICADE_PREFIX=$BUILD strace -o trace "${@:2}" "$GAME/moth" play --display none --load 1 \
        --set player.x=2 --input "$1" 2>log
}

test_a_kill_or_a_full_disk_at_every_system_call_of_a_save() {
    launch_in_play
    printf 'set player.x 1\nsave\nsave ./good.save\nquit\n' | ctl - >answers
    printf '0 tap pause\n1 tap down\n2 tap a\n3 tap a\n' >save
    printf '4 tap b\n5 tap up\n6 tap up\n7 tap a\n' | cat save - >save_and_quit
    save_under save_and_quit
    expect_equal "$(saved_x 1)" 2
    # Each call from the save's first to its last, as a name and which call of that name it is.
    awk -F'(' '{ seen[$1]++ } /^mkdir.*\.data/ { saving = 1 } saving { print $1, seen[$1] }
        /^rename/ { renamed = 1 } renamed && /^unlink/ { exit }' trace >calls
    [ "$(grep -cE '^(write|fsync|rename) ' calls)" -ge 4 ]
    while read -r call nth; do
        rm -f socket
        save_under save_and_quit -e "inject=$call:signal=KILL:when=$nth" 2>killed || true
        grep -q 'killed by SIGKILL' trace || fail "$call $nth: the game was not killed"
        saved_x 1 >>found
    done <calls
    expect_equal "$(uniq found | xargs)" "1 2"

    while read -r call nth; do
        save_under save -e "inject=$call:error=ENOSPC:when=$nth" &
        eventually holds '.save_error | test("No space left")' status
        expect_equal "$(saved_x 1)" 1
        ctl quit force
        wait $!
    done < <(grep -E '^(write|fsync|rename) ' calls | head -n 3)
}

test_a_replay_does_not_save_even_with_its_last_action() {
    printf '0 version 1\n0 tap start\n1 tap pause\n2 tap down\n3 tap a\n4 tap a\n' >recording
    launch --paused --input recording
    ctl step 5
    [ ! -e "$XDG_DATA_HOME/fabricade/moth/1.save" ]
    printf 'tap b\nstep 1\ntap a\nstep 1\ntap a\nstep 1\n' | ctl -
    [ -e "$XDG_DATA_HOME/fabricade/moth/1.save" ]
}

run_tests
