#!/bin/bash
# `fabricade qlearn` as people use it.
source tests/support/harness.sh

cliff=$ROOT/userspace/games/flappy/data/worlds/cliff.csv
qlearn() { fabricade qlearn "$@"; }
sanitized() { "$BUILD/sanitize/bin/fabricade" qlearn "$@"; }
results() { jq -c 'del(.backend, .clocks, .table)'; }

test_replay_masters_the_standard_rules() {
    expect_json "$(qlearn train --seeds 1..16 --until-score 50000 -o bird.json --json | jq -s .)" \
        'map(.seed) == [range(1; 17)] and all(.reached) and (map(.steps) | sort | .[8] < 200000)
         and all(.total_steps - .steps == 50000 * 36 + 35 and .updates <= .steps)'
    expect_json "$(qlearn eval bird-seed1.json --seed 77 --max-score 20000 --json)" \
        '.score == 20000 and .died == false'
    expect_json "$(sanitized prove bird-seed1.json --json)" '.never_dies and .states > 142'
}

test_nothing_is_known_without_learning() {
    expect_json "$(qlearn train --alpha 0 --max-steps 1000 -o empty.json --json)" \
        '.reached == false and .total_steps == 53 * 19 and .episodes == 53'
    expect_json "$(<empty.json)" '.values | flatten | all(. == 0)'
    expect_json "$(qlearn eval empty.json --json)" '.score == 0 and .died'
}

test_both_learners_learn_the_gentle_rules() {
    expect_json "$(qlearn train --world gentle --learner classic,replay --seeds 1..20 \
        --until-score 99 --max-steps 200000 --json | jq -s 'group_by(.learner)')" \
        'length == 2 and all(map(select(.reached)) | length > 10)'
}

# The rules, written out again as the judge of a trace.
test_a_trace_obeys_the_rules() {
    qlearn train --max-steps 6000 --until-score 1000 -o bird.json >/dev/null
    for seed in 1 2 3 4 5 6; do
        result=$(sanitized eval bird.json --seed "$seed" --max-score 300 --trace trace.csv --json)
        expect_equal "$(head -n 1 trace.csv)" step,flap,y,pipe_x,gap_top
        judged=$(awk -F, 'BEGIN { y = 244; x = 288 } NR > 1 {
            if (dead || $1 != NR - 1) wrong = 1
            speed = $2 ? -9 : speed < 10 ? speed + 1 : 10; y += speed; x -= 4
            if (x + 52 <= 57) { score++; x += 144 } else if (NR > 2 && $5 != gap) wrong = 1
            gap = $5
            if ($3 != y || $4 != x || gap < 80 || gap > 221) wrong = 1
            dead = y < 0 || y + 24 > 404 || (x < 91 && (y < gap || y + 24 > gap + 100))
        } END { print wrong ? "wrong" : score + 0 " " (dead ? "true" : "false") }' trace.csv)
        expect_equal "$judged" "$(jq -r '"\(.score) \(.died)"' <<<"$result")"
        expect_equal "$(qlearn eval bird.json --seed "$seed" --max-score 300 --json)" "$result"
    done
}

test_gaps_are_uniform() {
    qlearn train --seed 1 --until-score 50000 -o bird.json >/dev/null
    qlearn eval bird.json --max-score 14200 --trace - 2>/dev/null | awk -F, '
        $4 == 148 { seen[$5]++ }
        END { for (top = 80; top <= 221; top++) chi += (seen[top] - 100) ^ 2 / 100; exit chi > 210 }'
}

test_the_pipes_that_prove_finds_do_kill() {
    qlearn train --seeds 1..6 --until-score 40 -o bird.json >/dev/null
    for table in bird-seed*.json; do
        proof=$(sanitized prove "$table" -o pipes.txt --json)
        [ "$(jq .never_dies <<<"$proof")" = false ] || continue
        expect_json "$(sanitized eval "$table" --pipes pipes.txt --json)" \
            ".died and .score <= $(jq '.pipes | length' <<<"$proof")"
        killed=yes
    done
    expect_equal "${killed:-no}" yes
}

test_a_sweep_gives_each_run_what_it_gets_alone() {
    sanitized train --seeds 1..3 --learner classic,replay --bin 10,12 --max-steps 3000 -o t.json \
        --json >sweep
    expect_equal "$(wc -l <sweep)" 12
    expect_equal "$(qlearn train --seed 2 --bin 10 --max-steps 3000 -o alone.json --json | results)" \
        "$(sed -n 8p sweep | results)"
    cmp alone.json t-replay-bin10-seed2.json
}

test_rtl_gives_the_same_tables() {
    for backend in model rtl; do
        mkdir "$backend"
        qlearn train --backend "$backend" --seeds 1..9 --learner classic,replay --epsilon 0,0.01 \
            --alpha 0.1,0.7 --until-score 20 --max-steps 4000 -o "$backend" --json >"$backend.out"
        qlearn train --backend "$backend" --world cliff --max-steps 1500 -o "$backend/cliff" >/dev/null
        qlearn eval --backend "$backend" "$backend/replay-alpha0.1-epsilon0-seed1.json" \
            --max-score 50 --json >>"$backend.out"
    done
    diff -r model rtl
    expect_equal "$(results <rtl.out)" "$(results <model.out)"
}

test_the_fabric_makes_over_four_and_a_half_updates_a_clock() {
    expect_json "$(qlearn train --backend rtl --learner classic --seeds 1..32 --max-steps 50000 \
        --json | jq -s .)" '(map(.updates) | add) / (map(.clocks) | max) >= 4.5'
}

test_the_large_build_gives_the_same_results() {
    sweep=(train --learner classic --seeds 1..128 --max-steps 30000 --json)
    FABRICADE_RTL=qlearn qlearn "${sweep[@]}" --backend rtl >large
    expect_equal "$(results <large)" "$(qlearn "${sweep[@]}" | results)"
    expect_json "$(jq -s . large)" '(map(.updates) | add) / (map(.clocks) | max) >= 8'
}

test_the_cliff_walk_returns_minus_thirteen() {
    expect_json "$(qlearn train --world "$cliff" --seeds 1..5 --max-steps 20000 -o cliff.json \
        --json | jq -s .)" 'all(.score == -13 and .total_steps == 20000)'
    expect_json "$(sanitized eval cliff-seed1.json --json)" '.score == -13 and .steps == 13'
    expect_json "$(sanitized train --world cliff --gamma 1 --until-score -13 --json)" \
        '.reached and .episodes < 200'
}

test_a_csv_is_read_as_spreadsheets_save_it() {
    grep -v '^#' "$cliff" >plain.csv
    { printf '\xef\xbb\xbfMy world,,,,,,\r\n' && sed 's/$/,,\r/' plain.csv && printf ',,,,,,\r\n'; } >excel.csv
    sed -E 's/[^,]+/"&"/g' plain.csv | tr '\n' '\r' >quoted.csv
    { echo 'sep=;' && sed 's/,/;/g; s/;-1;/;−1,0;/; s/;0$/;FALSE/; s/;1$/;TRUE/' plain.csv; } >european.csv
    awk -F, -v OFS='\t' '{ print toupper($5), $4, "\"a \"\"note\"\",\nhere\"", " " $3, $2, $1 }' \
        plain.csv >reordered.csv
    tail -n +2 plain.csv | sort -r >bare.csv
    for file in plain excel quoted european reordered bare; do
        sanitized train --world "$file.csv" --max-steps 2000 -o "$file.json" >/dev/null
        cmp plain.json "$file.json"
    done
}

refuse_world() {
    printf '%b' "$2" >world
    expect_refusal 1 "world:$1" sanitized train --world world
}

test_a_malformed_world_is_refused_with_its_line() {
    header='state,action,next,reward,done\n0,0,0,1,0\n'
    refuse_world '1: there are no rows' ''
    refuse_world "1: .*no column 'done'" 'state,action,next,reward\n'
    refuse_world '3: state must be .* 0 to 511, not 512' "${header}512,0,0,0,1"
    refuse_world '3: action must be .* 0 to 7, not 8' "${header}0,8,0,0,1"
    refuse_world "3: reward must be a plain number, not 'nan'" "${header}0,1,0,nan,1"
    refuse_world "3: state must be .*#REF" "${header}#REF!,0,0,0,1"
    refuse_world '3: done is missing' "${header}0,1,0,1"
    refuse_world '3: 6 values' "${header}0,1,0,1,5,0"
    refuse_world '3: .*given twice' "${header}0,0,0,0,1"
    refuse_world '3: next state 4 has no rows' "${header}0,1,4,0,0"
    refuse_world '2: state 0 lacks action 1' "${header}1,0,0,0,0\n1,1,0,0,0"
    refuse_world '3: a quotation mark' "${header}\"1,0"
    refuse_world "2: gapp: .*gap" '{\n"gapp": 90}'
    refuse_world '3: gap: is less than bird_height' '{\n\n"gap": 10}'
    refuse_world '1: top_speed: .*0.25' '{"top_speed": 1.1}'
    refuse_world "1: reward '1.200' could be thousands" '0;0;0;1.200;1'
    refuse_world '1: .*no comments' '// easy\n{"gap": 120}'
    refuse_world '2: unexpected token' '{"gap":\n}'
    refuse_world '1: version: 2 is from a newer' '{"version": 2}'
}

refuse_table() {
    jq "$2" "${3:-good.json}" >bad.json
    expect_refusal 1 "bad.json:[0-9]+: $1" sanitized eval bad.json
}

test_a_malformed_table_is_refused_with_its_line() {
    qlearn train --max-steps 100 -o good.json >/dev/null
    qlearn train --world cliff --max-steps 100 -o cliff.json >/dev/null
    refuse_table 'format' '[]'
    refuse_table 'version: 9 is from a newer' '.version = 9'
    refuse_table 'learner' '.learner = "deep"'
    refuse_table 'view.height' '.view.height = 0'
    refuse_table 'world.gap' '.world.gap = 400'
    refuse_table 'values: must be a list of 10' 'del(.values[0])'
    refuse_table 'moves.3: next' '.moves[3][2] = 512' cliff.json
    refuse_table 'start' '.start = 5' cliff.json
    refuse_table 'values.2' '.values[2] = [1]' cliff.json
    sed '12s/\[\[[-0-9]*/[[40000/' good.json >bad.json
    expect_refusal 1 'bad.json:12: values.2.0: .*32767' qlearn prove bad.json
}

test_wrong_settings_are_refused() {
    for setting in alpha=1.5 alpha=nan gamma=-1 'epsilon=0,' bin=0 bin=65 seed=-1 seeds=5..1 seeds=1,1 \
        seeds=0..100000 until-score=0 max-steps=0 reward-dead=-1e9 learner=deep curve=a.png start=1; do
        expect_refusal 2 . qlearn train "--$setting"
    done
    expect_refusal 2 'only for Flappy' qlearn train --world cliff --bin 3
    expect_refusal 2 'one table' qlearn eval
}

# Training would not end for days.
forever=(train --learner classic --max-steps 1000000000000000)

test_an_output_that_cannot_be_written_is_refused_first() {
    expect_refusal 1 'missing/t.json: cannot write' qlearn "${forever[@]}" -o missing/t.json
    expect_refusal 1 'missing/t-seed1.json' qlearn "${forever[@]}" --seeds 1..2 -o missing/t.json
    expect_refusal 1 'missing/c.svg' qlearn "${forever[@]}" -o t.json --curve missing/c.svg
    expect_equal "$(ls -A)" ""
}

has_opened_its_table() { compgen -G '.fabricade-*'; }

test_an_interrupt_keeps_what_was_learned() {
    fabricade qlearn "${forever[@]}" -o kept.json --json >result &
    eventually has_opened_its_table
    kill -INT $!
    wait $!
    expect_json "$(<result)" '.interrupted and .total_steps > 0'
    expect_json "$(<kept.json)" '.values | flatten | any(. != 0)'
    qlearn eval kept.json >/dev/null
}

test_a_curve_has_every_episode_and_changes_nothing() {
    run=(train --seed 3 --until-score 200 --json)
    result=$(sanitized "${run[@]}" --curve curve.csv)
    expect_equal "$result" "$(qlearn "${run[@]}")"
    expect_equal "$(tail -n 1 curve.csv)" "$(jq -r '"\(.episodes),200,\(.total_steps),3,1"' <<<"$result")"
    expect_equal "$(($(wc -l <curve.csv) - 1))" "$(jq .episodes <<<"$result")"
    sanitized train --seeds 1..3 --until-score 200 --curve curve.svg >/dev/null
    expect_equal "$(grep -c '<polyline' curve.svg)" 3
}

test_the_benchmark_times_every_verb() {
    expect_json "$(fabricade bench qlearn --seeds 2 --steps 1000 --backend model --json | jq -s .)" \
        'map(.verb) == ["train", "train", "eval", "prove"] and .[2].steps == 971 and .[3].states > 0'
}

run_tests
