#!/bin/bash
# Under the pause menu a live game hashes its last rendering again. A counted run renders each frame.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

test_a_live_run_has_the_counted_runs_hash_through_a_pause() {
    local display counted
    printf '%s\n' '0 tap start' '2 press right' '10 tap pause' '15 tap down' '20 set hour 23' \
        '30 tap pause' >input.txt
    counted=$(fabricade play sandbox --json --input input.txt --display none --frames 40 | jq -e .frame_hash)
    export FABRICADE_SOCKET=$PWD/socket
    for display in none vnc; do
        fabricade play sandbox --json --input input.txt --display $display --paused >live.json &
        eventually fabricade ctl status
        printf '%s\n' 'step 12' 'screenshot menu.png' 'step 28' quit | fabricade ctl - >/dev/null
        wait $!
        expect_equal "$(jq .frame_hash live.json)" "$counted"
    done
}

run_tests
