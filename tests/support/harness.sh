# shellcheck shell=bash
# The harness of test scripts. A script sources this, defines functions named test_*, and ends
# with `run_tests`. Each runs under `set -e` in an empty folder, with saves and settings of its
# own. $ROOT is the project, $BUILD the build folder, and `fabricade` is on the path.

export ROOT=$PWD

fail() {
    echo "$*" >&2
    exit 1
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [ "$1" = "$2" ] || fail "line ${BASH_LINENO[0]}: expected '$2', got '$1'"
}

# expect_json JSON FILTER: the jq filter gives true.
expect_json() {
    if [ -z "$1" ] || ! jq -e "$2" <<<"$1" >/dev/null; then
        fail "line ${BASH_LINENO[0]}: '$2' does not hold for ${1:0:2000}"
    fi
}

# expect_refusal STATUS PATTERN COMMAND...: it exits with STATUS, and its message matches.
expect_refusal() {
    local wanted=$1 pattern=$2 status=0 message
    shift 2
    message=$("$@" 2>&1 >/dev/null) || status=$?
    if [ "$status" != "$wanted" ] || ! grep -qE -- "$pattern" <<<"$message"; then
        fail "line ${BASH_LINENO[0]}: expected status $wanted and /$pattern/, got $status: $message"
    fi
}

# eventually COMMAND...: it succeeds within a minute.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        [ "$SECONDS" -lt "$deadline" ] || fail "line ${BASH_LINENO[0]}: never held: $*"
        sleep 0.02
    done
}

# random_input SEED FRAMES CONTROL...: an input file that starts a game and mashes the controls.
# The control `pointer` moves the pointer.
random_input() {
    awk -v state="$1" -v frames="$2" -v names="${*:3}" '
        function below(n) { state = (state * 48271 + 11) % 2147483647; return int(state / 7) % n }
        BEGIN {
            count = split(names, control)
            print "0 press start\n1 release start"
            for (frame = 2; frame < frames; frame += below(8)) {
                name = control[1 + below(count)]
                if (name == "pointer") print frame, name, below(640), below(480)
                else print frame, (held[name] = !held[name]) ? "press" : "release", name
            }
        }'
}

end_background_jobs() {
    local job
    for job in $(jobs -p); do
        kill "$job" 2>/dev/null || true
    done
    wait
}

# TESTS=PATTERN in the environment picks some of the functions.
run_tests() {
    local name status passed=0 failed=0
    for name in $(compgen -A function test_ | grep -E -- "${TESTS:-.}"); do
        mkdir -p "$SCRATCH/$name"
        export XDG_DATA_HOME=$SCRATCH/$name/.data XDG_CONFIG_HOME=$SCRATCH/$name/.config
        (
            set -eE -o pipefail
            trap 'echo "line $LINENO: failed: $BASH_COMMAND" >&2' ERR
            trap end_background_jobs EXIT
            cd "$SCRATCH/$name"
            "$name"
        )
        status=$?
        if [ "$status" = 0 ]; then
            passed=$((passed + 1))
        else
            failed=$((failed + 1))
            echo "FAILED: $name"
        fi
    done
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ]
}
