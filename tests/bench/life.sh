#!/bin/bash
# Times `fabricade life run` as a whole process: against Golly's bgolly on the same files, and then
# each of its uses on a small world and on one of ten times the usual 1024x1024.
# shellcheck source=tests/bench/timing
. "$(dirname "$0")/timing"

# compare NAME FILE GENERATIONS
compare() {
    local ours=(fabricade life run "$2" --generations "$3" --backend model) one all theirs
    one=$(best 5 one_core "${ours[@]}")
    all=$(best 5 "${ours[@]}")
    theirs=$(best 1 bgolly -q -q -a QuickLife -m "$3" "$2")
    awk -v name="$1" -v generations="$3" -v one="$one" -v all="$all" -v theirs="$theirs" \
        'BEGIN { printf "%-26s %11d %9.3f %9.3f %9.3f %8.1fx %8.1fx\n", name, generations, one, all,
                 theirs, theirs / one, theirs / all }'
}

# soup SIDE RULE GENERATIONS
soup() {
    fabricade life run --soup 0.5 --size "$1x$1" --rule "$2" --generations 0 --backend model \
        -o soup.rle >/dev/null
    compare "$1x$1 $2" soup.rle "$3"
}

printf '%-26s %11s %9s %9s %9s %9s %9s\n' seconds generations 'one core' 'all cores' bgolly \
    'one core' 'all cores'
soup 100 B3/S23 100000
soup 1024 B3/S23 1000
soup 1024 B3678/S34678 1000
soup 4096 B3/S23 200
soup 11600 B3/S23 0
echo "(that file has $(($(wc -c <soup.rle) / 1000000)) MB)"
patterns=$root/userspace/games/life/data/patterns
compare 'acorn on the plane' "$patterns/08-acorn.rle" 5206
compare 'acorn on the plane' "$patterns/08-acorn.rle" 25000
compare 'glider gun on the plane' "$patterns/03-glider-gun.rle" 10000
compare "Golly's breeder" /usr/share/golly/Patterns/Life/Breeders/breeder.lif 5000

# use NAME BACKEND OPTION...
use() {
    scales "$2: $1" 320x320 3240x3240 life run --soup 0.5 --backend "$2" "${@:3}" --size
}

echo
use '1,000 generations' model --generations 1000
use 'two species' model --generations 1000 --rule TS-3-2
use 'wrapping' model --generations 1000 --edges wrap
use '--until-stable' model --generations 1000 --until-stable
use '--every 1' model --generations 1000 --every 1
use '--plot' model --generations 1000 --plot plot.svg
for format in rle cells png gif; do
    use "100, to .$format" model --generations 100 -o "world.$format"
done
use '33 generations' rtl --generations 33
use 'two species' rtl --generations 33 --rule TS-3-2
use 'wrapping' rtl --generations 33 --edges wrap
