# Prints what measure.tcl found for each part of a build, and fails if a limit is broken.
#
#     tclsh report.tcl BUILD FOLDER/PART.fit...

# 90% of the 5CSEMA5F31C6, and the depth that should reach 100 MHz on it.
set whole_build {ALMs 28863 M10Ks 357 DSPs 78}
set most_levels 5
set most_ns 8.0

# In the full build, groups of parts also have budgets of their own.
set budgets {
    {draw video bus} {LUTs 16000 M10Ks 130}
    {life}           {LUTs 17000 M10Ks 150}
    {qlearn}         {LUTs 9000 M10Ks 50 DSPs 40}
}

set resources {LUTs flip-flops M10Ks DSPs ALMs}
set faults {}

proc total {names resource} {
    set sum 0
    dict for {name part} $::parts {
        if {$name in $names} { incr sum [dict get $part $resource] }
    }
    return $sum
}

proc print_row {name counts args} {
    puts [string trimright [format "%-14s %7s %11s %6s %5s %7s %7s %6s" \
        $name {*}$counts {*}[lrange [concat $args {{} {}}] 0 1]]]
}

proc check_budget {names limits} {
    dict for {resource limit} $limits {
        set used [total $names $resource]
        if {$used > $limit} {
            lappend ::faults "[join $names { + }]: $used $resource, but the budget is $limit"
        }
    }
}

proc check_paths {name paths limit unit} {
    foreach path $paths {
        lassign $path value route
        if {$value > $limit + 1e-6} {
            lappend ::faults [format "%s: %.3g %s, but the limit is %s: %s" \
                $name $value $unit $limit $route]
        }
    }
}

set parts [dict create]
foreach path [lassign $argv build] {
    set channel [open $path]
    dict set parts [file rootname [file tail $path]] [read $channel]
    close $channel
}
set names [dict keys $parts]

print_row "BUILD=$build" $resources levels ns
dict for {name part} $parts {
    print_row $name [lmap resource $resources { dict get $part $resource }] \
        [lindex [dict get $part deepest] 0 0] [format %.2f [lindex [dict get $part slowest] 0 0]]
    if {[dict get $part flip-flops] == 0} { lappend faults "$name: synthesis left nothing" }
    check_paths $name [dict get $part slowest] $most_ns ns
    check_paths $name [dict get $part deepest] $most_levels "LUT levels"
}
print_row total [lmap resource $resources { total $names $resource }]
print_row limit [lmap resource $resources { dict get [dict merge [list $resource {}] \
    $whole_build] $resource }] $most_levels [format %.2f $most_ns]
dict for {name part} $parts {
    puts "Longest path of $name: [lindex [dict get $part slowest] 0 1]"
}

check_budget $names $whole_build
if {$build eq "full"} {
    dict for {group limits} $budgets { check_budget $group $limits }
}
foreach fault $faults { puts stderr "fit: $fault" }
exit [expr {[llength $faults] > 0}]
