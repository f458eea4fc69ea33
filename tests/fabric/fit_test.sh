#!/bin/bash
# `make fit`'s tools, on circuits whose figures are known.
. tests/support/harness.sh

# measure NAME BODY: a module with registered 32-bit inputs a and b, and the output y.
measure() {
    cat >"$1.sv" <<END
module $1 (input logic clk, input logic [31:0] a_i, b_i, output logic [31:0] y);
  logic [31:0] a, b;
  always_ff @(posedge clk) {a, b} <= {a_i, b_i};
  $2
endmodule
END
    "$ROOT/tools/fit/synthesize" "$1.blif" "$1" "" "$1.sv"
    tclsh "$ROOT/tools/fit/measure.tcl" "$1.blif" >"$1.fit"
}

report() {
    tclsh "$ROOT/tools/fit/report.tcl" "$@"
}

# The columns are LUTs, flip-flops, M10Ks, DSPs, ALMs, levels and ns.
expect_row() {
    report full "$1.fit" | tr -s ' ' | grep -E "^$1 $2\$" || fail "$(report full "$1.fit")"
}

test_paths_and_cells_follow_the_table() {
    measure add 'always_ff @(posedge clk) y <= a + b;'
    expect_row add '3[23] 96 0 0 1[67] 0 4\.[56].'
    measure parity 'always_ff @(posedge clk) y <= {31'\''d0, ^{a, b[3:0]}};'
    expect_row parity '[0-9]+ 37 0 0 [0-9]+ [23] (3\.73|4\.93)'
    measure multiply 'logic [31:0] words[512], word;
        always_ff @(posedge clk) begin
          if (b[31]) words[b[8:0]] <= a; else word <= words[b[17:9]];
          y <= word[15:0] * word[31:16];
        end'
    expect_row multiply '[0-9]+ [0-9]+ 2 1 [0-9]+ 1 6\.20'
}

test_a_long_path_fails_by_name() {
    measure slow 'always_ff @(posedge clk) y <= (a[15:0] * b[15:0]) + b;'
    expect_refusal 1 'slow: 9\.[0-9]+ ns, but the limit is 8.0: [ab].* -> multiplier -> adder -> y' \
        report full slow.fit
}

test_budgets_hold_for_groups_and_for_the_whole() {
    part() {
        echo "LUTs $2 flip-flops 1 M10Ks $3 DSPs 0 ALMs $4" \
            "slowest {{8.0 a}} deepest {{${5:-5} b}}" >"$1.fit"
    }
    part draw 15000 100 9000
    part bus 1000 30 1000
    part life 17000 150 18863
    report full draw.fit bus.fit life.fit
    part bus 1001 30 1000
    expect_refusal 1 'draw \+ video \+ bus: 16001 LUTs' report full draw.fit bus.fit
    part life 40000 357 28863
    report life life.fit
    expect_refusal 1 '29863 ALMs, but the budget is 28863' report life life.fit bus.fit
    part life 1 1 1 6
    expect_refusal 1 '6 LUT levels' report life life.fit
}

run_tests
