#!/bin/bash
# The draw engine: its model beside pixman and SDL2, and its clock counts in simulation.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=${BUILD:-$PWD/build}

"$build/tests/bench/draw-peers" 1 100
"$build/tests/bench/draw-peers" 4 8192
"$build/tests/bench/draw-peers" 16 40000

"$build/bin/fabricade" bench draw --backend rtl --layers 4 --sprites 2048
"$build/bin/fabricade" bench draw --backend rtl --layers 4 --sprites 8192
"$build/bin/fabricade" bench draw --backend rtl --layers 4 --sprites 8192 --life
