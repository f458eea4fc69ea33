#!/bin/bash
# The tower as people run it: whole games, `ctl`, edited data and faulty data.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

WIN=$ROOT/userspace/games/tower/data/routes/win.txt

play() {
    fabricade play tower --display none --json "$@"
}

# frame_of TEXT: the frame of the route's first action after a comment.
frame_of() {
    grep -A 1 "^# $1" "$WIN" | tail -n 1 | cut -d ' ' -f 1
}

copy_data() {
    rm -rf mine
    fabricade data copy tower mine >/dev/null 2>&1
}

edit_json() {
    jq "$2" "mine/$1" >edited.json
    mv edited.json "mine/$1"
}

# Starts a paused game on the data in `mine`.
start_game() {
    export FABRICADE_SOCKET=$PWD/socket
    fabricade play tower --display none --data mine --paused "$@" &
    eventually fabricade ctl status
}

ctl() {
    printf '%s\n' "$@" | fabricade ctl - >/dev/null
}

value() {
    fabricade ctl get "$1" | jq -c .value
}

test_the_winning_route_reaches_the_ending() {
    local last
    last=$(tail -n 1 "$WIN" | cut -d ' ' -f 1)
    expect_json "$(play --input "$WIN" --frames $((last + 600)) --draw-every 100)" \
        '.state | .won and .scene == "ending"'
}

test_the_demo_plays() {
    expect_json "$(play --input "${WIN%/*}/demo.txt" --frames 900 --draw-every 100)" \
        '.state.player | .attack > 10 and .coins > 0'
}

# The route wins the first Life puzzle on the way, so the Life core is compared too.
test_rtl_and_model_draw_the_same_frames() {
    local backend
    for backend in model rtl; do
        play --backend $backend --input "$WIN" --frames "$(frame_of "The Boilers")" \
            --draw-every 900 >$backend.json
    done
    expect_json "$(cat rtl.json)" '.backend == "rtl" and .state.player.floor == "17-boilers"'
    expect_equal "$(jq -c '[.frame_hash, .state]' rtl.json)" \
        "$(jq -c '[.frame_hash, .state]' model.json)"
}

test_each_value_of_the_panels_can_be_set_and_shows() {
    local name
    copy_data
    start_game --set scene=walking
    ctl "step 1" "screenshot before.png"
    for name in health attack defence experience level coins yellow_keys blue_keys red_keys; do
        ctl "set player.$name 77" "screenshot after.png"
        expect_equal "$(value "player.$name")" 77
        ! cmp -s before.png after.png || fail "$name does not show"
        mv after.png before.png
    done
    ctl "set player.energy 60" 'set player.items [{"name":"crowbar","count":1}]'
    expect_json "$(value player)" '.energy == 60 and .items[0].name == "crowbar"'
    expect_refusal 1 'energy' fabricade ctl set player.energy 101
}

test_undo_outlasts_a_save() {
    copy_data
    start_game --set scene=walking --set player.x=3
    ctl "tap left" "step 30" "save one"
    expect_json "$(value player)" '.health < 400 and .coins == 1'
    ctl quit
    wait
    start_game --load one
    ctl "tap l" "step 1"
    expect_json "$(value player)" '.health == 400 and .coins == 0'
}

has_reloaded() {
    fabricade ctl status | jq -e '.reloads > 0'
}

test_a_new_floor_monster_and_item_need_no_restart() {
    copy_data
    start_game --set scene=walking
    edit_json monsters.json '.imp = (.inkblot | .health = 1 | .coins = 70)'
    edit_json items.json '.tonic = (.ruby | .gives = {level: 5})'
    sed '/<objectgroup/,/<\/objectgroup/c <objectgroup id="5">\
        <object id="1" name="imp" x="128" y="320" width="32" height="32"/>\
        <object id="2" name="tonic" x="96" y="320" width="32" height="32"/></objectgroup>' \
        mine/floors/01-porch.tmx >new.tmx
    mv new.tmx mine/floors/21-attic.tmx
    eventually has_reloaded
    ctl reload "set player.floor 21-attic" "tap left" "step 30" "press left" "step 30"
    expect_json "$(value player)" '.floor == "21-attic" and .coins == 70 and .level == 6'
}

expect_fault() {
    expect_refusal 1 "$1" fabricade check tower --data mine
    copy_data
}

test_check_finds_each_kind_of_fault() {
    copy_data
    fabricade check tower --data mine >/dev/null
    edit_json monsters.json 'del(.inkblot)'
    expect_fault "01-porch.tmx:[0-9]+: .*unknown .* 'inkblot'"
    edit_json events.json '.piggy[-1].shop = "bazaar"'
    expect_fault "events.json.*unknown .*bazaar"
    sed -i 's/value="01-porch"/value="05-furnace"/' mine/floors/02-mailroom.tmx
    expect_fault "01-porch.tmx:[0-9]+: unmatched stairs"
    sed -i '/<object id="1" /s/x="0" y="32"/x="0" y="160"/' mine/floors/01-porch.tmx
    expect_fault "01-porch.tmx:[0-9]+: unreachable: no way leads to ruby at 0,4"
    edit_json items.json 'del(.ruby.name.zh)'
    expect_fault "items.json.*missing translation"
    sed -i 's/"guard" type="bool"/"guard"/' mine/floors/07-courtroom.tmx
    expect_fault '07-courtroom.tmx:[0-9]+: object [0-9]+: the property "guard" must be of type bool'
    sed -i 's/"guard"/"gaurd"/' mine/floors/07-courtroom.tmx
    expect_fault '07-courtroom.tmx:[0-9]+: .*"gaurd" is unknown; the game reads to, event'
    sed -i 's/name="music" value="[^"]*"/name="music" type="int" value="3"/' mine/floors/01-porch.tmx
    expect_fault '01-porch.tmx: .*"music" must be of type string'
    edit_json fixtures.json '.yellow_door.needs = {item: "yellow_key"}'
    expect_fault "fixtures.json.*'yellow_key' can never be paid"
    sed -i '/<object id="1" /s/<object /&type="start" /' mine/floors/02-mailroom.tmx
    expect_fault '02-mailroom.tmx:[0-9]+: a second start'
    edit_json knight.json 'del(.health)'
    expect_fault 'knight.json:1: health: must be at least 1'
    cp mine/art/pieces.png mine/art/knight.png
    expect_fault 'knight.png: needs 20 frames of 32x32, but has 9'
}

# Random play seldom leaves a floor, so the knight is given strength and moved to each in turn.
# Undo is rare, or it would take back all that he does.
test_100000_frames_of_random_input_under_the_sanitizers() {
    local floor frame=2500
    random_input 7 100000 up down left right a b x y r select slot1 slot2 slot3 altclick \
        wheeldown click click click click pointer pointer pointer pointer >input.txt
    for floor in $(basename -s .tmx "${WIN%/*}"/../floors/*.tmx); do
        printf "$frame set %s\n" "scene walking" "player.floor $floor" "player.health 9000" \
            "player.attack $((frame / 300))" "player.yellow_keys 5" "player.red_keys 1"
        echo "$((frame + 2000)) tap l"
        frame=$((frame + 5000))
    done >>input.txt
    jq -c 'to_entries | map(select(.value | .use or .skill) | {name: .key, count: 1})' \
        "${WIN%/*}/../items.json" | sed 's/^/40000 set player.items /' >>input.txt
    expect_json "$("$BUILD/sanitize/bin/fabricade" play tower --display none --json \
        --input input.txt --frames 100000 --draw-every 1000)" \
        '.frames == 100000 and (.state.visits | length > 10 and (map(.gone[]) | length) > 50)'
}

run_tests
