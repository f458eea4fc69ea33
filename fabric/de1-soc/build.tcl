# Builds build/fabricade.rbf with Quartus Prime Lite, on Linux or Windows:
#
#     quartus_sh -t fabric/de1-soc/build.tcl [CLOCK=100] [BUILD=full|life|qlearn]
#
# The project is written afresh in build/quartus/, where Quartus's own windows can open it.

set script [file normalize [info script]]
set board [file dirname $script]
set fabric [file dirname $board]
set output [file dirname $fabric]/build
set project fabricade

# Scan-out needs at least the slowest, and the PLL makes every multiple of 5 MHz exactly.
set slowest_clock 50
set fastest_clock 125

proc parse_settings {arguments} {
    set settings {CLOCK 100 BUILD full}
    # Windows's command prompt may split NAME=VALUE in two.
    foreach {name value} [regexp -all -inline {[^=\s]+} [join $arguments]] {
        if {![dict exists $settings $name]} {
            error "$name is not a setting; there are CLOCK=MHZ and BUILD=full, life or qlearn"
        }
        dict set settings $name $value
    }
    set clock [dict get $settings CLOCK]
    if {![regexp {^[1-9][0-9]?[05]$} $clock] || $clock < $::slowest_clock ||
        $clock > $::fastest_clock} {
        error "CLOCK=$clock: give a multiple of 5 from $::slowest_clock to $::fastest_clock (MHz)"
    }
    if {[dict get $settings BUILD] ni {full life qlearn}} {
        error "BUILD=[dict get $settings BUILD] is none of: full life qlearn"
    }
    return $settings
}

proc read_file {path} {
    set channel [open $path]
    set text [read $channel]
    close $channel
    return $text
}

proc generate_headers {folder clock} {
    uplevel #0 [list source $::fabric/registers/generate.tcl]
    registers::generate $folder
    registers::update_file $folder/clock.svh \
        "`define FAB_CLOCK_MHZ $clock\n`define FAB_CLOCK_TEXT \"$clock.000000 MHz\"\n"
}

proc assign_pins {} {
    source $::board/pins.tcl
    dict for {port locations} $pins {
        set bit 0
        foreach location $locations {
            set name [expr {[llength $locations] > 1 ? "$port\[$bit\]" : $port}]
            set_location_assignment PIN_$location -to $name
            set_instance_assignment -name IO_STANDARD "3.3-V LVTTL" -to $name
            if {[regexp {^VGA_([RGB]|BLANK_N|[HV]S)$} $port]} {
                set_instance_assignment -name FAST_OUTPUT_REGISTER ON -to $name
            }
            incr bit
        }
    }
}

proc describe_project {build generated} {
    foreach {name value} [list \
        FAMILY "Cyclone V" \
        DEVICE 5CSEMA5F31C6 \
        TOP_LEVEL_ENTITY de1_soc \
        NUM_PARALLEL_PROCESSORS ALL \
        OPTIMIZATION_MODE "HIGH PERFORMANCE EFFORT" \
        RESERVE_ALL_UNUSED_PINS_WEAK_PULLUP "AS INPUT TRI-STATED" \
        VERILOG_MACRO FAB_QUARTUS=1 \
        VERILOG_MACRO FAB_BUILD_[string toupper $build]=1 \
        SDC_FILE $::board/de1_soc.sdc \
        SEARCH_PATH $generated] {
        set_global_assignment -name $name $value
    }
    foreach folder [lsort [glob -types d -directory $::fabric *]] {
        set_global_assignment -name SEARCH_PATH $folder
        foreach source [lsort [glob -nocomplain -directory $folder *.sv]] {
            set_global_assignment -name SYSTEMVERILOG_FILE $source
        }
    }
    assign_pins
    export_assignments
}

proc run_tool {tool args} {
    if {[catch {execute_module -tool $tool {*}$args} reason]} {
        error "quartus_$tool failed; its report is in [pwd]. $reason"
    }
}

# Quartus ties an undriven net to 0 and goes on, which gives a fabric that differs from the one
# that was simulated.
proc check_drivers {} {
    set report [read_file $::project.map.rpt]
    set undriven [regexp -all -inline -line {^.*Warning \(10030\).*$} $report]
    if {[llength $undriven] > 0} {
        error "Quartus found nets without a driver:\n[join $undriven \n]"
    }
}

# The summary has a "Type" line and a "Slack" line for each check of each clock at each corner.
proc check_timing {clock build} {
    set checks [regexp -all -inline -line {^Type\s*:\s*(.*\S)\s*\nSlack\s*:\s*(\S+)} \
        [read_file $::project.sta.summary]]
    if {![string match *u_core_pll* $checks]} {
        error "the timing analysis did not cover the cores' clock; see [pwd]/$::project.sta.rpt"
    }
    set missed {}
    foreach {- check slack} $checks {
        if {$slack < 0} { lappend missed "  $check: $slack ns" }
    }
    if {[llength $missed] == 0} return

    set message "timing is missed at $clock MHz, so no bitstream was written:\n[join $missed \n]\n"
    if {$clock == $::slowest_clock} {
        error "${message}There is no slower clock; the paths are in [pwd]/$::project.sta.rpt"
    }
    set settings "CLOCK=$::slowest_clock[expr {$build eq "full" ? "" : " BUILD=$build"}]"
    error "${message}Build with a slower clock (a multiple of 5 in between may also do):
  make bitstream $settings
  quartus_sh -t fabric/de1-soc/build.tcl $settings"
}

proc build {settings} {
    set bitstream $::output/$::project.rbf
    set folder $::output/quartus
    # An old bitstream or report must not pass for this build's.
    file delete -force $bitstream $folder
    file mkdir $folder
    cd $folder
    generate_headers $folder/generated [dict get $settings CLOCK]

    load_package flow
    project_new $::project -overwrite
    describe_project [dict get $settings BUILD] $folder/generated
    run_tool map
    check_drivers
    run_tool fit
    run_tool sta
    check_timing [dict get $settings CLOCK] [dict get $settings BUILD]
    run_tool asm
    # Uncompressed, to go with all the MSEL switches on.
    run_tool cpf -args "-c $::project.sof $::project.rbf"
    project_close

    file copy $::project.rbf $bitstream
    puts "Wrote $bitstream: copy it to the card's FAT partition, or run make image."
}

if {[catch {build [parse_settings $argv]} reason]} {
    puts stderr "fabricade: $reason"
    exit 1
}
