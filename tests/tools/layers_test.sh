#!/bin/bash
# The check that dependencies point down.
. tests/support/harness.sh

check() {
    "$ROOT/tools/check-layers" "$ROOT/tools/layers.txt" userspace
}

# expect_breach FILE LINE PATTERN: that line in a new file fails the check.
expect_breach() {
    mkdir -p "userspace/${1%/*}"
    printf '/* first */\n%s\n' "$2" >"userspace/$1"
    expect_refusal 1 "^userspace/$1$3" check
    rm "userspace/$1"
}

test_each_kind_of_breach_is_named() {
    (cd "$ROOT" && find userspace -name '*.h' -exec cp --parents -t "$OLDPWD" {} +)
    check
    expect_breach sim/model/new.c '#include "device/device.h"' ':2: .*lib/device is not below'
    expect_breach lib/base/new.c '#include <fabricade/game.h>' ':2: .*<game.h> is not below'
    expect_breach lib/base/new.c ' # include <play/run.h>' ':2: .*lib/play is not below'
    expect_breach lib/save/new.c '#include "../replay/script.h"' ':2: .*lib/replay is not below'
    expect_breach cli/list/new.c '#include "../menu/menu.h"' ':2: .*cli/menu is not below'
    expect_breach games/new/new.c '#include "base/file.h"' ':2: .*only public headers'
    expect_breach games/new/new.c '#include "life_registers.h"' ':2: .*only public headers'
    expect_breach games/new/a/new.c '#include "../../platformer/state.h"' ':2: .*only public headers'
    expect_breach lib/new/new.c '' ': lib/new has no place'
}

run_tests
