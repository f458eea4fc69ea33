#!/bin/bash
# A short run of every target, from its seeds. `make fuzz` is the long one.
. tests/support/harness.sh

fuzz() {
    local runs=500
    [[ $1 != game_* ]] || runs=30
    (cd "$ROOT" && FUZZ_KEEP=$SCRATCH tests/fuzz/run "$1" -seed=1 -runs=$runs -reload=0 \
        -artifact_prefix="$BUILD/fuzz/$1-") >log 2>&1 || fail "$(tail -n 50 log)"
    grep -q '^Done [0-9]* runs' log || fail "$(tail log)"
}

for target in $(tests/fuzz/run); do
    eval "test_${target//-/_}() { fuzz $target; }"
done

# States that the fuzzer once found at fault.
survives() {
    printf '%s\n' "${@:2}" >input
    "$BUILD/sanitize/bin/fabricade" play "$1" --display none --frames 30 --draw-every 10 --input input
}

test_flappy_counts_past_no_score() {
    survives flappy '0 tap x' '9 set player.score 2147483647'
}

run_tests
