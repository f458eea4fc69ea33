#!/bin/bash
. tests/support/harness.sh

# A core's own read-only registers may differ: they tell of its size.
test_both_back_ends_start_with_the_same_registers() {
    local backend
    for backend in model rtl; do
        fabricade reg list --json --backend $backend >$backend.json
        expect_json "$(jq -s . $backend.json)" "all(.backend == \"$backend\") and length > 27"
        jq -c 'select((.name | startswith("video") | not) and (.offset < 64 or .writable)) |
            [.name, .value]' $backend.json >$backend
    done
    diff model rtl
}

test_get_prints_a_value() {
    expect_equal "$(fabricade reg get draw.id)" 0x44524157
    expect_equal "$(fabricade reg get VIDEO.ID --backend rtl)" 0x56494445
    expect_json "$(fabricade reg get life.id --json)" \
        '.backend == "model" and .name == "life.id" and .value == 1279870533 and .writable == false'
}

test_set_reads_back() {
    local backend
    for backend in model rtl; do
        expect_equal "$(fabricade reg set life.reset 0xfffffffe --backend $backend)" 0xFFFFFFFE
        expect_equal "$(fabricade reg set life.reset 010 --backend $backend)" 0x0000000A
    done
}

test_mistakes_are_named() {
    local value
    expect_refusal 2 "did you mean 'draw.status'" fabricade reg get draw.statis
    expect_refusal 2 "give a register's name" fabricade reg get
    expect_refusal 2 "give a value" fabricade reg set draw.reset
    expect_refusal 2 "Too many arguments" fabricade reg get draw.id 1
    for value in '' 0x 1x ' 1' +1 4294967296 0x100000000; do
        expect_refusal 2 "is not a value" fabricade reg set draw.reset "$value"
    done
    expect_refusal 1 "draw.done is read-only" fabricade reg set draw.done 1
    expect_refusal 1 "model back end has no audio block" fabricade reg get audio.tail
    expect_refusal 1 "not a board" fabricade reg list --backend uio
}

run_tests
