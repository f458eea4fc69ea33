// The Life core's build parameters. It computes LANES x STAGES cells a clock, and moves LANES bits
// a clock each way between itself and memory.
//
//   LANES       cells that a stage takes each clock: 16 or 32
//   STAGES      generations a pass, at least 2
//   ROWS        rows that those cells are taken from: 1, 2 or 4. A stage's RAM is 2 x LANES / ROWS
//               bits wide, and holds rows of 504 x LANES / ROWS cells. Two species need 1.
//   FIXED_RULE  0 for any rule, else the value of the RULE register for one B/S rule
`ifndef LIFE_CONFIG_SVH
`define LIFE_CONFIG_SVH

`define LIFE_CONWAY 6152

`ifdef FAB_BUILD_LIFE
`define LIFE_LANES 32
`define LIFE_STAGES 278
`define LIFE_ROWS 4
`define LIFE_FIXED_RULE `LIFE_CONWAY
`else
`define LIFE_LANES 32
`define LIFE_STAGES 33
`define LIFE_ROWS 1
`define LIFE_FIXED_RULE 0
`endif

`endif
