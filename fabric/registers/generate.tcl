# Turns the register map into the RTL's constants, the C header and the reference page.
# It is Tcl so that Quartus can run it too, with no make or shell.
#
#     tclsh generate.tcl OUTPUT_FOLDER

namespace eval registers {
    variable home [file dirname [file normalize [info script]]]
    variable blocks {}
    variable block {}
    variable fields {}
}

# The words of the map. A block has a 4 KiB page, and may have an ID and a region of the window.
proc registers::block {name options summary body} {
    variable blocks
    variable block [dict merge {page {} id {} region {} jobs 0 registers {} constants {}} $options]
    dict set block summary [tidy $summary]
    namespace eval ::registers $body
    dict for {other_name other} $blocks {
        if {[clash $block $other]} {
            error "blocks $name and $other_name share a page or a part of the window"
        }
    }
    dict set blocks $name $block
}

proc registers::clash {one other} {
    lassign [concat [dict get $one region] 0 0] start size
    lassign [concat [dict get $other region] 0 0] other_start other_size
    set page [dict get $one page]
    return [expr {($page ne "" && $page eq [dict get $other page]) ||
        ($start < $other_start + $other_size && $other_start < $start + $size)}]
}

# `writer` is cpu or core: each word has one.
proc registers::register {name offset writer summary {body {}}} {
    variable block
    variable fields {}
    if {$offset % 4 || $offset >= 4096 || $writer ni {cpu core}} {
        error "register $name needs an aligned offset within the page, and cpu or core as writer"
    }
    if {[dict get $block jobs] && $offset < 0x40} {
        error "register $name lies among the job registers, which end at 0x40"
    }
    foreach other [dict get $block registers] {
        if {[lindex $other 1] == $offset} {
            error "registers $name and [lindex $other 0] share an offset"
        }
    }
    namespace eval ::registers $body
    dict lappend block registers [list $name [expr {$offset}] $writer [tidy $summary] $fields]
}

proc registers::field {name high low summary} {
    variable fields
    lappend fields [list $name $high $low [tidy $summary]]
}

proc registers::constant {name value summary} {
    variable block
    dict lappend block constants [list $name [expr {$value}] [tidy $summary]]
}

proc registers::tidy {text} {
    return [regsub -all {\s+} [string trim $text] " "]
}

# A block's names and values, each with its kind: offset, word, plain or bits.
proc registers::definitions {name block} {
    set prefix FAB_[string toupper $name]
    set all {}
    if {[dict get $block page] ne ""} {
        lappend all ${prefix}_PAGE plain [dict get $block page]
    }
    if {[dict get $block id] ne ""} {
        binary scan [dict get $block id] Iu id
        lappend all ${prefix}_CORE_ID word $id
    }
    foreach part {OFFSET SIZE} value [dict get $block region] {
        if {$value ne ""} {
            lappend all ${prefix}_REGION_$part word $value
        }
    }
    foreach register [dict get $block registers] {
        lassign $register register_name offset - - fields
        lappend all ${prefix}_$register_name offset $offset
        foreach field $fields {
            lappend all ${prefix}_${register_name}_[lindex $field 0] bits [lrange $field 1 2]
        }
    }
    foreach constant [dict get $block constants] {
        lappend all ${prefix}_[lindex $constant 0] plain [lindex $constant 1]
    }
    return $all
}

# FNV-1a over every name and value, so that rewording a summary changes nothing.
proc registers::map_hash {blocks} {
    set hash 0x811C9DC5
    foreach name [lsort [dict keys $blocks]] {
        binary scan [definitions $name [dict get $blocks $name]] cu* bytes
        foreach byte $bytes {
            set hash [expr {(($hash ^ $byte) * 0x01000193) & 0xFFFFFFFF}]
        }
    }
    return $hash
}

proc registers::c_header {name block} {
    set text "/* Generated from the register map. */\n#pragma once\n\n"
    foreach {symbol kind value} [definitions $name $block] {
        switch $kind {
            plain { append text "#define $symbol $value\n" }
            bits {
                lassign $value high low
                append text "#define ${symbol}_SHIFT $low\n"
                append text [format "#define %s_MASK 0x%XU\n" $symbol \
                    [expr {(2 << $high) - (1 << $low)}]]
            }
            default { append text [format "#define %s 0x%XU\n" $symbol $value] }
        }
    }
    return $text
}

proc registers::rtl_header {name block} {
    set guard FAB_[string toupper $name]_REGISTERS_SVH
    set text "// Generated from the register map.\n`ifndef $guard\n`define $guard\n"
    foreach {symbol kind value} [definitions $name $block] {
        switch $kind {
            plain { append text "`define $symbol $value\n" }
            bits { append text "`define $symbol [join $value :]\n" }
            offset { append text [format "`define %s 12'h%03X\n" $symbol $value] }
            word { append text [format "`define %s 32'h%08X\n" $symbol $value] }
        }
    }
    return "$text`endif\n"
}

# The hash, and lists for programs that walk the whole map.
proc registers::c_index {blocks} {
    set text "/* Generated from the register map. */\n#pragma once\n\n"
    set cores ""
    set all ""
    dict for {name block} $blocks {
        append text "#include \"${name}_registers.h\"\n"
        if {[dict get $block page] eq ""} continue
        set registers [dict get $block registers]
        if {[dict get $block jobs]} {
            append cores " \\\n    X($name, [string toupper $name])"
            set registers [concat [dict get $blocks job registers] $registers]
        }
        foreach register $registers {
            lassign $register register_name offset writer summary
            append all [format " \\\n    X(\"%s\", \"%s\", 0x%XU, %d, \"%s\")" $name \
                [string tolower $register_name] $offset [expr {$writer eq "cpu"}] \
                [string map {\" \\\" \\ \\\\} $summary]]
        }
    }
    append text [format "\n#define FAB_MAP_HASH 0x%08XU\n" [map_hash $blocks]]
    append text "\n/* X(name, NAME) */\n#define FAB_JOB_CORES(X)$cores\n"
    append text "\n/* X(block, name, offset, writable, summary) */\n#define FAB_REGISTERS(X)$all\n"
    return $text
}

proc registers::reference {blocks} {
    set text "# Registers\n\nGenerated from `fabric/registers/map.tcl` by `make register-page`.\n"
    append text "Registers are 32 bits wide. Page *n* starts 4,096 x *n* bytes into the"
    append text " lightweight bridge.\n"
    dict for {name block} $blocks {
        append text "\n## $name\n\n[dict get $block summary]\n"
        set facts {}
        if {[dict get $block page] ne ""} { lappend facts "Page [dict get $block page]." }
        if {[dict get $block id] ne ""} { lappend facts "ID `[dict get $block id]`." }
        if {[dict get $block region] ne ""} {
            lassign [dict get $block region] offset size
            lappend facts [format "Region: %g MiB at 0x%08X." [expr {$size / 1048576.0}] $offset]
        }
        if {[dict get $block jobs]} { lappend facts "It starts with the \[job\](#job) registers." }
        if {[llength $facts]} { append text "\n[join $facts]\n" }
        if {[llength [dict get $block registers]]} {
            append text "\n| Offset | Name | Writer | Meaning |\n|---|---|---|---|\n"
        }
        foreach register [dict get $block registers] {
            lassign $register register_name offset writer summary fields
            append text [format "| 0x%03X | `%s` | %s | %s |\n" $offset $register_name $writer \
                $summary]
            foreach field $fields {
                lassign $field field_name high low summary
                append text "| | `$field_name` $high:$low | | $summary |\n"
            }
        }
        if {[llength [dict get $block constants]]} {
            append text "\n| Constant | Value | Meaning |\n|---|---|---|\n"
        }
        foreach constant [dict get $block constants] {
            append text [format "| `%s` | %s | %s |\n" {*}$constant]
        }
    }
    return $text
}

# An unchanged file keeps its time, so that only what uses a changed block is built again.
proc registers::update_file {path text} {
    set channel [open $path a+]
    fconfigure $channel -encoding utf-8 -translation lf
    seek $channel 0
    if {[read $channel] ne $text} {
        seek $channel 0
        chan truncate $channel 0
        seek $channel 0
        puts -nonewline $channel $text
    }
    close $channel
}

proc registers::generate {folder} {
    variable home
    variable blocks {}
    namespace eval ::registers [list source -encoding utf-8 $home/map.tcl]
    file mkdir $folder
    dict for {name block} $blocks {
        update_file $folder/${name}_registers.h [c_header $name $block]
        update_file $folder/${name}_registers.svh [rtl_header $name $block]
    }
    update_file $folder/registers.h [c_index $blocks]
    update_file $folder/map_hash.svh [format "`define FAB_MAP_HASH 32'h%08X\n" [map_hash $blocks]]
    update_file $folder/registers.md [reference $blocks]
}

if {[info exists ::argv0] && [file tail $::argv0] eq "generate.tcl"} {
    registers::generate [lindex $::argv 0]
}
