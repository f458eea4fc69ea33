#!/bin/bash
# The sandbox as people run it: scripts, saves, edited data and the export.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

DEMO=$ROOT/userspace/games/sandbox/data/routes/demo.txt

play() {
    fabricade play sandbox --display none --json "$@"
}

# live OPTION...: a paused game for `ctl`.
live() {
    export FABRICADE_SOCKET=$PWD/socket
    fabricade play sandbox --display none --seed 0 --paused "$@" &
    game=$!
    eventually fabricade ctl status
}

leave() {
    fabricade ctl quit >/dev/null
    wait "$game"
}

ask() {
    printf '%s\n' "$@" | fabricade ctl - >/dev/null
}

get() {
    fabricade ctl get "$1" | jq -cr .value
}

# edit FILE FILTER, in a copy of the data.
edit() {
    [ -d mine ] || fabricade data copy sandbox mine >/dev/null
    jq "$2" "mine/$1" >edited.json
    mv edited.json "mine/$1"
}

test_the_demo_digs_picks_up_and_builds() {
    expect_json "$(play --input "$DEMO" --frames 900 --draw-every 300)" \
        '.state | .dug >= 5 and .placed >= 4 and .deaths == 0 and any(.inventory[]; .item == "wood")'
}

test_rtl_and_model_draw_the_same_frames() {
    local backend
    printf '%s\n' "10 tap start" "11 set have.torch 5" "12 press b" "30 set hour 18" "50 set hour 23" \
        "70 set player.y 620" "110 tap start" >input.txt
    for backend in model rtl; do
        play --backend $backend --input input.txt --frames 130 --draw-every 10 >$backend.json
    done
    expect_json "$(cat rtl.json)" '.backend == "rtl" and .state.scene == "pack"'
    expect_equal "$(jq .frame_hash rtl.json)" "$(jq .frame_hash model.json)"
}

# The view is slow under the sanitizers, so the whole program plays FRAMES and the rules 100,000.
test_random_play_is_clean_under_the_sanitizers() {
    local frames=${FRAMES:-3000}
    random_input 8 "$frames" left right up down a a b b x y l r click altclick pointer pointer \
        wheelup slot2 start >input.txt
    printf '%s\n' "3 set have.star_pick 1" "3 set have.sand 500" "3 set have.wood 200" \
        "$((frames / 3)) set player.y 900" "$((frames / 2)) set player.x 0" \
        "$((frames * 2 / 3)) set mode creative" "$((frames * 5 / 6)) set player.x 1000000" >>input.txt
    expect_json "$("$BUILD/sanitize/bin/fabricade" play sandbox --display none --json \
        --input input.txt --frames "$frames" --draw-every 100)" '.state.dug > 5 and .state.placed > 5'
    cd "$ROOT"
    "$BUILD/sanitize/tests/sandbox/soak_test"
}

test_a_save_loads_to_the_same_world_and_plays_on_the_same() {
    live
    ask "tap start" "step 2" "set block.520.30 glass" "press b" "press down" "step 200" "release b" \
        "release down" "step 1" "save one" "step 300" "save straight"
    leave
    live --load one
    ask "step 300" "save resumed"
    expect_equal "$(get block.520.30)" glass
    expect_json "$(get dug)" '. > 2'
    leave
    cmp "$XDG_DATA_HOME"/fabricade/sandbox/{straight,resumed}.save
}

test_a_world_outlives_blocks_that_are_added_reordered_and_removed() {
    live
    ask "tap start" "step 2" "set block.520.30 glass" "set block.521.30 red_bricks" \
        "set have.red_bricks 5" "set have.coal 7" "save one"
    leave
    edit blocks.json '.blocks |= [.[0] + {name: "marble"}] + (map(select(.name != "red_bricks")) | reverse)'
    edit recipes.json '.recipes |= map(select(.item != "red_bricks"))'
    edit creative.json '.creative[4] = "marble"'
    edit world.json '.ground_row = 60'
    live --data mine --load one
    expect_equal "$(get block.520.30) $(get block.0.127) $(get have.coal)" "glass bedrock 7"
    expect_json "$(get surface.100)" '. < 50'
    ask "set block.522.30 marble" "step 10" "save two"
    leave
    live --load two
    expect_equal "$(get block.521.30) $(get block.522.30) $(get have.red_bricks)" "red_bricks marble 5"
}

test_a_reload_remakes_only_the_chunks_that_nobody_has_touched() {
    edit world.json .
    live --data mine
    ask "tap start" "step 2" "set block.900.30 glass"
    local near far
    near=$(get surface.901) far=$(get surface.100)
    edit world.json '.ground_row += 2 | .chunks = 4'
    edit blocks.json '.blocks |= reverse'
    ask reload
    expect_equal "$(get block.900.30) $(get surface.901) $(get surface.100) $(get world.chunks)" \
        "glass $near $((far + 2)) 15"
}

test_ctl_refuses_what_is_no_block_or_place() {
    live
    expect_refusal 1 'X from 0 to 1023 and Y from 0 to 127' fabricade ctl get block.1024.0
    expect_refusal 1 'must be block.X.Y' fabricade ctl set block.5 stone
    expect_refusal 1 'name of a block' fabricade ctl set block.5.5 mallet
    expect_refusal 1 'name of a wall' fabricade ctl set wall.5.5 stone
    expect_refusal 1 'neither blocks.json' fabricade ctl set have.dragon 1
}

test_export_draws_a_slot_or_a_file() {
    live
    ask "tap start" "step 2" "save one" "set block.1000.5 glass" "save $PWD/built.save"
    leave
    expect_json "$(fabricade sandbox export one -o slot.png --json)" '.width == 8192 and .height == 1024'
    fabricade sandbox export "$XDG_DATA_HOME/fabricade/sandbox/one.save" -o file.png
    fabricade sandbox export built.save -o built.png
    cmp slot.png file.png
    ! cmp -s slot.png built.png || fail "the glass is not in the picture"
    expect_refusal 1 nothing fabricade sandbox export nothing -o none.png
}

test_check_names_every_fault_with_its_line() {
    edit blocks.json '.blocks[1].drops[0].item = "mud" | .blocks[2].tile = 60000'
    edit items.json '.items[10].name = "dirt"'
    edit creatures.json '.creatures[0].from_row = 127'
    edit world.json '.rock = "coal" | .floor = "sand"'
    ! fabricade check sandbox --data mine >report.txt 2>&1 || fail "check passed"
    for fault in 'blocks.json:[0-9]+: blocks.1.drops.0.item: "mud"' 'blocks.2.tile: needs frames' \
        'items.10.name: "dirt" is already taken' 'creatures.0: from_row' 'rock: "coal" must be a block' \
        'floor: must be solid'; do
        grep -qE "$fault" report.txt || fail "/$fault/ is not in: $(cat report.txt)"
    done
}

run_tests
