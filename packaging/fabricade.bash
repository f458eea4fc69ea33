# shellcheck shell=bash
# Bash completion for fabricade. It reads all that it offers from --help, so it cannot go stale.

_fabricade_games() {
    "$1" list | cut -d ' ' -f 1
}

# _fabricade_subcommands PROGRAM WORD...: the words that may come next and have a help of their own.
_fabricade_subcommands() {
    case ${*:2} in
    play | check) _fabricade_games "$1" ;;
    bench) "$@" --help | sed -n 's/.* is one of: \(.*\)\.$/\1/p' | tr ' ' '\n' ;;
    sandbox) echo export ;;
    *) "$@" --help | sed -n '/^  [a-z]/ { s/^  \([a-z]*\).*/\1/; H; }
        /^Each .*has its own --help/ { x; s/^\n//; /./p; }' ;;
    esac
}

# _fabricade_choices COMMAND PROGRAM: values that a command takes besides files.
_fabricade_choices() {
    case $1 in
    ctl) "$2" ctl --help | grep -oE '(^  | \| )[a-z]+' | tr -d ' |' ;;
    'data copy') _fabricade_games "$2" ;;
    esac
}

_fabricade() {
    local cur prev words cword split word offers
    _init_completion -s || return
    local command=("${words[0]/#\~/$HOME}") arguments=0

    # Only known words are passed on: nothing that was typed may run while it is being completed.
    offers=$(_fabricade_subcommands "${command[@]}")
    for word in "${words[@]:1:cword-1}"; do
        if [ -n "$offers" ] && [[ $word == */* || $word == . ]]; then
            word=${offers%%$'\n'*} # a game of your own has the options that all have
        fi
        if [ -n "$word" ] && grep -qxF -- "$word" <<<"$offers"; then
            command+=("$word")
            offers=$(_fabricade_subcommands "${command[@]}")
        elif [[ $word != -* ]]; then
            arguments=$((arguments + 1))
        fi
    done

    if [ "$prev" = --backend ]; then
        offers='uio rtl model'
    elif [ "$prev" = --display ]; then
        offers='drm window vnc none'
    elif [ "$split" = true ]; then
        offers=
    elif [[ $cur == -* ]]; then
        offers=$("${command[@]}" --help | sed -n 's/^ *\(-., \)\?\(--[a-z-]*\).*/\2/p')' --help'
    elif [ -z "$offers" ] && [ "$arguments" = 0 ]; then
        offers=$(_fabricade_choices "${command[*]:1}" "${command[0]}")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$cur" | sort -u)
}

complete -o default -F _fabricade fabricade
