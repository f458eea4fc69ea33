// What each build holds. Make and build.tcl define one FAB_BUILD_ macro, by which the cores also
// choose their sizes. FAB_WITH_CONSOLE is scan-out, sound, keys, LEDs and PS/2.
`ifndef FAB_BUILDS_SVH
`define FAB_BUILDS_SVH

`ifdef FAB_BUILD_FULL
`define FAB_WITH_DRAW
`define FAB_WITH_LIFE
`define FAB_WITH_QLEARN
`define FAB_WITH_CONSOLE
`endif

`ifdef FAB_BUILD_LIFE
`define FAB_WITH_LIFE
`endif

`ifdef FAB_BUILD_QLEARN
`define FAB_WITH_QLEARN
`endif

// The cores' clock, as a number and as the PLL wants it. build.tcl writes its own.
`ifdef FAB_QUARTUS
`include "clock.svh"
`else
`define FAB_CLOCK_MHZ 100
`define FAB_CLOCK_TEXT "100.000000 MHz"
`endif

`endif
