#!/bin/bash
# The example of docs/sweeps.md, on the virtual board and this PC together.
# shellcheck source=tests/board/board.sh
. tests/board/board.sh

power_on --no-menu --one-processor
export SCORE=200 PARALLEL_HOME=$SCRATCH/parallel
LOGIN="1/ssh -F $FABRICADE_BOARD/ssh_config board"

sweep() {
    mkdir "$1"
    (cd "$1" && "$ROOT/docs/examples/many-machines.sh" "${@:2}" >summary)
}

results() {
    cut -f 2 "$1/sweep.tsv" | jq -c '{seed, reached, episodes, steps, total_steps, updates}'
}

test_a_sweep_shared_with_the_board_gives_what_the_pc_gives_alone() {
    sweep alone 1/:
    sweep shared "$LOGIN" 1/:
    expect_json "$(cut -f 2 shared/sweep.tsv | jq -s .)" \
        'length == 24 and (map(.backend) | unique) == ["model", "uio"]'
    expect_equal "$(results shared)" "$(results alone)"
    expect_equal "$(grep -cE '^alpha 0\.[0-9]+: [0-8] of 8 seeds' shared/summary)" 3
    cmp alone/summary shared/summary
}

test_files_travel_to_the_board_and_back() {
    # shellcheck disable=SC2016 # a Life pattern
    printf 'x = 3, y = 3\nb2o$2o$bo!\n' >'r pentomino.rle'
    export RSYNC_OLD_ARGS=1
    parallel --sshlogin "$LOGIN" --transferfile {} --return '{.}.cells' --cleanup \
        fabricade life run {} --size 64x64 --generations 50 -o '{.}.cells' ::: ./*.rle
    fabricade life run 'r pentomino.rle' --size 64x64 --generations 50 -o pc.cells
    expect_equal "$(grep -v '^!' 'r pentomino.cells')" "$(grep -v '^!' pc.cells)"
    expect_equal "$(board ssh 'find . -name "r pentomino*"')" ''
}

run_tests_on_board
