#!/bin/bash
# Times `fabricade map render` against Tiled's tmxrasterizer: whole processes, taking turns, and
# the best of five runs each, in seconds of the clock and of the CPU.
set -euo pipefail
cd "$(dirname "$0")/../.."
fabricade=${BUILD:-$PWD/build}/bin/fabricade
examples=/usr/share/doc/tiled/examples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$scratch TIMEFORMAT='%R %U %S' LC_ALL=C

# random_map SIDE TILE_SIZE TILESET TILES: a full layer under two sparse ones.
random_map() {
    awk -v side="$1" -v size="$2" -v tileset="$3" -v tiles="$4" 'BEGIN {
        srand(1)
        area = "width=\"" side "\" height=\"" side "\""
        print "<map orientation=\"orthogonal\"", area, "tilewidth=\"" size "\" tileheight=\"" size "\">"
        print "<tileset firstgid=\"1\" source=\"" tileset "\"/>"
        for (layer = 0; layer < 3; layer++) {
            print "<layer", area "><data encoding=\"csv\">"
            for (i = 0; i < side * side; i++) {
                gid = (layer == 0 || rand() < 0.2) ? 1 + int(rand() * tiles) : 0
                printf "%s%d", i ? "," : "", gid
            }
            print "</data></layer>"
        }
        print "</map>"
    }'
}

compare() {
    for _ in 1 2 3 4 5; do
        time "$fabricade" map render "$1" --backend model -o "$scratch/ours.png"
        time tmxrasterizer --no-smoothing --hide-layer Objects "$1" "$scratch/theirs.png"
    done 2>"$scratch/times"
    awk -v name="${1##*/}" -v ours="$(wc -c <"$scratch/ours.png")" \
        -v theirs="$(wc -c <"$scratch/theirs.png")" '
        NR <= 2 || $1 < wall[NR % 2] { wall[NR % 2] = $1 }
        NR <= 2 || $2 + $3 < cpu[NR % 2] { cpu[NR % 2] = $2 + $3 }
        END {
            printf "%-22s %6.3f %6.3f %8d   %6.3f %6.3f %8d   %4.1fx %4.1fx\n", name, wall[1],
                cpu[1], ours, wall[0], cpu[0], theirs, wall[0] / wall[1], cpu[0] / cpu[1]
        }' "$scratch/times"
}

random_map 128 32 "$examples/desert.tsx" 48 >"$scratch/desert-128.tmx"
random_map 256 16 "$examples/rpg/beach_tileset.tsx" 900 >"$scratch/beach-256.tmx"
printf '%-22s %22s   %22s   %s\n' '' fabricade tmxrasterizer speed-up \
    map 'clock    CPU    bytes' 'clock    CPU    bytes' 'clock   CPU'
for map in tests/map/cases/flips.tmx "$examples"/{desert,sewers,rpg/island,perspective_walls}.tmx \
    "$scratch"/*.tmx; do
    compare "$map"
done
