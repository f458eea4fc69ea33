// B3/S23 in three small LUTs a cell, from the counts of the three columns of its 3x3 block. A cell
// lives if they add up to 3, or to 4 with itself. Their low bits and the cell say how many of their
// high bits that takes.
module life_conway #(
  parameter int unsigned Lanes = 32
) (
  input  logic [Lanes-1:0] cells_i,
  input  logic [Lanes-1:0] west_ones_i,
  input  logic [Lanes-1:0] west_twos_i,
  input  logic [Lanes-1:0] own_ones_i,
  input  logic [Lanes-1:0] own_twos_i,
  input  logic [Lanes-1:0] east_ones_i,
  input  logic [Lanes-1:0] east_twos_i,
  output logic [Lanes-1:0] cells_o
);
  logic [Lanes-1:0] odd_ones, most_ones, odd_twos, most_twos;

  // High bits wanted: none (10), one (11), two (01), or the cell is dead whatever they are (00).
  logic [Lanes-1:0] at_most_one, at_least_one;

  assign odd_ones     = west_ones_i ^ own_ones_i ^ east_ones_i;
  assign most_ones    = (west_ones_i & own_ones_i) | (east_ones_i & (west_ones_i | own_ones_i));
  assign at_most_one  = odd_ones | (most_ones & cells_i);
  assign at_least_one = (odd_ones & ~most_ones) | (~odd_ones & cells_i);

  assign odd_twos  = west_twos_i ^ own_twos_i ^ east_twos_i;
  assign most_twos = (west_twos_i & own_twos_i) | (east_twos_i & (west_twos_i | own_twos_i));
  assign cells_o   = (at_most_one & ~most_twos & ~(at_least_one ^ odd_twos)) |
                     (~at_most_one & at_least_one & most_twos & ~odd_twos);
endmodule
