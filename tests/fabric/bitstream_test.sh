#!/bin/bash
# The Quartus script, run under tclsh against mock_quartus.tcl. This shows what it asks of Quartus
# and how it takes the answers, not that Quartus accepts the design.
. tests/support/harness.sh

# The copy's folder has a space in its name, as on Windows it often will.
quartus() {
    if [ ! -d "my board" ]; then
        mkdir "my board"
        cp -r "$ROOT/fabric" "my board"
    fi
    CALLS=$PWD/calls tclsh "$ROOT/tests/fabric/mock_quartus.tcl" \
        "my board/fabric/de1-soc/build.tcl" "$@"
}

test_a_build_runs_each_tool_and_leaves_the_bitstream() {
    quartus
    expect_equal "$(cat "my board/build/fabricade.rbf")" bitstream
    expect_equal "$(awk '/^execute_module/ { printf "%s ", $3 }' calls)" "map fit sta asm cpf "
    grep -q 'VERILOG_MACRO FAB_BUILD_FULL=1' calls
    expect_equal "$(grep -c SYSTEMVERILOG_FILE calls)" "$(find "$ROOT/fabric" -name '*.sv' | wc -l)"
    cmp "my board/build/quartus/generated/map_hash.svh" "$BUILD/generated/map_hash.svh"
}

test_every_port_has_a_pin_of_its_own() {
    quartus
    yosys -q -p "read_verilog -sv -lib -I$BUILD/generated -I$ROOT/fabric/de1-soc \
        $ROOT/fabric/de1-soc/de1_soc.sv; write_json top.json"
    jq -r '.modules.de1_soc.ports | to_entries[] | .key as $port | .value.bits | length |
        if . == 1 then $port else "\($port)[\(range(.))]" end' top.json | sort >ports
    grep ^set_location_assignment calls | tr -d '{}' >pins
    diff ports <(cut -d ' ' -f 4 pins | sort)
    expect_equal "$(cut -d ' ' -f 2 pins | sort -u | wc -l)" "$(wc -l <ports)"
    expect_equal "$(grep -c 'IO_STANDARD {3.3-V LVTTL}' calls)" "$(wc -l <ports)"
}

test_the_settings_reach_the_rtl() {
    local generated="my board/build/quartus/generated"
    quartus CLOCK=75 BUILD life
    grep -q 'VERILOG_MACRO FAB_BUILD_LIFE=1' calls
    verilator -E -P -DFAB_QUARTUS -DFAB_BUILD_LIFE "-I$generated" "-I$ROOT/fabric/de1-soc" \
        "$ROOT/fabric/de1-soc/de1_soc.sv" >top.sv
    grep -qF '.Frequency("75.000000 MHz")' top.sv
    grep -qF '.ClockHz(75 * 1_000_000)' top.sv
    expect_equal "$(grep -oE '^ *\w+_core ' top.sv | xargs)" life_core
}

test_missed_timing_fails_and_names_a_slower_clock() {
    quartus
    SLACK=-0.412 expect_refusal 1 'make bitstream CLOCK=50$' quartus
    [ ! -e "my board/build/fabricade.rbf" ]
    SLACK=-0.412 expect_refusal 1 "Setup .*u_core_pll.*: -0.412 ns" quartus
    SLACK=-0.412 expect_refusal 1 'build.tcl CLOCK=50 BUILD=life$' quartus BUILD=life
    SLACK=-0.412 expect_refusal 1 'no slower clock' quartus CLOCK=50
}

test_other_failures_stop_the_build() {
    CORE_CLOCK=CLOCK_50 expect_refusal 1 "did not cover the cores' clock" quartus
    MAP_REPORT='Warning (10030): Net "x" at a.sv(3) has no driver' \
        expect_refusal 1 'Net "x" at a.sv' quartus
    FAILING_TOOL=fit expect_refusal 1 'quartus_fit failed' quartus
    [ ! -e "my board/build/fabricade.rbf" ]
}

test_bad_settings_are_refused() {
    local clock
    for clock in 45 130 72 050 fast ''; do
        expect_refusal 1 'multiple of 5 from 50 to 125' quartus CLOCK=$clock
    done
    expect_refusal 1 'BUILD=draw is none of' quartus BUILD=draw
    expect_refusal 1 'SPEED is not a setting' quartus SPEED=1
}

run_tests
