#!/bin/bash
# What each game costs the board's processor over its routes/demo.txt, played on the virtual board
# through UIO, DRM and ALSA, with rewind on and no frame hash.
#
# QEMU makes an instruction take a nanosecond, so a frame's CPU time is its instructions: those of
# every thread, the mixer's too, and of the kernel on their behalf. They are not cycles. Sound and
# interrupts keep the wall clock's pace, so a busy host raises the counts.
# Usage: arm.sh [GAME...]
set -euo pipefail
cd "$(dirname "$0")/../.."
make -s arm-bench-tools >&2
SCRATCH=$(mktemp -d)
# shellcheck source=tests/board/board.sh
. tests/board/board.sh
trap 'end_background_jobs; rm -rf "$SCRATCH"' EXIT

# percentile COLUMN PERCENT
percentile() {
    cut -d ' ' -f "$1" "$SCRATCH/frames" | sort -n |
        awk -v share="$2" '{ value[NR] = $1 } END { print value[int((NR * share + 99) / 100)] }'
}

power_on_to_shell --count-instructions
[ $# -gt 0 ] || set -- userspace/games/*/
printf '%-12s %6s  %29s  %17s  %8s\n' '' '' 'instructions a frame' 'register accesses' resident
printf '%-12s %6s  %9s %9s %9s  %8s %8s  %8s\n' game frames median 99% most 99% most KiB
for game in "$@"; do
    game=$(basename "$game")
    route=userspace/games/$game/data/routes/demo.txt
    frames=$(awk '/^[0-9]/ && $1 > last { last = $1 } END { print last + 1 }' "$route")
    on_board 'cat >/tmp/game; chmod +x /tmp/game' <"build/arm/tests/board/probed/$game"
    on_board FABRICADE_PREFIX=/opt/fabricade /tmp/game play --backend uio --display drm \
        --frames "$frames" --input - <"$route" >"$SCRATCH/frames"
    printf '%-12s %6d  %9d %9d %9d  %8d %8d  %8d\n' "$game" "$frames" "$(percentile 1 50)" \
        "$(percentile 1 99)" "$(percentile 1 100)" "$(percentile 2 99)" "$(percentile 2 100)" \
        "$(percentile 3 100)"
done
