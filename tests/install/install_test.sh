#!/bin/bash
# make install, make uninstall and the PC's package.
. tests/install/installed.sh

project() {
    make -s -C "$ROOT" "$@"
}

test_installing_builds_nothing_writes_only_under_the_prefix_and_every_game_runs() {
    local prefix="$PWD/staging area/opt/console"
    mkdir temporary
    umask 077
    TMPDIR=$PWD/temporary strace -f -qq -y -z --seccomp-bpf -o trace -e trace=execve,openat,symlinkat \
        make -s -C "$ROOT" install DESTDIR="$PWD/staging area" PREFIX=/opt/console
    expect_equal "$(grep -E 'execve\("[^"]*/(cc1|cc1plus|ld|ar|verilator|help2man)"|symlinkat' trace || :)" ''
    grep -E 'O_WRONLY|O_RDWR|O_CREAT' trace | sed 's/.* = [0-9]*<//' >written
    grep -qF "$prefix/bin/fabricade" written
    expect_equal "$(grep -v -e "^$prefix/" -e "^$PWD/temporary/" -e '^/dev/' written || :)" ''
    expect_equal "$(find temporary -mindepth 1; find "$prefix" ! -perm -044)" ''

    mv "$prefix" moved
    expect_a_whole_console "$PWD/moved"
    expect_refusal 2 'make deploy CHECKOUT=' make -C 'my games/moth' deploy
}

# As with PREFIX=~/.local, where the saves lie among the installed files.
test_saves_and_edits_outlast_installing_again_and_uninstalling() {
    local share=$PWD/local/share/fabricade
    project install PREFIX="$PWD/local"
    mkdir "$share/platformer"
    echo saved >"$share/platformer/1.save"
    echo ' ' >>"$share/games/platformer/tuning.json"
    cp "$share/games/platformer/tuning.json" edited
    echo mine >"$share/games/platformer/my level.tmx"
    # A command that an earlier version had.
    touch local/libexec/fabricade/commands/old
    (cd local && md5sum libexec/fabricade/commands/old >>share/fabricade/manifest)

    project install PREFIX="$PWD/local" | grep -F "Kept your edited $share/games/platformer/tuning"
    [ ! -e local/libexec/fabricade/commands/old ] || fail "an old command stayed"
    project uninstall PREFIX="$PWD/local" | grep -F "Kept your edited $share/games/platformer/tuning"
    cmp edited "$share/games/platformer/tuning.json"
    expect_equal "$(find local -type f -printf '%f,\n' | sort | xargs)" '1.save, my level.tmx, tuning.json,'
    expect_refusal 2 'has put nothing here' project uninstall PREFIX="$PWD/local"
}

test_the_package_names_its_libraries_and_every_game_runs() {
    local package
    package=$ROOT/$(project deb-pc | sed -n 's/^Wrote \(.*\)\.$/\1/p')
    dpkg-deb --field "$package" Depends | tr , '\n' >depends
    for name in libc6 libasound2 libsdl2 libvncserver libstdc++ fonts-unifont; do
        grep -qF "$name" depends || fail "it does not depend on $name"
    done
    expect_equal "$(dpkg-deb --contents "$package" | grep -v ' root/root ' || :)" ''
    dpkg-deb --raw-extract "$package" root
    (cd root && md5sum --check --quiet DEBIAN/md5sums)
    expect_a_whole_console "$PWD/root/usr"
}

test_a_new_game_cannot_take_the_name_of_another() {
    expect_refusal 2 "has a game named 'platformer'" fabricade new mine/platformer
    expect_refusal 2 "is not 'data' or 'deploy'" fabricade new deploy
    expect_equal "$(ls)" ''
}

run_tests
