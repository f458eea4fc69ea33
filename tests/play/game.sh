# shellcheck shell=bash
# The library's tests play the game of `fabricade new`, so that they do not depend on any one
# game's design. Each test gets its own copy of the data, in ./data.

. tests/support/harness.sh

GAME=$SCRATCH/moth
if ! { fabricade new "$GAME" && make -s -C "$GAME"; }; then
    fail "the template does not build"
fi

play() {
    [ -e data ] || cp -r "$GAME/data" data
    fabricade play "$GAME" --data data --display none "$@"
}

ctl() {
    fabricade ctl "$@"
}

# value PATH
value() {
    ctl get "$1" | jq -c .value
}

# holds JQ-FILTER VERB...: the filter is true of the verb's answer.
holds() {
    ctl "${@:2}" | jq -e "$1"
}

# launch OPTION...: a game in the background that answers on its own socket; $PID is its process.
launch() {
    export FABRICADE_SOCKET=$PWD/socket
    [ -e data ] || cp -r "$GAME/data" data
    fabricade play "$GAME" --data data --display none --seed 1 "$@" >out 2>log &
    PID=$!
    eventually holds ".pid == $PID" status
}

# The same, paused just after the title screen.
# shellcheck disable=SC2120 # the options are optional
launch_in_play() {
    launch --paused "$@"
    printf 'tap start\nstep 1\n' | ctl - >/dev/null
}
