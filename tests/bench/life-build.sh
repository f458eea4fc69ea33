#!/bin/bash
# Cell updates a clock in the build that holds only Life. The simulation takes over two minutes.
set -euo pipefail
cd "$(dirname "$0")/../.."
FABRICADE_RTL=life "${BUILD:-$PWD/build}/bin/fabricade" bench life --backend rtl --side 1024 \
    --rule B3/S23 --generations 100000
