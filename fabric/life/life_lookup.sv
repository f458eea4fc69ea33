// Looks up what becomes of each cell for each pair of sums that its 3x3 block may have, in one LUT
// a pair. A live cell's sum is one more than its neighbours. Like life_sum, it is mapped by itself.
(* keep_hierarchy *)
module life_lookup #(
  parameter int unsigned Lanes = 32
) (
  input  logic [35:0]      tables_i,   // see life_rule
  input  logic [Lanes-1:0] cells_i,
  input  logic [Lanes-1:0] ones_i,     // the sum is odd
  input  logic [Lanes-1:0] crowded_i,  // tells 8 and 9 from 0 and 1
  input  logic [Lanes-1:0] for_8_9_i,
  output logic [Lanes-1:0] for_ends_o,
  output logic [Lanes-1:0] for_2_3_o,
  output logic [Lanes-1:0] for_4_5_o,
  output logic [Lanes-1:0] for_6_7_o
);
  localparam int unsigned Half = Lanes / 2;

  function automatic logic [Lanes-1:0] pick(input logic [Lanes-1:0] choice,
                                            input logic [Lanes-1:0] if_clear,
                                            input logic [Lanes-1:0] if_set);
    pick = (~choice & if_clear) | (choice & if_set);
  endfunction

  logic [Lanes-1:0] born[1:7];
  logic [Lanes-1:0] lives[1:7];
  logic             unused_entries;

  assign unused_entries = ^{tables_i[35:34], tables_i[26], tables_i[18:16],
                            tables_i[8], tables_i[0]};

  genvar sum;
  generate
    for (sum = 1; sum <= 7; sum++) begin : gen_entry
      assign born[sum]  = {{Half{tables_i[18+sum]}}, {Half{tables_i[sum]}}};
      assign lives[sum] = {{Half{tables_i[26+sum]}}, {Half{tables_i[8+sum]}}};
    end
  endgenerate

  assign for_ends_o = pick(crowded_i, ones_i & pick(cells_i, born[1], lives[1]), for_8_9_i);
  assign for_2_3_o  = pick(cells_i, pick(ones_i, born[2], born[3]),
                           pick(ones_i, lives[2], lives[3]));
  assign for_4_5_o  = pick(cells_i, pick(ones_i, born[4], born[5]),
                           pick(ones_i, lives[4], lives[5]));
  assign for_6_7_o  = pick(cells_i, pick(ones_i, born[6], born[7]),
                           pick(ones_i, lives[6], lives[7]));
endmodule
