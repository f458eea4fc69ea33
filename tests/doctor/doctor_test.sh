#!/bin/bash
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

export ALSA_CONFIG_PATH=/dev/null

test_a_pc_with_no_sound_card_is_fit_to_play() {
    found=$(fabricade doctor --json 2>messages)
    expect_json "$found" '.ok and .backend == "model"'
    expect_json "$found" '["fabric", "display", "input", "sound"] - [.findings[].part] == []'
    expect_json "$found" '.findings[] | select(.part == "sound") | .status == "absent" and .advice'
    expect_equal "$(cat messages)" ''
    fabricade doctor >text
    grep -q '^ok .*vnc (the default)' text
}

test_it_finds_a_sound_card() {
    echo 'pcm.default { type null }' >alsa.conf
    expect_json "$(ALSA_CONFIG_PATH=$PWD/alsa.conf fabricade doctor --json)" \
        '.findings[] | select(.part == "sound") | .status == "ok"'
}

test_broken_settings_are_named_and_fail() {
    mkdir -p .config/fabricade
    printf '{\n"volume": }' >.config/fabricade/settings.json
    if fabricade doctor >text; then
        fail 'it passed'
    fi
    grep -q '^broken .*settings.json:2' text
}

test_a_back_end_that_is_asked_for_must_be_there() {
    expect_json "$(fabricade doctor --backend uio --json || true)" '.ok == false'
}

run_tests
