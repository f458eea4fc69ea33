# Counts the cells of a netlist and finds its longest paths, with yosys's Cyclone V delays.
# Prints a Tcl dictionary for report.tcl.
#
#     tclsh measure.tcl NETLIST.blif

namespace eval ns {
    variable register 0.73
    variable m10k 1.0
    variable wire 0.6
    variable lut 0.6
    variable multiplier 4.0
    variable input_to_sum 1.35
    variable input_to_carry 1.2
    variable carry_to_carry 0.036
    variable carry_to_sum 0.37
}

# arcs(net): the net's driver, as its kind followed by pairs of an input net and a delay.
# launch(net): when a register or RAM drives it. ends: pairs of a net and the name of what takes it.
array set arcs {}
array set launch {}
set ends {}
set cells [dict create]

proc nets {pins pattern} {
    return [dict values [dict filter $pins key {*}$pattern]]
}

proc add_arcs {output kind inputs delay} {
    if {![info exists ::arcs($output)]} { set ::arcs($output) $kind }
    foreach input $inputs { lappend ::arcs($output) $input $delay }
}

proc add_ends {inputs name} {
    foreach input $inputs { lappend ::ends $input $name }
}

proc add_adder {pins} {
    set inputs [nets $pins {A B C D0 D1}]
    foreach output [nets $pins SO] {
        add_arcs $output adder $inputs [expr {$ns::wire + $ns::input_to_sum}]
        add_arcs $output adder [nets $pins CI] $ns::carry_to_sum
    }
    foreach output [nets $pins CO] {
        add_arcs $output adder $inputs [expr {$ns::wire + $ns::input_to_carry}]
        add_arcs $output adder [nets $pins CI] $ns::carry_to_carry
    }
}

proc add_cell {type pins} {
    dict incr ::cells $type
    set through_lut [expr {$ns::wire + $ns::lut}]
    switch -glob $type {
        MISTRAL_ALUT_ARITH { add_adder $pins }
        MISTRAL_ALUT? - MISTRAL_NOT {
            add_arcs [dict get $pins Q] LUT [nets $pins {{[A-F]}}] $through_lut
        }
        MISTRAL_FF {
            set ::launch([dict get $pins Q]) $ns::register
            add_ends [nets $pins {DATAIN ENA SCLR SLOAD SDATA}] [dict get $pins Q]
        }
        MISTRAL_MLAB {
            add_arcs [dict get $pins B1DATA] MLAB [nets $pins B1ADDR*] $through_lut
            add_ends [nets $pins A1*] "an MLAB's write port"
        }
        MISTRAL_M10K {
            set outputs [nets $pins B1DATA*]
            foreach output $outputs { set ::launch($output) $ns::m10k }
            add_ends [nets $pins {A1* B1ADDR* B1EN}] "the M10K behind [lindex $outputs 0]"
        }
        MISTRAL_MUL* {
            set product [lindex [nets $pins Y*] 0]:product
            add_arcs $product multiplier [nets $pins {A* B*}] [expr {$ns::wire + $ns::multiplier}]
            foreach output [nets $pins Y*] { add_arcs $output multiplier [list $product] 0 }
        }
        {$_TBUF_} { add_ends [nets $pins {A E}] "pin [dict get $pins Y]" }
        {$*} { error "yosys left a $type cell unmapped" }
        default {
            # A black box has registers at its ports.
            dict for {pin net} $pins {
                if {[regexp {_n?i(\[|$)} $pin]} { add_ends [list $net] "$type.$pin" }
            }
        }
    }
}

proc read_netlist {path} {
    set channel [open $path]
    while {[gets $channel line] >= 0} {
        set words [split $line " "]
        switch -- [lindex $words 0] {
            .subckt {
                regsub -all {=(\S*)} $line { \1} line
                set words [split $line " "]
                add_cell [lindex $words 1] [lrange $words 2 end]
            }
            .outputs { foreach net [lrange $words 1 end] { add_ends [list $net] "output $net" } }
        }
    }
    close $channel
}

# When a net settles, the input that it waits for, and the LUTs in a row that end in it.
proc arrival {net} {
    if {[info exists ::settled($net)]} { return $::settled($net) }
    if {![info exists ::arcs($net)]} {
        set time [expr {[info exists ::launch($net)] ? $::launch($net) : $ns::register}]
        if {$net in {$false $true $undef}} { set time -Inf }
        return [set ::settled($net) [list $time {} 0 {}]]
    }
    lassign {-Inf {} 0 {}} latest slowest levels deepest
    foreach {input delay} [lrange $::arcs($net) 1 end] {
        lassign [arrival $input] time - input_levels
        if {$time + $delay > $latest} {
            lassign [list [expr {$time + $delay}] $input] latest slowest
        }
        if {$input_levels >= $levels} { lassign [list [incr input_levels] $input] levels deepest }
    }
    if {[lindex $::arcs($net) 0] ne "LUT"} { lassign {0 {}} levels deepest }
    return [set ::settled($net) [list $latest $slowest $levels $deepest]]
}

# "start -> LUT -> adder x12 -> end", following element `link` of each net's arrival.
proc describe_path {net end link} {
    set steps [list $end]
    set previous {}
    while {[info exists ::arcs($net)] && [lindex [arrival $net] $link] ne ""} {
        set kind [lindex $::arcs($net) 0]
        if {$kind eq "LUT" && ![string match {$*} $net]} { append kind " ($net)" }
        if {$kind ne $previous || $kind eq "LUT"} { lappend steps $kind }
        set previous $kind
        set net [lindex [arrival $net] $link]
    }
    return [join [lreverse [lappend steps $net]] " -> "]
}

# The worst paths by element `measure` of the arrivals, one for each register that they end in.
proc worst_paths {ends measure extra} {
    set worst [dict create]
    foreach {net end} $ends {
        set value [expr {[lindex [arrival $net] $measure] + $extra}]
        set group [regsub -all {\[\d+\]|\$.*} $end {}]
        if {![dict exists $worst $group] || $value > [lindex [dict get $worst $group] 0]} {
            dict set worst $group [list $value $net $end]
        }
    }
    return [lmap path [lrange [lsort -real -decreasing -index 0 [dict values $worst]] 0 19] {
        lassign $path value net end
        list $value [describe_path $net $end [expr {$measure + 1}]]
    }]
}

proc count {args} {
    return [tcl::mathop::+ {*}[dict values [dict filter $::cells key {*}$args]]]
}

interp recursionlimit {} 100000
read_netlist [lindex $argv 0]

# A run of LUTs also ends where it meets an adder, a multiplier or an MLAB.
set run_ends $ends
foreach {net driver} [array get arcs] {
    if {[lindex $driver 0] eq "LUT"} continue
    foreach {input delay} [lrange $driver 1 end] { lappend run_ends $input [lindex $driver 0] }
}

set luts [count MISTRAL_ALUT* MISTRAL_NOT MISTRAL_MLAB]
set widest [count MISTRAL_ALUT6]
puts [dict create \
    LUTs $luts \
    flip-flops [count MISTRAL_FF] \
    M10Ks [count MISTRAL_M10K] \
    DSPs [expr {[count MISTRAL_MUL27X27] + ([count MISTRAL_MUL18X18] + 1) / 2 +
                ([count MISTRAL_MUL9X9] + 2) / 3}] \
    ALMs [expr {$widest + ($luts - $widest + 1) / 2}] \
    slowest [worst_paths $ends 0 $ns::wire] \
    deepest [worst_paths $run_ends 2 0]]
