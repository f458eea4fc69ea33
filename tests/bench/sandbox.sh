#!/bin/bash
# The sandbox on the model: making a world, a frame's cost at 16 and 160 chunks, and a crowd.
# Times are CPU seconds of whole processes, the best of RUNS (3). The cost of a run of one frame is
# taken off the frame rates, and a world is a ninth of the step from 16 chunks to 160.
set -euo pipefail
cd "$(dirname "$0")/../.."
fabricade=${BUILD:-$PWD/build}/bin/fabricade
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TIMEFORMAT='%U %S' LC_ALL=C
frames=900

# seconds DATA INPUT FRAMES
seconds() {
    for _ in $(seq "${RUNS:-3}"); do
        time "$fabricade" play sandbox --backend model --display none --json --data "$scratch/$1" \
            --input "$2" --frames "$3" >"$scratch/result.json"
    done 2>&1 | awk 'NR == 1 || $1 + $2 < best { best = $1 + $2 } END { print best }'
}

# rate NAME DATA INPUT
rate() {
    local start whole
    start=$(seconds "$2" "$3" 1)
    whole=$(seconds "$2" "$3" $frames)
    printf '%-28s %6.0f frames a second\n' "$1" "$(jq -n "($frames - 1) / ($whole - $start)")"
}

for chunks in 16 160; do
    "$fabricade" data copy sandbox "$scratch/$chunks" >/dev/null 2>&1
    jq ".chunks = $chunks" userspace/games/sandbox/data/world.json >"$scratch/$chunks/world.json"
done
demo=$scratch/16/routes/demo.txt
printf '%-28s %6.1f ms\n' "making 16 chunks" \
    "$(jq -n "($(seconds 160 "$demo" 1) - $(seconds 16 "$demo" 1)) * 1000 / 9")"
rate "the demo, 16 chunks" 16 "$demo"
rate "the demo, 160 chunks" 160 "$demo"

# All begin in view, at night, and a full pack leaves the drops lying.
jq -nr '
    def spot: {x: (4030 + . * 37 % 300), y: (220 + . % 60)};
    "0 tap start", "1 set hour 21", "1 set player.mercy 100000",
    "1 set inventory \([range(32) | {item: "coal", count: 999}] | tojson)",
    "1 set creatures \([range(500) | spot + {kind: ["gloop", "stumper", "flitter", "puffle", "peep"][. % 5]}] | tojson)",
    "1 set drops \([range(500) | spot + {item: ["dirt", "stone", "wood", "apple"][. % 4]}] | tojson)"
' >"$scratch/crowd.txt"
rate "1,000 creatures and drops" 16 "$scratch/crowd.txt"
jq -e '.state | (.creatures | length) + (.drops | length) >= 1000' "$scratch/result.json" >/dev/null
