#!/bin/bash
# Every shell block of the manual runs as its page gives it, or is excused in not-run.txt.
. tests/support/harness.sh
. tests/docs/reader.sh

PAGES=("$ROOT"/*.md "$ROOT"/docs/*.md)

# fenced PAGE LANGUAGE: the first such block.
fenced() {
    awk -v fence='```'"$2" 'inside && /^```/ { exit } inside; $0 == fence { inside = 1 }' "$ROOT/docs/$1.md"
}

# Files that the pages take their reader to have.
bring_files() {
    ln -s "$ROOT/userspace" userspace
    cp userspace/games/life/data/patterns/*acorn.rle acorn.rle
    fenced scripting text >run.txt
    cp -r userspace/games/platformer/data .platformer
    sed 's|source="\.\./|source=".platformer/|' .platformer/templates/meadow.tmx >level.tmx
}

for page in "${PAGES[@]}"; do
    if [ -n "$(awk -f tests/docs/commands.awk "$page")" ]; then
        eval "test_page_$(basename "$page" .md | tr -c '[:alnum:]\n' _)() {
            bring_files
            follow ${page@Q}
        }"
    fi
done

test_every_excuse_is_needed_and_names_a_real_file() {
    local page command pattern file reason _
    for page in "${PAGES[@]}"; do
        while IFS= read -r -d '' _ && IFS= read -r -d '' command && IFS= read -r -d '' _; do
            excuse_for "$command" >>used || true
        done < <(commands_of "$page")
    done
    while IFS=$'\t' read -r pattern file reason; do
        grep -qxF -- "$pattern" used || fail "no page has '$pattern' any more"
        [ "$file" = - ] || [ -e "$ROOT/$file" ] || fail "'$pattern': there is no $file"
        [ -n "$reason" ] || fail "'$pattern' gives no reason"
    done < <(excuses)
}

# shellcheck disable=SC2016 # Markdown
test_a_page_that_has_drifted_fails() {
    try() {
        printf '%b\n' "$1" >page.md
        (cd "$(mktemp -d -p .)" && follow ../page.md)
    }
    try 'Text\n\n    echo a \\\n        b >c\n\n```console\n$ cat c\na b\n$ seq 3\n1...3\n```'
    expect_refusal 1 'page.md:4: this fails' try 'Text\n\n    true\n    fabricade play tower --gone'
    expect_refusal 1 'page.md:3: this fails' try '1. Step\n\n       fabricade play tower --gone &'
    expect_refusal 1 'page.md:2: this fails' try '```\nfalse | cat\n```'
    expect_refusal 1 'ssh is not for tests' try '```sh\nssh\n```'
    expect_refusal 1 "shows '2', but it prints '1'" try '```console\n$ echo 1\n2\n```'
    expect_refusal 1 "shows '', but it prints '1'" try '```console\n$ echo 1\n```'
}

# What stands in running text is often part of a command, so only its names are checked.
# shellcheck disable=SC2016 # Markdown
test_the_targets_verbs_and_options_that_pages_name_exist() {
    local name words option count=0
    make -C "$ROOT" --print-data-base --question help >rules 2>&1 || true
    while read -r name; do
        grep -q "^$name:" rules || fail "there is no \`make $name\`"
        count=$((count + 1))
    done < <(grep -ohP '(`|^ {4,}(sudo )?)make \K[a-z][a-z-]*' "${PAGES[@]}" | sort -u)

    while read -r -a words; do
        # Up to two plain words say which help to ask for. A game of one's own has the usual options.
        name=$(grep -oP '^[a-z]+( [a-z]+( |$))?' <<<"${words[*]/#*moth/tower}")
        # shellcheck disable=SC2086 # words
        command fabricade $name --help >help || fail "there is no \`fabricade $name\`"
        for option in "${words[@]}"; do
            [[ $option != --* ]] || grep -q -- "${option%%=*}\b" help ||
                fail "\`fabricade $name\` has no $option"
        done
        count=$((count + 1))
    done < <(grep -ohP '`fabricade \K[a-z][^`|>]*' "${PAGES[@]}" | sort -u)
    [ "$count" -gt 30 ]
}

test_the_example_of_a_state_compiles() {
    { printf '#include <fabricade/%s.h>\n' game numbers && fenced writing-a-game c; } >hive.c
    grep -q FAB_TYPE hive.c
    cc -fsyntax-only -Wall -Werror -I"$BUILD/include" hive.c
}

test_the_example_of_settings_is_read() {
    mkdir -p "$XDG_CONFIG_HOME/fabricade"
    fenced controls json >"$XDG_CONFIG_HOME/fabricade/settings.json"
    command fabricade doctor --json >report || true
    [ -s "$XDG_CONFIG_HOME/fabricade/settings.json" ]
    expect_json "$(<report)" '.findings | map(select(.part == "settings").status) == ["ok"]'
}

run_tests
