#!/bin/bash
# Each game gives the same frames on the board as on the PC.
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

test_each_game_replays_a_recording_from_the_pc_to_the_same_frames() {
    local game data pc played
    while read -r game data; do
        pc=$(on_pc "$game" --frames 400 --input "$data/routes/demo.txt" --record "$game.txt")
        played=$(on_board fabricade play "$game" --display drm --backend uio --frames 400 \
            --input - --json <"$game.txt")
        expect_json "$played" ".game == \"$game\" and .backend == \"uio\""
        expect_same "$played" "$pc"
    done < <(fabricade list --json | jq -r '.games[] | .name + " " + .data')
    expect_equal "$(echo ./*.txt | wc -w)" "$(find "$ROOT/userspace/games" -name data | wc -l)"
}

test_every_game_runs_from_the_armhf_package() {
    local package game run='--frames 30 --draw-every 10'
    package=$ROOT/$(make -s -C "$ROOT" deb-armhf | sed -n 's/^Wrote \(.*\)\.$/\1/p')
    expect_equal "$(dpkg-deb --field "$package" Architecture)" armhf
    dpkg-deb --field "$package" Depends >depends
    grep -q 'libc6 (>= .*libgpiod2' depends
    expect_equal "$(grep -E 'sdl|stdc' depends || :)" ''
    dpkg-deb --fsys-tarfile "$package" | on_board 'mkdir package && tar -x -C package'
    for game in $(fabricade list --json | jq -r '.games[].name'); do
        # shellcheck disable=SC2086 # a list of words
        expect_same "$(on_board package/usr/bin/fabricade play "$game" --display none --json \
            --backend model $run)" "$(on_pc "$game" $run)"
    done
}

power_on --no-menu --one-processor
run_tests_on_board
