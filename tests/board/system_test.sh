#!/bin/bash
# The system round the games: logins, the network, deploying, and losing power. Each test has a
# new card.
# shellcheck disable=SC2016 # the board's shell expands those
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

DATA_START=$((512 * $(sed -n 's/^card4.*start= *\([0-9]*\).*/\1/p' rootfs/image/partitions)))

new_board() {
    export FABRICADE_BOARD=$PWD/board
    power_on --no-menu "$@"
}

serial() {
    printf '%s\n' "$1" | (cd "$FABRICADE_BOARD" && socat -t 2 - UNIX-CONNECT:serial >/dev/null)
}

serial_said() {
    grep -E "$1" "$FABRICADE_BOARD/console.log"
}

# login_with KEY
login_with() {
    sed "s|IdentityFile .*|IdentityFile $PWD/$1|" "$FABRICADE_BOARD/ssh_config" >"$1.config"
    ssh -F "$1.config" -S none -o BatchMode=yes -o ConnectTimeout=10 board true
}

test_logins_and_the_network() {
    new_board
    expect_equal "$(on_board 'id -un; sudo id -un' | xargs)" 'player root'
    serial 'echo "I am $(id -un)"'
    soon serial_said 'I am player'
    expect_refusal 255 'Permission denied \(publickey\)' \
        ssh -F "$FABRICADE_BOARD/ssh_config" -S none -o BatchMode=yes root@board true
    expect_refusal 1 'Read-only file system' on_board sudo touch /etc/passwd

    echo '{"a": 1}' >file.json
    sftp -q -F "$FABRICADE_BOARD/ssh_config" -b - board <<<'put file.json'
    rsync --rsh "ssh -F $FABRICADE_BOARD/ssh_config" board:file.json back.json
    cmp file.json back.json
    expect_equal "$(on_board jq .a file.json)" 1
    on_board nano --version | grep 'GNU nano'

    soon on_board 'logread | grep "Host name is fabricade.local"'
    on_board 'logread | grep "address record for 10.0.2.15"'

    # With the lease gone, as on a bare cable, the name goes to a link-local address.
    serial 'sudo kill $(pidof udhcpc); sudo interface=eth0 /usr/lib/fabricade/boot/lease deconfig'
    serial 'until logread | grep "record for 169.25[4]"; do sleep 1; done'
    soon serial_said 'Registering new address record for 169\.254\.[0-9.]+ on eth0'
}

test_keys_dropped_on_the_card_work_however_they_were_saved() {
    local name
    for name in plain windows utf16 putty stranger; do
        ssh-keygen -q -t ed25519 -N '' -C "$name's key" -f $name
    done
    mkdir drop
    tr -d '\n' <plain.pub >'drop/My Key.PUB'
    { printf '\357\273\277' && sed 's/$/\r/' windows.pub; } >drop/id_ed25519.pub.txt
    sed 's/$/\r/' utf16.pub | iconv -t UTF-16 >drop/authorized_keys
    ssh-keygen -e -f putty.pub | sed 's/$/\r/' >drop/putty.pub
    cp stranger drop/private.pub

    new_board
    (cd drop && tar -c .) | on_board 'sudo mount -o remount,rw /boot && sudo tar -xo -C /boot'
    on_board 'sudo reboot'
    for name in plain windows utf16 putty; do
        soon login_with $name
    done
    expect_refusal 255 'Permission denied' login_with stranger
    serial_said 'private.pub holds no public ssh key'
}

deploy() {
    SSH="ssh -F $FABRICADE_BOARD/ssh_config" "$ROOT/rootfs/deploy" "$1" board
}

test_edits_and_saves_outlast_a_deploy_and_a_power_cut() {
    local data=share/fabricade/games/platformer edited state
    new_board
    on_board "echo ' ' >>$BOARD_GAMES/platformer/tuning.json; echo mine >$BOARD_GAMES/platformer/note"
    edited=$(on_board cat $BOARD_GAMES/platformer/tuning.json | md5sum)

    # The next version changes a program and two data files, one of them the edited one, and
    # drops a third.
    mkdir next
    cp -RL "$BUILD"/arm/{bin,libexec,share} next
    echo '  ' | tee -a next/$data/tuning.json >>next/$data/title.tmx
    rm next/$data/platformer.tiled-project
    cp next/libexec/fabricade/commands/{list,catalogue}
    "$ROOT/rootfs/stage-release" next release
    deploy release | grep "Kept your edited /opt/fabricade/$data/tuning.json"

    on_board fabricade play platformer --detach
    printf 'tap start\npause\nstep 90\nset score 4321\nsave kept\n' | on_board fabricade ctl -
    state=$(on_board fabricade ctl get | jq -c .value)
    on_board 'while :; do fabricade ctl save busy; done' >saves.log 2>&1 &
    soon awk 'END { exit NR < 3 }' saves.log
    pull_power

    # The known host key must still be the board's.
    power_on --no-menu
    expect_equal "$(on_board cat $BOARD_GAMES/platformer/tuning.json | md5sum)" "$edited"
    on_board cat $BOARD_GAMES/platformer/title.tmx | cmp - next/$data/title.tmx
    on_board "cd $BOARD_GAMES/platformer && test -e note && ! test -e platformer.tiled-project"
    on_board fabricade catalogue | grep platformer
    on_board fabricade play platformer --detach --paused --load kept
    expect_equal "$(on_board fabricade ctl get | jq -c .value)" "$state"
    on_board fabricade ctl load busy
    expect_equal "$(on_board fabricade ctl get | jq -c .value)" "$state"
    kernel_log_is_clean

    # Shutting down in good order lets the game save.
    on_board 'fabricade ctl step 5; rm -f $XDG_DATA_HOME/fabricade/platformer/*; sudo poweroff'
    wait "$BOARD_PROCESS"
    /sbin/debugfs -R "ls /home/player/${PWD##*/}/fabricade/platformer" \
        "board/card.img?offset=$DATA_START" | grep 'auto.*save'
}


test_without_a_bitstream_it_boots_and_doctor_says_so() {
    new_board --fabric none
    { on_board fabricade doctor 2>&1 || true; } | grep 'fabricade.rbf'
    expect_refusal 1 'booted without a bitstream' \
        on_board fabricade play platformer --display none --frames 1 --backend uio
    expect_json "$(on_board fabricade play platformer --display none --frames 1 --json)" \
        '.backend == "model"'
}

test_with_its_data_partition_destroyed_it_boots_and_doctor_says_so() {
    mkdir board
    "$ROOT/rootfs/image/make-card" board/card.img
    fallocate --punch-hole --offset "$DATA_START" --length 1GiB board/card.img
    new_board
    { on_board fabricade doctor 2>&1 || true; } | grep -v '^ok' | grep /data
    cmp --ignore-initial "$DATA_START":0 --bytes 1M board/card.img /dev/zero
}

run_tests
