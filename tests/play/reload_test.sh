#!/bin/bash
# Data that changes while the game runs.
. tests/play/game.sh

tuning() {
    printf '{\n"speed": %s,\n"seconds": 30\n}\n' "$1"
}

arrives() {
    eventually holds ".value == $1" get tuning.speed
    expect_json "$(ctl status)" '.reload_error == null'
}

# screen_is same|changed: since before.png.
screen_is() {
    ctl screenshot after.png || return
    [ "$1" = "$(cmp -s before.png after.png && echo same || echo changed)" ]
}

test_a_change_arrives_however_it_is_written() {
    launch_in_play
    ctl set player.x 99
    tuning 5 >data/tuning.json
    arrives 5
    tuning 6 >new && mv new data/tuning.json
    arrives 6
    mv data/tuning.json data/tuning.json~ && tuning 7 >data/tuning.json && rm data/tuning.json~
    arrives 7
    tuning 8 >data/tuning.json && tuning 9 >data/tuning.json
    arrives 9
    tuning 10 >new && rsync new data/tuning.json
    arrives 10
    cp -r data other && tuning 11 >other/tuning.json && mv data old && mv other data
    arrives 11
    tuning 12 >data/tuning.json
    arrives 12
    tuning 13 >outside && ln -sf ../outside data/tuning.json
    arrives 13
    tuning 14 >outside
    arrives 14
    expect_equal "$(value player.x)" 99
}

test_a_checkout_of_many_files() {
    git() { command git -C data -c user.name=test -c user.email=test@example.org "$@"; }
    launch_in_play
    ctl screenshot before.png
    git init -q
    git add . && git commit -qm first
    tuning 20 >data/tuning.json
    pngtopnm "$GAME/data/sprites.png" | pnminvert | pnmtopng >data/sprites.png
    git commit -qam second
    eventually screen_is changed
    git checkout -q HEAD~1
    arrives 4
    eventually screen_is same
}

test_a_broken_file_leaves_the_old_data_until_it_is_mended() {
    launch_in_play
    ctl screenshot before.png
    tuning 5 | head -n 2 >data/tuning.json
    eventually holds '.reload_error | test("data/tuning.json:3: ")' status
    expect_refusal 1 'tuning.json:3' ctl reload
    printf 'press right\nstep 1\nrewind 1\n' | ctl - >answers
    expect_equal "$(value tuning.speed)" 4
    printf 'release right\ntap start\nstep 1\nscreenshot broken.png\n' | ctl - >answers
    cmp -s before.png broken.png && fail "the screen does not show the fault"
    tuning 4 >data/tuning.json
    eventually holds '.reload_error == null and .reloads == 1' status
    ctl screenshot after.png
    cmp before.png after.png
}

test_a_set_value_lasts_until_the_file_changes_it() {
    launch --paused --set tuning.speed=9 --set tuning.seconds=5
    tuning 6 >data/tuning.json
    arrives 6
    expect_equal "$(value tuning.seconds)" 5
}

test_a_thousand_reloads_leave_memory_and_files_level() {
    launch_in_play
    pngtopnm data/sprites.png | pnmtopng >0.png
    cp data/sprites.png 1.png
    reload() {
        for i in $(seq "$1"); do
            tuning $((i % 2 + 1)) >data/tuning.json
            cp $((i % 2)).png data/sprites.png
            echo reload >&"${CTL[1]}"
            read -r -u "${CTL[0]}" _
            [ $((i % 50)) != 0 ] || ctl screenshot shot.png >answer
        done
    }
    usage() { echo "$(awk '/^RssAnon/ { print $2 }' "/proc/$PID/status") $(find "/proc/$PID/fd" | wc -l)"; }
    coproc CTL { fabricade ctl -; }
    reload 100
    read -r memory_before files_before < <(usage)
    reload 1000
    read -r memory_after files_after < <(usage)
    expect_json "$(ctl status)" '.reloads >= 1100'
    [ "$files_after" -le $((files_before + 1)) ] || fail "open files: $files_before, then $files_after"
    [ "$memory_after" -le $((memory_before + 512)) ] || fail "kB: $memory_before, then $memory_after"
}

test_a_new_file_shows_in_a_folder_behind_a_link() {
    fabricade data copy platformer data
    mkdir elsewhere
    mv data/levels elsewhere
    ln -s ../elsewhere/levels data/levels
    ln -s ../data/{art,looks,music} elsewhere
    GAME=platformer launch --paused
    echo broken >elsewhere/levels/9-new.tmx
    eventually holds '.reload_error | test("9-new.tmx")' status
}

run_tests
