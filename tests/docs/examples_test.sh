#!/bin/bash
# The examples of docs/scripting.md.
. tests/support/harness.sh

test_the_bot_gets_somewhere() {
    x=$(FABRICADE_SOCKET=$PWD/socket "$ROOT/docs/examples/bot.sh" | grep -oE '[0-9]+')
    [ "$x" -gt 700 ] || fail "it reached only $x"
}

test_a_faster_jump_goes_higher() {
    "$ROOT/docs/examples/sweep.sh" >table
    expect_json "$(cut -d' ' -f2 table | jq -s .)" 'length == 3 and .[0] > .[1] and .[1] > .[2]'
}

run_tests
