# Stands in for `quartus_sh -t SCRIPT ARGUMENT...`, and logs each call to $CALLS. The environment
# sets what Quartus finds: SLACK, CORE_CLOCK, MAP_REPORT and FAILING_TOOL.

set calls [open $env(CALLS) w]
array set outcome {
    SLACK 0.350
    CORE_CLOCK u_core_pll|u_primitive|general[0].gpll~PLL_OUTPUT_COUNTER|divclk
    MAP_REPORT {Info: Quartus Prime Analysis & Synthesis was successful}
    FAILING_TOOL {}
}
array set outcome [array get env]

proc log_call {args} {
    puts $::calls $args
}

foreach command {load_package project_new project_close export_assignments
                 set_location_assignment set_instance_assignment} {
    interp alias {} $command {} log_call $command
}

proc set_global_assignment {- name value} {
    log_call set_global_assignment $name $value
    if {[regexp {_(FILE|PATH)$} $name] && ![file exists $value]} { error "$value is missing" }
    if {$name eq "SDC_FILE"} { read_constraints $value }
}

# Runs them with commands that do nothing, which finds slips in the Tcl.
proc read_constraints {path} {
    set analyzer [interp create]
    foreach command {create_clock create_generated_clock derive_pll_clocks derive_clock_uncertainty
                     get_ports get_pins get_clocks get_registers set_output_delay set_clock_groups
                     set_net_delay set_false_path} {
        interp alias $analyzer $command {} list
    }
    interp alias $analyzer get_collection_size {} llength
    $analyzer eval [list source $path]
}

proc write_output {extension text} {
    set channel [open fabricade.$extension w]
    puts $channel $text
    close $channel
}

proc execute_module {- tool args} {
    log_call execute_module -tool $tool {*}$args
    if {$tool eq $::outcome(FAILING_TOOL)} { error "ERROR: Error(s) found while running a tool" }
    switch $tool {
        map { write_output map.rpt $::outcome(MAP_REPORT) }
        sta {
            write_output sta.summary "
Type  : Slow 1100mV 85C Model Setup '$::outcome(CORE_CLOCK)'
Slack : $::outcome(SLACK)
TNS   : 0.000

Type  : Fast 1100mV 0C Model Hold 'VGA_CLK'
Slack : 0.118
TNS   : 0.000"
        }
        cpf { write_output rbf bitstream }
    }
}

set argv [lassign $argv argv0]
source $argv0
