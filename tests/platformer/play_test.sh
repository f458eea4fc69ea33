#!/bin/bash
# The platformer as people run it: whole games, edited data and faulty maps.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

DATA=$ROOT/userspace/games/platformer/data

play() {
    fabricade play platformer --display none --json "$@"
}

copy_data() {
    fabricade data copy platformer mine >/dev/null
}

test_the_winning_route_lights_all_eight_beacons() {
    local last result
    last=$(tail -n 1 "$DATA/routes/win.txt" | cut -d ' ' -f 1)
    result=$(play --input "$DATA/routes/win.txt" --frames $((last + 60)) --draw-every 20)
    expect_json "$result" '.state | .won and .scene == "ending" and (.best_times | length) == 8'
}

test_the_demo_loses_no_life() {
    expect_json "$(play --input "$DATA/routes/demo.txt" --frames 900 --draw-every 100)" \
        '.state | .level == "1-first-light" and .lives >= 5 and .player.x > 3000'
}

test_start_on_frame_0_begins_the_first_level() {
    echo "0 tap start" >input.txt
    expect_json "$(play --frames 1)" '.state.scene == "title"'
    expect_json "$(play --frames 1 --input input.txt)" \
        '.state | .scene == "playing" and .level == "1-first-light" and .player.y == 356'
}

test_the_four_keys_of_the_board_are_enough_to_play() {
    printf '%s\n' "0 tap key0" "1 press key1" "1 press key2" "30 press key0" >input.txt
    expect_json "$(play --frames 35 --input input.txt)" '.state.player | .vx == 4.5 and .vy < 0'
}

test_rtl_and_model_draw_the_same_frames_in_each_look() {
    local backend
    printf '%s\n' "20 tap start" "21 press right" "50 press a" "70 set level 4-drip-hollow" \
        "130 set level 8-old-drizzle" "131 set player.x 3750" >input.txt
    for backend in model rtl; do
        play --backend $backend --input input.txt --frames 260 --draw-every 20 >$backend.json
    done
    expect_json "$(cat rtl.json)" '.backend == "rtl" and .state.boss.phase != "asleep"'
    expect_equal "$(jq .frame_hash rtl.json)" "$(jq .frame_hash model.json)"
}

test_random_play_is_clean_under_the_sanitizers() {
    random_input 9 100000 left right right a a b down start select >input.txt
    expect_json "$("$BUILD/sanitize/bin/fabricade" play platformer --display none --json \
        --input input.txt --frames 100000 --draw-every 500)" '.frames == 100000'
    cd "$ROOT"
    "$BUILD/sanitize/tests/platformer/soak_test"
}

test_tuning_changes_in_mid_run() {
    printf '%s\n' "0 tap start" "1 press right" "30 set tuning.walk_speed 1.5" >input.txt
    expect_json "$(play --input input.txt --frames 30)" '.state.player.vx == 3'
    expect_json "$(play --input input.txt --frames 60)" '.state.player.vx == 1.5'
}

test_a_copy_of_a_template_is_a_new_level() {
    local look
    copy_data
    echo "0 press right" >input.txt
    for look in meadow cavern rooftops; do
        cp mine/templates/$look.tmx mine/levels/9-mine.tmx
        fabricade check platformer --data mine
        expect_json "$(play --data mine --set level=9-mine --input input.txt --frames 1000 \
            --draw-every 100)" '.state.best_times[0].level == "9-mine"'
    done
}

# expect_fault SED_SCRIPT PATTERN: a template, so edited, is refused.
expect_fault() {
    sed "$1" mine/templates/meadow.tmx >mine/levels/9-mine.tmx
    local status=0
    fabricade check platformer --data mine >report.txt 2>&1 || status=$?
    expect_equal $status 1
    grep -qE "9-mine.tmx.*$2" report.txt || fail "/$2/ is not in: $(cat report.txt)"
}

test_check_names_what_is_wrong_with_a_level() {
    copy_data
    expect_fault '/<object id="1"/d' 'no start'
    expect_fault '/<object id="6"/d' 'no goal'
    expect_fault 's/<object id="2"/& type="dragon"/' '[0-9]+: unknown object "dragon"'
    expect_fault 's/<object id="2"/& type="start"/' 'a second start'
    expect_fault 's/<object id="2"/<object id="3"/' 'an id of its own'
    expect_fault '/<object id="2"/s/ x="[0-9]*"/ x="9000"/' 'outside the map'
    expect_fault '/<object id="1"/s/ y="[0-9]*"/ y="448"/' 'start\) is inside a wall'
    expect_fault 's/name="ground"/name="floor"/' 'no tile layer is named "ground"'
    expect_fault 's/name="weather"/name="wether"/' '"wether" is unknown'
    expect_fault 's/value="petals"/value="hail"/' 'weather "hail"'
    expect_fault '/<object id="2"/s|/>|><properties><property name="seconds" type="int" value="0"/></properties></object>|' \
        '"seconds" must be'
}

running() {
    fabricade ctl status
}

test_a_save_opens_after_the_level_was_edited_and_another_added() {
    local game
    copy_data
    export FABRICADE_SOCKET=$PWD/socket
    fabricade play platformer --display none --data mine --paused &
    game=$!
    eventually running
    printf '%s\n' "tap start" "step 2" "press right" "step 110" "save one" | fabricade ctl - >/dev/null
    fabricade ctl get >before.json
    fabricade ctl quit >/dev/null
    wait $game

    cp mine/templates/cavern.tmx mine/levels/0-earlier.tmx
    sed -i '/<object id="2"/d' mine/levels/1-first-light.tmx
    fabricade play platformer --display none --data mine --paused --load one &
    eventually running
    expect_json "$(fabricade ctl get | jq -s '[.[].value]' before.json -)" \
        '.[0].coins == 4 and .[1].coins == 4 and .[1].level == "1-first-light"
         and .[0].player == .[1].player and .[0].taken - [2] == (.[1].taken | sort)'
}

run_tests
