#!/bin/bash
# The Q-learning figures: how soon each learner learns, and how fast the model and the fabric go.
set -euo pipefail
cd "$(dirname "$0")/../.."
fabricade=${BUILD:-$PWD/build}/bin/fabricade

# A run that falls short counts as slower than any that does not.
summarise() {
    jq -sr --arg what "$1" --arg key "$2" '
        (map(if .reached then .[$key] else infinite end) | sort) as $sorted
        | "\($what): \(map(select(.reached)) | length) of \(length) seeds, median \($key) "
          + "\(($sorted[length / 2 - 1] + $sorted[length / 2]) / 2)"'
}

"$fabricade" qlearn train --seeds 1..100 --json | summarise "replay, 1,000,000 pipes" steps
"$fabricade" qlearn train --seeds 1..100 --world gentle --learner classic --until-score 99 --json |
    summarise "classic, gentle rules, 99 pipes" episodes

echo "One core:"
taskset --cpu-list "$(taskset -cp $$ | grep -oE '[0-9]+$')" "$fabricade" bench qlearn
echo "All cores:"
"$fabricade" bench qlearn --seeds 256
echo "The full build:"
"$fabricade" bench qlearn --backend rtl
echo "BUILD=qlearn:"
FABRICADE_RTL=qlearn "$fabricade" bench qlearn --backend rtl --seeds 128
