#!/bin/bash
# `fabricade life run` as people use it.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

cases=$ROOT/tests/life/cases

# rle RULE WIDTH HEIGHT ROW...
rle() {
    local IFS='$'
    printf 'x = %s, y = %s, rule = %s\n%s!\n' "$2" "$3" "$1" "${*:4}"
}

glider() {
    rle "${1:-B3/S23}" 3 3 bo 2bo 3o
}

test_cases_give_their_expected_results() {
    local file generations population width height wanted
    while IFS=$'\t' read -r file generations population width height _; do
        if [ "$population" = refuse ]; then
            expect_refusal 1 "$file.*(PNG|run count|not totalistic|B0)" \
                fabricade life run "$cases/$file" --generations 1
            continue
        fi
        wanted="[.generations, .population, .width, .height, .touched_edge]
            == [$generations, $population, $width, $height, false]"
        expect_json "$(fabricade life run "$cases/$file" -g "$generations" --json)" "$wanted"
        expect_json "$(fabricade life run - -g "$generations" --size 192x192 --backend rtl --json \
            <"$cases/$file")" "($wanted) and .clocks > 0 and .backend == \"rtl\""
    done < <(tail -n +2 "$cases/expected.tsv")
}

test_options_come_before_the_file() {
    glider B36/S23:T8,8 >torus.rle
    expect_json "$(fabricade life run torus.rle -g 32 --json)" \
        '.rule == "B36/S23:T8,8" and .population == 5 and .touched_edge'
    expect_json "$(fabricade life run torus.rle -g 32 --edges dead --rule 23/3 --json)" \
        '.rule == "B3/S23:P8,8" and .population == 4'
    expect_json "$(fabricade life run torus.rle -g 4 --size 40x30 --json)" \
        '.rule == "B36/S23:T40,30" and (.touched_edge | not)'
    expect_json "$(glider B2-a/S12 | fabricade life run - -g 0 --rule Life --edges wrap --json)" \
        '.rule == "B3/S23:T1024,1024"'
}

test_touching_an_edge_is_noticed_in_passing() {
    rle B3/S23:P9,5 3 1 3o >blinker.rle
    expect_json "$(fabricade life run blinker.rle -g 100 --json)" '.touched_edge | not'
    expect_json "$(fabricade life run blinker.rle -g 100 --size 9x3 --json)" \
        '.touched_edge and .height == 1'
}

test_a_glider_is_followed_across_the_plane() {
    glider | fabricade life run - -g 8000 -o far.rle >/dev/null
    expect_equal "$(head -1 far.rle)" '#CXRLE Pos=2000,2000 Gen=8000'
}

test_growth_stops_at_the_size_limit() {
    rle B1/S 16370 1 o16368bo >wide.rle
    expect_refusal 1 'stopped at generation 7: .*16384x16384' \
        fabricade life run wide.rle -g 100 -o reached.rle
    grep -q 'Gen=7$' reached.rle
}

test_until_stable_finds_the_period_and_its_start() {
    rle B3/S23 8 3 6bo 2o bo3b3o >diehard.rle
    expect_json "$(fabricade life run diehard.rle --until-stable --json)" \
        '[.stable, .period, .period_start, .generations, .population] == [true, 1, 130, 131, 0]'
    expect_json "$(rle B3/S23 10 1 10o | fabricade life run - --until-stable --json)" \
        '[.period, .period_start] == [15, 2]'
    expect_json "$(glider B3/S23:T7,5 | fabricade life run - --until-stable --backend rtl --json)" \
        '[.period, .period_start] == [140, 0]'
    expect_json "$(glider | fabricade life run - --until-stable -g 50 --json)" \
        '[.stable, .period, .generations] == [false, null, 50]'
}

test_every_adds_lines() {
    expect_json "$(fabricade life run --soup 0.3 --size 40x40 --rule TS-3-2 -g 25 --every 10 --json |
        jq -s .)" 'map(.generations) == [10, 20, 25] and
            all(.population <= .trees + .squirrels and .population > .trees)'
}

test_written_files_read_back_whole() {
    local format
    fabricade life run --soup 0.4 --seed 9 --size 131x67 --edges wrap --rule B36/S23 -g 20 \
        -o half.rle -o half.cells >/dev/null
    fabricade life run --soup 0.4 --seed 9 --size 131x67 --edges wrap --rule B36/S23 -g 50 \
        -o whole.rle >/dev/null
    for format in rle cells; do
        fabricade life run half.$format -g 30 -o - 2>/dev/null | cmp - whole.rle
    done
    [ "$(wc -L <whole.rle)" -le 70 ]
}

test_pictures_and_the_plot() {
    cp "$cases/crlf.rle" 'a<&>.rle'
    fabricade life run 'a<&>.rle' -g 600 --every 1 -o gun.gif --plot gun.svg >/dev/null
    expect_equal "$(head -c 6 gun.gif)" GIF89a
    grep -q 'a&#60;&#38;&#62;.rle' gun.svg
    fabricade life run --soup 0.5 --size 37x21 --rule TS-3-2 -g 3 --scale 2 -o soup.png >/dev/null
    expect_equal "$(od -An -tu1 -j16 -N8 soup.png | xargs)" '0 0 0 74 0 0 0 42'
}

test_an_interrupt_writes_the_generation_reached() {
    local status=0 reached
    fabricade life run --soup 0.5 --size 64x64 -g 1000000000000 --every 100000 --json -o cut.rle \
        >lines 2>message &
    eventually test -s lines
    kill -TERM $!
    wait $! || status=$?
    expect_equal "$status" 1
    reached=$(tail -1 lines | jq .generations)
    grep -q "interrupted at generation $reached" message
    fabricade life run --soup 0.5 --size 64x64 -g "$reached" -o - 2>/dev/null | cmp - cut.rle
}

test_refusals_name_their_cause_and_write_nothing() {
    glider >glider.rle
    echo precious >kept.rle
    expect_refusal 1 'crlf.rle: the pattern is 36x9, and does not fit a world of 30x30' \
        fabricade life run "$cases/crlf.rle" -g 1 --size 30x30 -o kept.rle
    expect_refusal 1 'cannot hold both species' \
        fabricade life run glider.rle -g 1 --rule TS-3-2 -o kept.rle -o forest.cells
    expect_refusal 1 'missing.rle: No such file' fabricade life run missing.rle -g 1
    expect_refusal 1 'Is a directory' fabricade life run . -g 1
    expect_refusal 1 'nowhere/out.rle' fabricade life run glider.rle -g 1000000000000 -o nowhere/out.rle
    expect_refusal 2 'how far to run' fabricade life run glider.rle
    expect_refusal 2 'either a pattern or --soup' fabricade life run glider.rle -g 1 --soup 0.5
    expect_refusal 2 'from 3 to 16384' fabricade life run glider.rle -g 1 --size 16385x10
    expect_refusal 2 'B0' fabricade life run glider.rle -g 1 --rule B03/S23
    expect_refusal 2 'ends in .rle' fabricade life run glider.rle -g 1 -o out.jpg
    expect_refusal 2 'standard output' fabricade life run glider.rle -g 1 -o - --json
    expect_equal "$(cat kept.rle)" precious
    expect_equal "$(echo *)" 'glider.rle kept.rle'
}

# Clocks are counted, not timed, so they are the same on any machine.
test_the_core_makes_1000_updates_a_clock() {
    expect_json "$(fabricade life run --soup 0.5 --size 1024x1024 --rule B3678/S34678 -g 1000 \
        --backend rtl --json)" '1024 * 1024 * 1000 / .clocks >= 1000'
    expect_json "$(fabricade life run --soup 0.3 --size 640x480 --rule TS-3-2 -g 99 \
        --backend rtl --json)" '640 * 480 * 99 / .clocks >= 400'
}

run_tests
