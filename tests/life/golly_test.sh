#!/bin/bash
# `fabricade life run` against bgolly, cell for cell, on the model and the RTL.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

# The runs of an RLE file. Both programs crop to the live cells and write the shortest runs.
runs() {
    grep -v '^[#x]' "$1" | tr -d '\n'
}

# soup SEED WIDTH HEIGHT RULE TOPOLOGY: a random world that fills its grid.
soup() {
    awk -v state="$1" -v width="$2" -v height="$3" -v rule="$4" -v topology="$5" '
        function below(n) { state = (state * 48271 + 11) % 2147483647; return int(state / 7) % n }
        BEGIN {
            printf "#CXRLE Pos=%d,%d\n", -int(width / 2), -int(height / 2)
            printf "x = %d, y = %d, rule = %s:%s%d,%d\n", width, height, rule, topology, width, height
            letters = rule ~ /^TS/ ? "....AABC" : "bbbbbooo"
            for (y = 0; y < height; y++) {
                for (x = 0; x < width; x++) printf "%s", substr(letters, 1 + below(8), 1)
                print y + 1 < height ? "$" : "!"
            }
        }'
}

# rule_tree T S: the rule for two species as Golly reads it. A node is the counts of the neighbours
# that have been looked at, and the last branch is on the cell itself.
rule_tree() {
    awk -v T="$1" -v S="$2" '
        function node(depth, trees, squirrels,    key, line, state, tree, squirrel) {
            key = depth " " trees " " squirrels
            if (key in number) return number[key]
            line = depth
            for (state = 0; state < 4; state++) {
                tree = state % 2 ? trees == 2 || trees == 3 : trees == T
                squirrel = state >= 2 ? trees >= 1 : squirrels >= 2 && trees >= S
                if (depth == 1) line = line " " (tree + 2 * squirrel)
                else line = line " " node(depth - 1, trees + state % 2, squirrels + (state >= 2))
            }
            lines = lines line "\n"
            return number[key] = count++
        }
        BEGIN {
            node(9, 0, 0)
            print "@RULE TS-" T "-" S "\n@TREE\nnum_states=4\nnum_neighbors=8\nnum_nodes=" count
            printf "%s", lines
        }'
}

# agree FILE GENERATIONS ALGORITHM BACKEND...
agree() {
    local file=$1 generations=$2 algorithm=$3 backend first
    first=$(zcat -f "$file" | sed -nE '1,40s/^(#CXRLE.*Gen=|#G )([0-9]+).*/\2/p')
    bgolly -q -q -a "$algorithm" -s "$PWD/" -m $((first + generations)) -o theirs.rle "$file" \
        >golly.log 2>&1
    for backend in "${@:4}"; do
        fabricade life run "$file" --generations "$generations" --backend "$backend" -o ours.rle \
            >/dev/null
        cmp -s <(runs ours.rle) <(runs theirs.rle) ||
            fail "$backend differs from bgolly after $generations generations of $file:" \
                "$(grep -m1 '^x' ours.rle)"
    done
}

test_random_rules_sizes_and_edges() {
    local trial count birth survive topologies=(P T)
    RANDOM=1
    for trial in {1..24}; do
        birth='' survive=''
        for count in {0..8}; do
            ((count > 0 && RANDOM % 3 == 0)) && birth+=$count
            ((RANDOM % 2 == 0)) && survive+=$count
        done
        soup "$trial" $((3 + RANDOM % 150)) $((3 + RANDOM % 70)) "B$birth/S$survive" \
            "${topologies[trial % 2]}" >soup.rle
        agree soup.rle $((1 + RANDOM % 80)) QuickLife model rtl
    done
}

test_all_rules_for_two_species() {
    local trees need topology
    for trees in 1 2 3 4; do
        for need in 1 2 3 4; do
            rule_tree "$trees" "$need" >"TS-$trees-$need.rule"
            for topology in P T; do
                soup "$trees$need" $((61 + trees)) $((37 + need)) "TS-$trees-$need" "$topology" >soup.rle
                agree soup.rle $((trees == 4 ? 3 : 36)) RuleLoader model rtl
            done
        done
    done
}

test_our_rule_file_gives_golly_the_same_forest() {
    fabricade life rule TS-3-2 >TS-3-2.rule
    fabricade life run --soup 0.3 --size 50x40 --rule TS-3-2 --generations 0 -o forest.rle >/dev/null
    agree forest.rle 20 RuleLoader model
}

# Macrocell keeps the position, which bgolly's RLE does not.
test_our_rle_opens_in_golly_with_rule_edges_and_position() {
    local rule
    for rule in B36/S23 B3/S23:T31,20 B3/S23:P25,18; do
        printf '#CXRLE Pos=3,-7\nx = 3, y = 3, rule = %s\nb2o%s2o%sbo!\n' "$rule" '$' '$' >seed.rle
        fabricade life run seed.rle --generations 30 -o half.rle >/dev/null
        bgolly -q -q -a HashLife -m 70 -o resumed.mc half.rle >golly.log 2>&1
        bgolly -q -q -a HashLife -m 70 -o whole.mc seed.rle >golly.log 2>&1
        fabricade life run seed.rle --generations 70 -o ours.rle >/dev/null
        for file in resumed whole; do
            fabricade life run $file.mc --generations 0 -o $file.rle >/dev/null
            cmp ours.rle $file.rle
        done
    done
}

test_a_grid_without_a_position_centres_as_golly_does() {
    printf 'x = 9, y = 6, rule = B3/S23:P12,11\n%sb2o%s2o%sbo!\n' '$' '$' '$' >seed.rle
    agree seed.rle 25 QuickLife model
}

test_the_plane_grows_with_its_cells() {
    sed 1d "$ROOT/tests/life/cases/bom.rle" >acorn.rle
    agree acorn.rle 5206 HashLife model
    echo 'x = 1000, y = 1, rule = B1/S
o998bo!' >wide.rle
    agree wide.rle 100 QuickLife model rtl
}

# Every tenth, or with EVERY_PATTERN=1 all, of those that are not refused for their size or rule.
test_gollys_patterns() {
    local file index=0 compared=0 result backends
    while read -r file; do
        ((index++ % 10 == 0 || ${EVERY_PATTERN:-0})) || continue
        if ! result=$(fabricade life run "$file" --generations 0 --json 2>&1); then
            grep -qE 'the largest world is|: (rule|topology) ' <<<"$result" || fail "$result"
            continue
        fi
        backends=$(jq -r --argjson all "${EVERY_PATTERN:-0}" '
            (.width * .height) as $cells |
            if $cells < (if $all == 1 then 4e6 else 2e4 end) then "model rtl"
            elif $all == 1 or $cells < 4e6 then "model" else "" end' <<<"$result")
        # bgolly writes LifeHistory's other states too.
        if [ -z "$backends" ] || zgrep -q 'rule = LifeHistory' "$file"; then
            continue
        fi
        # shellcheck disable=SC2086 # a list of words
        agree "$file" 32 HashLife $backends
        compared=$((compared + 1))
    done < <(find /usr/share/golly/Patterns/{Life,Life-Like,HashLife} \
        -regex '.*\.\(rle\|lif\|mc\)\(\.gz\)?' | sort)
    echo "$compared of Golly's patterns agree"
    [ "$compared" -ge 10 ]
}

run_tests
