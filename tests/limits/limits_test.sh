#!/bin/bash
# Input past a limit of docs/limits.md is refused, clearly, under a cap on memory and processor
# time. tests/map/command_test.sh does the same for maps on their own.
. tests/play/game.sh

# refuses PATTERN COMMAND...
refuses() {
    (
        ulimit -d $((900 << 10)) -t 20
        expect_refusal 1 "$@"
    )
}

# repeated COUNT TEXT
repeated() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count--) printf "%s", text }'
}

# gibibytes COUNT PACKER...: that much of standard input's first 64 MiB, as one file of many parts.
gibibytes() {
    "${@:2}" >part
    for _ in $(seq $(($1 * 16))); do cat part; done
}

test_a_save_that_unpacks_without_end() {
    head -c 200M /dev/zero | zstd -q >bomb.save
    refuses 'bomb.save: .*more than a save can hold' play --frames 1 --load bomb.save
    echo "0 restore $(od -An -v -tx1 bomb.save | tr -d ' \n')" >bomb.txt
    refuses 'bomb.txt:1: .*more than a save can hold' play --frames 1 --input bomb.txt
}

test_a_small_save_of_millions_of_values() {
    { printf '['; repeated 5000000 '{},'; echo '{}]'; } | zstd -q >values.save
    refuses 'values.save: .*limit of 500000 values' play --frames 1 --load values.save
}

test_a_gzipped_pattern_that_unpacks_without_end() {
    { printf '#C '; head -c 65M /dev/zero | tr '\0' x; } | gibibytes 1 gzip -1 >bomb.rle.gz
    refuses 'bomb.rle.gz.*limit' fabricade life run bomb.rle.gz --generations 1
}

# shellcheck disable=SC2016 # the dollars end rows
test_absurd_patterns() {
    printf 'x = 1, y = 1\no999999999$999999999bo!\n' >far.rle
    printf '#Life 1.06\n0 0\n2000000000 -2000000000\n' >far.lif
    printf 'x = 1, y = 1, rule = B3/S23:T999999,999999\no!\n' >torus.rle
    {
        printf '[M2]\n#R B3/S23\n********$********$********$********$********$********$\n'
        for level in $(seq 4 60); do
            echo "$level $((level - 3)) $((level - 3)) $((level - 3)) $((level - 3))"
        done
    } >full.mc
    for file in far.rle far.lif torus.rle full.mc; do
        refuses "$file.*16,?384" fabricade life run $file --generations 1
    done
}

test_tables_that_are_deep_wide_or_long() {
    play --frames 0
    repeated 100000 '[' >deep.json
    { printf '['; repeated 1300000 '{},'; echo '{}]'; } >wide.json
    truncate -s 1G long.json
    for case in 'deep.json:1: maximum parsing depth' 'wide.json: .*limit of 500000 values' \
        'long.json: larger than the limit'; do
        ln -sf "../${case%%:*}" data/tuning.json
        refuses "tuning.json:${case#*:}" play --frames 1
        refuses "${case%%:*}:" fabricade qlearn eval "${case%%:*}"
    done
}

test_input_with_no_end() {
    refuses 'larger than the limit' play --frames 1 --input /dev/zero
    refuses 'larger than the limit' play --frames 1 --load /dev/zero
    refuses 'larger than the limit' fabricade qlearn train --world /dev/zero
    refuses '/dev/zero' fabricade life run /dev/zero --generations 1
}

test_maps_that_are_too_large_only_together() {
    fabricade data copy platformer data
    cells=$(head -c $((4096 * 4096 * 4)) /dev/zero | zstd -q | base64 -w0)
    for level in $(seq 10 29); do
        cat >"data/levels/$level.tmx" <<-EOF
			<map orientation="orthogonal" width="4096" height="4096" tilewidth="32" tileheight="32">
			<layer name="ground" width="4096" height="4096">
			<data encoding="base64" compression="zstd">$cells</data></layer></map>
		EOF
    done
    refuses 'limit of 512 MiB in all' fabricade check platformer --data data
}

test_links_that_loop_and_files_that_are_none() {
    play --frames 0
    ln -s . data/again
    ln -s .. data/up
    launch
    ctl quit
    unset FABRICADE_SOCKET
    rm data/tuning.json && ln -s tuning.json data/tuning.json
    refuses 'tuning.json: Too many levels of symbolic links' play --frames 1
    rm data/tuning.json && mkfifo data/tuning.json
    refuses 'tuning.json: is not an ordinary file' play --frames 1
    ln -sf /dev/zero data/tuning.json
    refuses 'tuning.json: is not an ordinary file' play --frames 1
}

test_a_copy_of_a_looping_folder_leaves_nothing() {
    cp -r "$GAME" moth
    ln -s . moth/data/again
    refuses 'a link leads in a loop' fabricade data copy ./moth copy
    [ ! -e copy ]
}

run_tests
