#!/bin/bash
# The system round the games: logins, the network and a damaged card. Each test has a new card.
# shellcheck disable=SC2016 # the board's shell expands those
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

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
    new_board --fabric model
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

    new_board --fabric model
    (cd drop && tar -c .) | on_board 'sudo mount -o remount,rw /boot && sudo tar -xo -C /boot'
    on_board 'sudo reboot'
    for name in plain windows utf16 putty; do
        soon login_with $name
    done
    expect_refusal 255 'Permission denied' login_with stranger
    serial_said 'private.pub holds no public ssh key'
}

test_with_its_data_partition_destroyed_it_boots_and_doctor_says_so() {
    mkdir board
    "$ROOT/rootfs/image/make-card" board/card.img
    fallocate --punch-hole --offset "$DATA_START" --length 1GiB board/card.img
    new_board --fabric model
    { on_board fabricade doctor 2>&1 || true; } | grep -v '^ok' | grep /data
    cmp --ignore-initial "$DATA_START":0 --bytes 1M board/card.img /dev/zero
}

run_tests
