#!/bin/bash
# The manual pages and bash completion.
. tests/support/harness.sh

PAGES=$BUILD/share/man/man1

test_every_command_has_a_page_with_its_options_and_an_example() {
    local command page text option
    for command in "$BUILD"/libexec/fabricade/commands/*; do
        [ "${command##*/}" = menu ] || [ -e "$PAGES/fabricade-${command##*/}.1" ] ||
            fail "${command##*/} has no page"
    done
    for page in "$PAGES"/*.1; do
        expect_equal "$(mandoc -T lint -W error "$page")" ''
        text=$(mandoc -T ascii -O width=1000 "$page" | sed 's/.\x08//g')
        grep -qE '^ +\$ fabricade' <<<"$text" || fail "$page has no example"
        IFS=- read -ra command <<<"$(basename "$page" .1)"
        for option in $("${command[@]}" --help | sed -n 's/^ *\(-., \)\?\(--[a-z-]*\).*/\2/p'); do
            grep -qF -- "$option" <<<"$text" || fail "$page lacks $option"
        done
    done
}

# offers LINE: what Tab offers at its end.
offers() (
    set +eE
    trap - ERR
    # shellcheck source=/dev/null
    . /usr/share/bash-completion/bash_completion
    . "$ROOT/packaging/fabricade.bash"
    COMP_LINE=$1 COMP_POINT=${#1}
    read -ra COMP_WORDS <<<"${1//=/ = }"
    [[ $1 != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _fabricade
    echo "${COMPREPLY[*]}"
)

test_tab_offers_commands_verbs_games_options_and_values() {
    expect_equal "$(offers 'fabricade d')" 'data doctor'
    expect_equal "$(offers 'fabricade play p')" platformer
    expect_equal "$(offers 'fabricade play platformer --dis')" --display
    expect_equal "$(offers 'fabricade play ./mine --seed 1 --scr')" --screenshot
    expect_equal "$(offers 'fabricade play platformer --display w')" window
    expect_equal "$(offers 'fabricade play platformer --backend=r')" rtl
    expect_equal "$(offers 'fabricade data ')" copy
    expect_equal "$(offers 'fabricade data copy p')" platformer
    expect_equal "$(offers 'fabricade bench d')" draw
    expect_equal "$(offers 'fabricade bench draw --la')" --layers
    expect_equal "$(offers 'fabricade ctl re')" 'release reload resume rewind'
}

test_tab_leaves_files_to_the_shell_and_runs_nothing_that_was_typed() {
    mkdir mine
    printf '#!/bin/sh\ntouch "%s/ran"\n' "$PWD" >mine/mine
    chmod +x mine/mine
    expect_equal "$(offers 'fabricade play ./mine --det')" --detach
    expect_equal "$(offers 'fabricade map render ')$(offers 'fabricade ctl screenshot ')" ''
    expect_equal "$(offers 'fabricade new moth ')" ''
    expect_equal "$(ls)" mine
}

run_tests
