// What passes between the parts of the draw engine.
`ifndef DRAW_TYPES_SVH
`define DRAW_TYPES_SVH

`include "draw_registers.svh"

// The kinds of task. Palettes take the same road as pixels, which keeps the two in order.
`define DRAW_RECTANGLE 2'd0
`define DRAW_PALETTE   2'd1
`define DRAW_FLUSH     2'd2
`define DRAW_END       2'd3

// One rectangle, whether a blit or a tile, with all worked out that the stepper needs. A row's
// source is taken a group at a time: as many pixels (8, 4, 2 or 1) as fit the lanes once scaled.
typedef struct packed {
  logic [1:0]  kind;
  logic        opens;       // the first of its command, so it may overlap the one before
  logic        mirrored;    // walk from right to left
  logic        upturned;    // and from the bottom up
  logic [1:0]  format;
  logic [2:0]  depth;       // a source pixel has 2^depth bits
  logic [2:0]  repeats;     // the scale less one, but at most 7
  logic [6:0]  group_mask;  // a group's bits less one
  logic [6:0]  stretch;     // pixels that a group covers
  logic [6:0]  first_bit;   // of a row's first group, in its beat
  logic [9:0]  last_group;
  logic [3:0]  row;         // where the walk starts
  logic [3:0]  height;
  logic [12:0] x;           // the left end of the first 8 pixels, signed
  logic [12:0] left;        // the clip, signed
  logic [12:0] right;
  logic [6:0]  bank;
  logic [7:0]  opacity;
  logic [31:0] colour;
} draw_task_t;

`define DRAW_TASK_BITS 138

`endif
