# shellcheck shell=bash
# What every way of installing must pass.
. tests/support/harness.sh

# demo PROGRAM GAME: the result of the first seconds of the game's own demonstration.
demo() {
    local data
    data=$("$1" list --json | jq -r --arg name "$2" '.games[] | select(.name == $name).data')
    "$1" play "$2" --display none --frames 180 --draw-every 30 --input "$data/routes/demo.txt" --json
}

# expect_a_whole_console PREFIX: it has every game, each plays as in the checkout, and so does a new
# one. Nothing in it leads back to a checkout.
expect_a_whole_console() {
    local program=$1/bin/fabricade source installed built
    expect_equal "$(find "$1" -type l)" ''
    for source in "$ROOT"/userspace/games/*/; do
        source=${source%/}
        installed=$(demo "$program" "${source##*/}")
        built=$(demo fabricade "${source##*/}")
        expect_json "$installed" '.frames == 180'
        expect_equal "$installed" "$built"
    done
    expect_json "$("$program" list --json)" "all(.games[].data; startswith(\"$1/\"))"

    "$program" new 'my games/moth'
    make -s -C 'my games/moth'
    expect_json "$("$program" play 'my games/moth' --display none --frames 300 --json \
        --input 'my games/moth/data/routes/demo.txt')" '.state.score > 2'
    expect_json "$("$program" play 'my games/moth' --display none --frames 1 --backend rtl --json)" \
        '.backend == "rtl"'
}
