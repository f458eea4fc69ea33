#!/bin/bash
# The short form of `make soak`.
. tests/support/harness.sh

for game in $(basename -a userspace/games/*/); do
    eval "test_$game() { cd \"\$ROOT\" && tests/soak/soak $game 1000; }"
done

run_tests
