#!/bin/bash
# A stranger's data or save writes nowhere, and its text stays text.
. tests/play/game.sh

# Each call that could change a file, as one line of the trace.
writes_of() {
    strace -f -qq -o trace -e trace=%file "$@" >/dev/null || echo "it failed"
    grep -E 'O_WRONLY|O_RDWR|O_CREAT|^[0-9]+ +(rename|unlink|mkdir|link|symlink|truncate|f?chmod)' \
        trace || true
}

test_no_game_writes_in_a_counted_run() {
    random_input 1 300 up down left right a b x y pause click pointer >input
    for game in $(fabricade list --json | jq -r '.games[].name'); do
        fabricade data copy "$game" "$game"
        expect_equal "$(writes_of fabricade play "$game" --data "$game" --display none \
            --input input --frames 300 --draw-every 100)" ''
    done
}

test_names_in_a_save_lead_nowhere() {
    fabricade play platformer --display none --paused --detach
    printf 'tap start\nstep 60\nsave ./first.save\nquit\n' | ctl - >/dev/null
    zstdcat first.save | jq -c '.state |= walk(if . == "1-first-light" then "../../../out" else . end)' |
        tee header | zstd -q >stranger.save
    grep -q '\.\./out' header
    mkdir -m 700 run
    export FABRICADE_SOCKET=$PWD/run/socket
    writes_of fabricade play platformer --display none --load stranger.save >writes &
    eventually ctl step 60
    ctl quit
    wait
    grep -q "$XDG_DATA_HOME/fabricade/platformer/auto-" writes
    expect_equal "$(grep -E 'O_CREAT|rename|unlink' writes |
        grep -v -e "\"$XDG_DATA_HOME/fabricade/platformer/" -e "\"$PWD/run/" || true)" ''
}

test_control_characters_never_reach_the_terminal() {
    play --frames 0
    trap_text=$'\e]0;owned\a\xC2\x9B2J'
    jq -n --arg key "$trap_text\"," '{speed: 1, seconds: 1, ($key): 1}' >data/tuning.json
    echo "0 press $trap_text" >input
    printf 'x = 1, y = 1, rule = %s\no!\n' "$trap_text" >pattern.rle
    printf 'state,action,next,reward,done\n0,0,0,%s,1\n' "$trap_text" >world.csv
    printf '<map orientation="owned&#x9B;2J&#10;"/>' >map.tmx
    {
        fabricade check "$GAME" --data data --json >faults || true
        play --frames 1 --input input || true
        fabricade life run pattern.rle --generations 1 || true
        fabricade qlearn train --world world.csv || true
        fabricade map render map.tmx -o map.png || true
    } 2>messages
    expect_json "$(cat faults)" '.faults[0] | contains("?]0;owned???2J\",")'
    expect_equal "$(grep -c 'owned' messages)" 5
    expect_equal "$(cat faults messages | LC_ALL=C grep -c $'[\x01-\x1F]\\|\xC2[\x80-\x9F]' || true)" 0
}

run_tests
