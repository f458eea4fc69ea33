// Adds the counts of the three columns of each cell's 3x3 block, modulo 8, in one LUT a bit.
// It is mapped by itself: amid deeper logic the mapper spends more LUTs on it.
(* keep_hierarchy *)
module life_sum #(
  parameter int unsigned Lanes = 32
) (
  input  logic [Lanes-1:0] west_ones_i,
  input  logic [Lanes-1:0] west_twos_i,
  input  logic [Lanes-1:0] own_ones_i,
  input  logic [Lanes-1:0] own_twos_i,
  input  logic [Lanes-1:0] east_ones_i,
  input  logic [Lanes-1:0] east_twos_i,
  output logic [Lanes-1:0] twos_o,
  output logic [Lanes-1:0] fours_o
);
  logic [Lanes-1:0] carry, odd_twos, most_twos;

  assign carry     = (west_ones_i & own_ones_i) | (east_ones_i & (west_ones_i | own_ones_i));
  assign most_twos = (west_twos_i & own_twos_i) | (east_twos_i & (west_twos_i | own_twos_i));
  assign odd_twos  = west_twos_i ^ own_twos_i ^ east_twos_i;
  assign twos_o    = odd_twos ^ carry;
  assign fours_o   = most_twos ^ (odd_twos & carry);
endmodule
