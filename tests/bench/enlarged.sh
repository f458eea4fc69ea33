#!/bin/bash
# `fabricade bench games` on data ten times the usual size, which `enlarge` makes.
# Usage: enlarged.sh [GAME...]
set -euo pipefail
cd "$(dirname "$0")/../.."
fabricade=${BUILD:-$PWD/build}/bin/fabricade
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

[ $# -gt 0 ] || set -- userspace/games/*/
for game in "$@"; do
    game=$(basename "$game")
    tests/bench/enlarge "$game" "$scratch/$game"
    "$fabricade" bench games "$game" --data "$scratch/$game" --backend model
    # These two would keep the simulator for minutes. `bench life` and `bench qlearn` count their clocks.
    if [[ $game != @(life|flappy) ]]; then
        "$fabricade" bench games "$game" --data "$scratch/$game" --backend rtl
    fi
done
