#!/bin/bash
# A clone of the last commit builds, installs and plays once the clone is gone. It compiles
# everything again, so only `make test-install` runs it.
. tests/install/installed.sh

test_every_game_runs_when_installed_from_a_clone() {
    git clone -q "file://$ROOT" clone
    make -s -C clone install PREFIX="$PWD/prefix"
    rm -rf clone
    expect_a_whole_console "$PWD/prefix"
}

run_tests
