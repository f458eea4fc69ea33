# shellcheck shell=bash
# Someone who types a page's commands in order, in one shell, with no screen and no other machine.

NOT_RUN=$ROOT/tests/docs/not-run.txt

# Prints the lines of not-run.txt, with tabs between their parts.
excuses() {
    sed -E '/^(#|$)/d; s/ +\| +/\t/g' "$NOT_RUN"
}

# commands_of PAGE: for each command, its line, its text and the output shown, each ended by a NUL.
# The output is "..." outside a console block.
commands_of() {
    local number kind text line=0 command='' output=''
    while IFS= read -r text; do
        number=${text%%$'\t'*} text=${text#*$'\t'}
        kind=${text%%$'\t'*} text=${text#*$'\t'}
        if [ "$kind" = shown ]; then
            output+=${output:+$'\n'}$text
        elif [[ $command == *\\ ]] || ! bash -n <<<"$command" 2>/dev/null; then
            command+=$'\n'$text
        else
            [ -z "$command" ] || printf '%s\0' "$line" "$command" "$output"
            line=$number command=$text output=
            [ "$kind" = typed ] || output=...
        fi
    done < <(awk -f "$ROOT/tests/docs/commands.awk" "$1")
    [ -z "$command" ] || printf '%s\0' "$line" "$command" "$output"
}

# excuse_for COMMAND: prints the pattern that excuses it, if there is one.
excuse_for() {
    local pattern _
    while IFS=$'\t' read -r pattern _; do
        # shellcheck disable=SC2053 # it is a pattern
        if [[ ${1//$'\n'/ } == $pattern ]]; then
            echo "$pattern"
            return
        fi
    done < <(excuses)
    return 1
}

leave_the_game() {
    if command fabricade ctl status >/dev/null 2>&1; then
        command fabricade ctl quit >/dev/null
    fi
}

# A game that would take the screen goes on in the background, in place of the last one. Unless the
# page has put it there itself, the reader begins to play.
fabricade() {
    if [[ ${1:-play} != play || " $* " == *' --display none '* ]]; then
        command fabricade "$@"
        return
    fi
    leave_the_game
    command fabricade "$@" --display none --detach || return
    if [[ $# != 0 && " $* " != *' --detach '* ]]; then
        printf 'tap start\nstep 60\n' | command fabricade ctl - >/dev/null
    fi
}

# This PC stands in for each login. tests/board/parallel_test.sh goes through ssh.
parallel() {
    local words=()
    while [ $# != 0 ]; do
        case $1 in
        --sshlogin | -S) words+=(--sshlogin 1/:) && shift ;;
        *) words+=("$1") ;;
        esac
        shift
    done
    PARALLEL_HOME=$PWD/.parallel PARALLEL_SHELL=/bin/bash command parallel "${words[@]}"
}

# So that a new command which nobody has excused fails, and reaches nothing outside the test.
bar_the_outside() {
    local program
    mkdir .barred
    for program in ssh scp sudo apt dd tiled; do
        printf '#!/bin/sh\necho "%s is not for tests" >&2\nexit 1\n' $program >.barred/$program
    done
    chmod +x .barred/*
    PATH=$PWD/.barred:$PATH
}

# is_as_shown OUTPUT SHOWN: "..." stands for any text.
is_as_shown() {
    local pattern
    pattern=$(sed 's/[][\\*?()|]/\\&/g; s/\.\.\./*/g' <<<"$2")
    # shellcheck disable=SC2053 # it is a pattern
    [[ $1 == $pattern ]]
}

# follow PAGE: run it in this folder. It ends the test at the first command that goes wrong.
follow() {
    local _line _command _shown _job
    XDG_RUNTIME_DIR=$(mktemp -d -p "$SCRATCH")
    export HOME=$PWD XDG_RUNTIME_DIR
    trap 'leave_the_game; end_background_jobs' EXIT
    bar_the_outside
    while IFS= read -r -d '' -u 3 _line && IFS= read -r -d '' -u 3 _command &&
        IFS= read -r -d '' -u 3 _shown; do
        ! excuse_for "$_command" >/dev/null || continue
        _job=${!:-}
        if ! eval "$_command" >.output 2>.messages 3<&- || { [ "$_job" != "${!:-}" ] && ! wait $!; }; then
            fail "$1:$_line: this fails, and has no line in $NOT_RUN: $_command"$'\n'"$(<.messages)"
        fi
        is_as_shown "$(tr -d '\0' <.output)" "$_shown" ||
            fail "$1:$_line: the page shows '$_shown', but it prints '$(<.output)'"
    done 3< <(commands_of "$1")
}
