#!/bin/bash
# Every link in the manual leads somewhere.
. tests/support/harness.sh

test_links() {
    local page target count=0
    for page in "$ROOT"/*.md "$ROOT"/docs/*.md; do
        while read -r target; do
            [ -e "${page%/*}/$target" ] || fail "$page links to $target, which is not there"
            count=$((count + 1))
        done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page" || true)
    done
    [ "$count" -gt 30 ]
}

run_tests
