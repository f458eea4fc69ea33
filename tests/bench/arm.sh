#!/bin/bash
# What each game costs the board's processor, on the virtual board through UIO, DRM and ALSA, with
# rewind on and no frame hash. Each plays its routes/demo.txt, and any routes/GAME-*.txt from here.
# Then it plays the data that `enlarge` makes.
#
# QEMU makes an instruction take a nanosecond, so CPU time is instructions: those of every thread,
# the mixer's too, and of the kernel on their behalf. They are not cycles. Sound and interrupts keep
# the wall clock's pace, so a busy host raises the counts, but for the game's own thread's.
# Usage: arm.sh [GAME...]
set -euo pipefail
shopt -s nullglob inherit_errexit
cd "$(dirname "$0")/../.."
make -s arm-bench-tools >&2
SCRATCH=$(mktemp -d)
# shellcheck source=tests/board/board.sh
. tests/board/board.sh
trap 'end_background_jobs; rm -rf "$SCRATCH"' EXIT

# send PROGRAM NAME
send() {
    on_board "cat >/tmp/$2; chmod +x /tmp/$2" <"$1"
}

row() {
    printf '%-20s %6s  %9s %9s %9s  %10s  %8s %8s  %8s\n' "$@"
}

# percentile COLUMN PERCENT, of all frames but the first.
percentile() {
    tail -n +2 "$SCRATCH/frames" | cut -d ' ' -f "$1" | sort -n |
        awk -v share="$2" '{ value[NR] = $1 } END { print value[int((NR * share + 99) / 100)] }'
}

# measure_frames NAME DATA ROUTE [MOST-FRAMES]
measure_frames() {
    local frames
    frames=$(awk -v most="${4:-20000}" '/^[0-9]/ && $1 > last { last = $1 }
        END { print last < most ? last + 1 : most }' "$3")
    on_board FABRICADE_PREFIX=/opt/fabricade /tmp/game play --backend uio --display drm \
        --data "$2" --frames "$frames" --input - <"$3" >"$SCRATCH/frames"
    row "$1" "$frames" "$(percentile 1 50)" "$(percentile 1 99)" "$(percentile 1 100)" \
        "$(percentile 4 99)" "$(percentile 2 99)" "$(percentile 2 100)" "$(percentile 3 100)"
}

# cost PID ARGUMENT...: of `fabricade`, and of the game that serves it.
cost() {
    on_board /tmp/cost "$1" fabricade "${@:2}" | tail -n 1
}

# measure_commands NAME GAME DATA LOCAL-COPY, after measure_frames.
measure_commands() {
    local costs map render=0 process request
    costs="$(head -n 1 "$SCRATCH/frames" | cut -d ' ' -f 1) $(cost 0 check "$2" --data "$3" 2>/dev/null)"
    map=$(find "$4" -name '*.tmx' -printf '%s %P\n' | sort -n | tail -n 1 | cut -d ' ' -f 2)
    [ -z "$map" ] || render=$(cost 0 map render "$3/$map" --backend uio -o /tmp/map.png 2>/dev/null)
    process=$(on_board fabricade play "$2" --backend uio --display none --data "$3" --paused \
        --input "$3/routes/demo.txt" --detach --json | jq -e .pid)
    on_board fabricade ctl step 120 >/dev/null
    for request in status reload save load; do
        costs+=" $(cost "$process" ctl "$request")"
    done
    on_board fabricade ctl quit >/dev/null
    echo "$costs $render" | awk -v name="$1" '{
        printf "%-20s", name
        for (i = 1; i <= NF; i++) printf " %10s", $i ? sprintf("%.1f", $i / 1e6) : ""
        print ""
    }' >>"$SCRATCH/commands"
}

power_on_to_shell --count-instructions
send build/arm/tests/board/cost cost
[ $# -gt 0 ] || set -- userspace/games/*/
printf '%-27s  %29s  %10s  %17s  %8s\n' '' 'instructions a frame' 'own thread' 'register accesses' resident
row game frames median 99% most 99% 99% most KiB
for game in "$@"; do
    game=$(basename "$game")
    send "build/arm/tests/board/probed/$game" game
    measure_frames "$game" "$BOARD_GAMES/$game" "userspace/games/$game/data/routes/demo.txt"
    measure_commands "$game" "$game" "$BOARD_GAMES/$game" "userspace/games/$game/data"
    for route in tests/bench/routes/"$game"-*.txt; do
        measure_frames "$(basename "$route" .txt)" "$BOARD_GAMES/$game" "$route"
    done

    tests/bench/enlarge "$game" "$SCRATCH/$game"
    tar -C "$SCRATCH" -c "$game" | on_board tar -C /tmp -x
    measure_frames "$game, enlarged" "/tmp/$game" "$SCRATCH/$game/routes/demo.txt" 400
    measure_commands "$game, enlarged" "$game" "/tmp/$game" "$SCRATCH/$game"
    on_board rm -r "/tmp/$game"
done
printf '\n%-20s' 'M instructions'
printf ' %10s' start check 'ctl status' reload save load 'map render'
echo
cat "$SCRATCH/commands"
