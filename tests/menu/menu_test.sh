#!/bin/bash
# The menu, on a console whose games are the template's and one that crashes.
. tests/play/game.sh

PREFIX=$SCRATCH/console
mkdir -p "$PREFIX/libexec/fabricade/games" "$GAME/data/routes"
ln -s "$BUILD/share" "$PREFIX"
ln -s "$BUILD"/libexec/fabricade/{commands,plugins} "$PREFIX/libexec/fabricade"
ln -s "$GAME/moth" "$PREFIX/libexec/fabricade/games"
printf '0 tap start\n100 press down\n150 press right\n' >"$GAME/data/routes/demo.txt"
cat >"$PREFIX/libexec/fabricade/games/wreck" <<'SCRIPT'
#!/bin/sh
[ "$1" = describe ] || kill -SEGV $$
# It was begun as a copy of the other, and only its file has a name of its own.
echo '{"name": "moth", "title": "Wreck", "summary": "It crashes.", "data": "/none"}'
SCRIPT
chmod +x "$PREFIX/libexec/fabricade/games/wreck"
export FABRICADE_PREFIX=$PREFIX
ulimit -c 0

open_menu() {
    fabricade --display vnc 2>log &
    MENU=$!
    shows menu
}

shows() {
    eventually holds ".game == \"$1\"" status
}

tap() {
    printf 'tap %s\n' "$@" | ctl - >answers
}

test_a_game_is_started_and_left_with_each_kind_of_input() {
    open_menu
    tap start
    shows moth
    ctl quit
    shows menu
    ctl pointer 320 240
    tap click
    shows moth
    tap pause up a
    shows menu
    tap key2 key3 key0
    shows moth
    tap key0
    expect_json "$(ctl get frames_left)" '.value > 0'
    ctl press key3
    tap key2 key3 key0
    shows menu
    tap key1 key3 key0
    wait "$MENU"
}

test_a_crash_is_reported_and_the_menu_comes_back() {
    open_menu
    tap right
    expect_equal "$(value game)" '"wreck"'
    tap left
    expect_equal "$(value game)" '"moth"'
    tap right
    tap a
    eventually grep -q 'Wreck crashed: Segmentation fault' log
    shows menu
}

test_the_menu_steps_aside_for_a_game_from_outside() {
    export FABRICADE_SOCKET=$PWD/socket
    open_menu
    fabricade play moth --display vnc --detach
    shows moth
    ctl quit
    eventually holds ".pid == $MENU" status
}

test_ending_the_menu_saves_its_game() {
    open_menu
    tap a
    shows moth
    tap start
    kill "$MENU"
    wait "$MENU"
    expect_json "$(fabricade play moth --display none --frames 0 --load auto --json)" '.state.frames_left > 0'
}

test_a_preview_is_recorded_and_moves() {
    export XDG_CACHE_HOME=$PWD/cache
    open_menu
    eventually moves
}

moves() {
    ctl step 6 && ctl screenshot a.png && ctl step 6 && ctl screenshot b.png && ! cmp a.png b.png
}

run_tests
