#!/bin/bash
# Times `fabricade life run` against Golly's bgolly on the same files: whole processes, reading the
# file included. Then the build that holds only Life, on the simulated RTL.
set -euo pipefail
cd "$(dirname "$0")/../.."
fabricade=${BUILD:-$PWD/build}/bin/fabricade
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TIMEFORMAT=%R LC_ALL=C
one_core=(taskset -c "$(taskset -cp $$ | grep -oE '[0-9]+$')")

# best RUNS COMMAND...: the shortest time by the clock.
best() {
    local run
    for ((run = 0; run < $1; run++)); do
        time "${@:2}" >/dev/null 2>&1
    done 2>&1 | sort -n | sed -n 1p
}

# compare NAME FILE GENERATIONS
compare() {
    local ours=("$fabricade" life run "$2" --generations "$3" --backend model)
    awk -v name="$1" -v generations="$3" -v one="$(best 5 "${one_core[@]}" "${ours[@]}")" \
        -v all="$(best 5 "${ours[@]}")" -v theirs="$(best 1 bgolly -q -q -a QuickLife -m "$3" "$2")" \
        'BEGIN { printf "%-26s %11d %9.3f %9.3f %9.3f %8.1fx %8.1fx\n", name, generations, one, all,
                 theirs, theirs / one, theirs / all }'
}

# soup SIDE RULE GENERATIONS
soup() {
    "$fabricade" life run --soup 0.5 --size "$1x$1" --rule "$2" --generations 0 --backend model \
        -o "$scratch/soup.rle" >/dev/null
    compare "$1x$1 $2" "$scratch/soup.rle" "$3"
}

printf '%-26s %11s %9s %9s %9s %9s %9s\n' seconds generations 'one core' 'all cores' bgolly \
    'one core' 'all cores'
soup 100 B3/S23 100000
soup 1024 B3/S23 1000
soup 1024 B3/S23 10000
soup 1024 B3678/S34678 1000
soup 4096 B3/S23 1000
soup 11600 B3/S23 0
echo "(that file has $(($(wc -c <"$scratch/soup.rle") / 1000000)) MB)"
compare 'acorn on the plane' userspace/games/life/data/patterns/08-acorn.rle 5206

echo "BUILD=life:"
FABRICADE_RTL=life "$fabricade" bench life --backend rtl --side 1024 --rule B3/S23 \
    --generations 100000
