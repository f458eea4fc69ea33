#!/bin/bash
# Proofs by induction with yosys-smtbmc, for all time. Each is then run on broken copies of the RTL,
# to show that it can fail.
. tests/support/harness.sh

# elaborate TOP [SED_SCRIPT [YOSYS_COMMAND]]: writes design.smt2 from an edited copy of the bus.
elaborate() {
    cat "$ROOT"/fabric/bus/{burst_guard,fifo,memory_arbiter,memory_port,register_bridge}.sv >clean.sv
    sed -e "${2:-}" clean.sv >design.sv
    if [ -n "${2:-}" ] && cmp -s clean.sv design.sv; then
        fail "the edit $2 changes nothing"
    fi
    yosys -q -p "read_verilog -formal -sv -I$ROOT/tests/fabric/proofs design.sv; ${3:-}
        prep -flatten -top $1; async2sync; dffunmap; write_smt2 -wires design.smt2"
}

solve() {
    yosys-smtbmc --noprogress --unroll -s z3 "$@" design.smt2 >solver.log
}

# The base case, the inductive step, and that the assumptions leave real traffic possible.
prove() {
    if ! { solve -t 6 && solve -i -t 5 && solve -c -t 14; }; then
        fail "$(tail solver.log)"
    fi
}

# refute TOP SED_SCRIPT PROPERTY: the named property fails within a few clocks of power-on. The
# unnamed lemmas go, as they would fail first.
refute() {
    elaborate "$1" "$2" "hierarchy -top $1; proc; chformal -assert -remove */* */$3 %d;"
    if solve -t 14 || ! grep -q "Assert failed.*$3" solver.log; then
        fail "$3 should fail after $2: $(tail solver.log)"
    fi
}

test_the_bridge_answers_every_access() {
    elaborate register_bridge
    prove
}

test_a_broken_bridge_is_caught() {
    refute register_bridge 's/if (read_step_q\[2\]) axi_rvalid_o/if (read_step_q[2] \&\& page != 0) axi_rvalid_o/' \
        answers_within_four_clocks
    refute register_bridge "s/axi_rlast_o <= last_beat/axi_rlast_o <= 1'b1/" answers_the_read
    refute register_bridge 's/id_q  *<= axi_awid_i/id_q <= axi_arid_i/' answers_the_write
    refute register_bridge 's/ && !(axi_arvalid_i && wrote_last_q)//' starves_neither_kind
}

# The masters and their reset are free inputs here, so this covers every core, right or wrong.
test_no_master_leaves_the_window_or_abandons_a_burst() {
    local bits
    for bits in 64 128; do
        elaborate memory_port "" "chparam -set MemBits $bits memory_port;"
        prove
    done
}

test_a_broken_guard_is_caught() {
    refute burst_guard "s/overrun ? 6'd0 : word_q/word_q/" stays_in_the_window
    refute burst_guard 's/if (drain_i || (write_i/if ((write_i/' finishes_bursts_by_itself
    refute burst_guard "s/mem_read_o  *<= unconfirmed_q/mem_read_o <= 1'b0/" reads_back_by_itself
    refute burst_guard "s/ && reads_due_q == 13'd0//" drained_means_idle
    refute burst_guard "s/if (stage_free) begin/if (stage_free || drain_i) begin/" \
        holds_a_waiting_request
}

run_tests
