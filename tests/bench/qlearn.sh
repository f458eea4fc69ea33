#!/bin/bash
# The Q-learning figures: how soon each learner learns, how fast the model and the fabric go, and
# each verb as a whole process, on a small job and on one of ten times the usual size.
# shellcheck source=tests/bench/timing
. "$(dirname "$0")/timing"

# A run that falls short counts as slower than any that does not.
summarise() {
    jq -sr --arg what "$1" --arg key "$2" '
        (map(if .reached then .[$key] else infinite end) | sort) as $sorted
        | "\($what): \(map(select(.reached)) | length) of \(length) seeds, median \($key) "
          + "\(($sorted[length / 2 - 1] + $sorted[length / 2]) / 2)"'
}

fabricade qlearn train --seeds 1..100 --json | summarise "replay, 1,000,000 pipes" steps
fabricade qlearn train --seeds 1..100 --world gentle --learner classic --until-score 99 --json |
    summarise "classic, gentle rules, 99 pipes" episodes

echo "One core:"
one_core fabricade bench qlearn
echo "All cores:"
fabricade bench qlearn --seeds 256
echo "The full build:"
fabricade bench qlearn --backend rtl
echo "BUILD=qlearn:"
FABRICADE_RTL=qlearn fabricade bench qlearn --backend rtl --seeds 128

# finite_world STATES: eight ways on from each state, and a prize in the last.
finite_world() {
    awk -v states="$1" 'BEGIN {
        for (state = 0; state < states; state++) for (action = 0; action < 8; action++) {
            to = (state * 7 + action * 61 + 1) % states
            print state "," action "," to "," (to == states - 1 ? "100,1" : "-1,0")
        } }' >"$1.csv"
}
finite_world 48
finite_world 512

# The second table has twice the gaps and over three times the way between them.
fabricade qlearn train --seed 1 --until-score 10000 -o usual.json >/dev/null
jq '.world += {ground: 480, gap: 130, highest_gap_top: 20, lowest_gap_top: 300, pipe_spacing: 500}' \
    usual.json >large.json

echo
train=(qlearn train --seed 1)
scales 'model: train, pipes' 1000 10000000 "${train[@]}" --backend model --until-score
scales 'model: train, seeds' 1..10 1..1000 qlearn train --backend model --until-score 1000 --seeds
scales 'model: train --curve, steps' 10000 1000000 "${train[@]}" --backend model --bin 6 \
    --curve curve.csv --max-steps
scales 'model: train, finite' 48.csv 512.csv "${train[@]}" --backend model --world
scales 'model: eval, pipes' 1000 10000000 qlearn eval usual.json --backend model --max-score
scales 'model: eval --trace, pipes' 1000 100000 qlearn eval usual.json --backend model \
    --trace trace.csv --max-score
scales 'prove, on the CPU' usual.json large.json qlearn prove
scales 'rtl: train, pipes' 100 10000 "${train[@]}" --backend rtl --until-score
scales 'rtl: train, seeds' 1..3 1..32 qlearn train --backend rtl --until-score 100 --seeds
scales 'rtl: train, finite' 48.csv 512.csv "${train[@]}" --backend rtl --max-steps 5000 --world
scales 'rtl: eval, pipes' 100 10000 qlearn eval usual.json --backend rtl --max-score
