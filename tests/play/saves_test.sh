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

# in_two_copies GAME REQUESTS REQUESTS: both start with the same records, and leave in turn.
in_two_copies() {
    for copy in 1 2; do
        FABRICADE_SOCKET=$PWD/$copy fabricade play "$1" --display none --paused 2>log &
        FABRICADE_SOCKET=$PWD/$copy eventually ctl status
    done
    printf '%s\nquit\n' "$2" | FABRICADE_SOCKET=$PWD/1 ctl - >answers
    printf '%s\nquit\n' "$3" | FABRICADE_SOCKET=$PWD/2 ctl - >answers
    wait
}

test_two_copies_keep_the_higher_score() {
    in_two_copies "$GAME" 'set best 50' 'set best 10'
    expect_json "$(<"$(saves)/records.json")" '.records.best == 50'
    in_two_copies "$GAME" 'set best 60' 'set best 70'
    expect_json "$(<"$(saves)/records.json")" '.records.best == 70'
    in_two_copies "$GAME" 'set best 0' status
    expect_json "$(<"$(saves)/records.json")" '.records.best == 0'
}

# shellcheck disable=SC2016 # jq has variables too
test_two_copies_keep_the_best_time_and_ghost_of_each_level() {
    # runs LEVEL FRAMES...: each ghost begins at x = FRAMES.
    runs() {
        jq -nrc '[$ARGS.positional | _nwise(2) | {level: .[0], frames: .[1] | tonumber}] |
            "set best_times \(.)", "set ghosts \(map({level, x: [.frames], y: [0]}))"' --args "$@"
    }
    in_two_copies platformer "$(runs a 100 b 400 c 500)" "$(runs d 600 b 300 a 200)"
    expect_json "$(<"$XDG_DATA_HOME/fabricade/platformer/records.json")" '
        {a: 100, b: 300, c: 500, d: 600} as $best | .records |
        (.best_times | map({(.level): .frames}) | add) == $best and
        (.ghosts | map({(.level): .x[0]}) | add) == $best'
}

test_a_stored_best_score_outlasts_a_rewind() {
    export FABRICADE_SOCKET=$PWD/socket
    local records=$XDG_DATA_HOME/fabricade/flappy/records.json
    fabricade play flappy --display none --paused &
    eventually ctl status
    # The autosave is due at frame 3600.
    printf '%s\n' 'step 3590' 'set best 50' 'step 10' | ctl - >answers
    eventually grep -q '"best":50' "$records"
    ctl rewind 1
    expect_equal "$(value best)" 0
    ctl quit
    expect_json "$(<"$records")" '.records.best == 50'
}

has_open() {
    find "/proc/$PID/fd" -lname "$(realpath "$1")" | grep .
}

test_the_records_are_read_and_written_under_a_lock() {
    launch --paused
    ctl set best 10
    mkdir -p "$(saves)"
    exec {lock}<"$(saves)"
    flock "$lock"
    ctl quit >answers {lock}<&- &
    # The game has the folder open once it waits for the lock.
    eventually has_open "$(saves)"
    echo '{"version": 1, "records": {"best": 50}}' >"$(saves)/records.json"
    exec {lock}<&-
    wait
    expect_json "$(<"$(saves)/records.json")" '.records.best == 50'
}

test_damaged_records_are_kept_and_the_cause_is_named() {
    mkdir -p "$(saves)"
    echo '{"version": 1, "records": {"best": 5,}}' | tee damaged >"$(saves)/records.json"
    launch --paused
    grep -q 'records.json:1: .*remove the comma.*kept as' log
    cmp damaged "$(saves)"/records.json.kept-*
    ctl quit
    echo '{"version": 1, "records": {"best": "5"}}' >"$(saves)/records.json"
    launch --paused
    grep -q 'records.json: records.best: must be a whole number.*kept as' log
}

test_old_autosaves_are_weeded_but_not_a_long_game() {
    # The first is a long game, the second goes on from it, and the third is damaged.
    launch_in_play
    printf 'step 499\nquit\n' | ctl - >answers
    launch --paused --load auto
    printf 'step 100\nsave mine\nquit\n' | ctl - >answers
    expect_json "$(zstdcat "$(saves)"/auto-2-*)" ".played == 600 and
        .continues == \"$(cat "$(saves)"/auto-1-* | xxhsum -H3 | grep -oE '[0-9a-f]{16}')\""
    echo damaged >"$(saves)/auto-3-0.save"
    wait
    for n in $(seq 4 119); do
        echo "{\"format\":\"fabricade save\",\"version\":1,\"game\":\"moth\",\"played\":$((200 - n))}" |
            zstd -q >"$(saves)/auto-$n-0.save"
    done
    touch "$(saves)/.fabricade-$PID-0.tmp" "$(saves)/.fabricade-$$-0.tmp"
    numbers() { find "$(saves)" -name 'auto-*' -printf '%f\n' | cut -d- -f2 | sort -n | xargs; }
    launch_in_play
    ctl quit
    expect_equal "$(numbers)" "$(seq 120 | xargs)"
    launch_in_play
    ctl quit
    expect_equal "$(numbers)" "$({ seq 2 82 && seq 102 121; } | xargs)"
    [ -e "$(saves)/mine.save" ]
    expect_equal "$(find "$(saves)" -name '*.tmp')" "$(saves)/.fabricade-$$-0.tmp"
}

# rewinds_thirty_seconds GAME REQUEST
rewinds_thirty_seconds() {
    export FABRICADE_SOCKET=$PWD/socket
    fabricade play "$1" --display none --paused --seed 1 &
    eventually ctl status
    printf '%s\n' 'tap start' 'step 70' "$2" 'step 110' get 'step 1800' get 'press rewind' \
        'step 900' get quit | ctl - >answers
    expect_json "$(jq -s 'map(.value | objects)' answers)" '.[-3] != .[-2] and .[-3] == .[-1]'
}

test_a_held_button_rewinds_the_sandbox_by_thirty_seconds() {
    rewinds_thirty_seconds sandbox 'press left'
}

test_a_held_button_rewinds_a_large_life_world_by_thirty_seconds() {
    rewinds_thirty_seconds life 'set preset wilds'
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
