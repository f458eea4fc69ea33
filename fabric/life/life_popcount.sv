// The number of ones in a word, three clocks later.
module life_popcount (
  input  logic        clk_i,
  input  logic [63:0] word_i,
  output logic [6:0]  count_o
);
  localparam logic [63:0] Twos = {32{2'b01}}, Fours = {16{4'b0011}}, Eights = {8{8'h0F}};

  // Adds the two halves of every field. It is spelt in gates, which short sums map to best.
  function automatic logic [63:0] add(input logic [63:0] word, input logic [63:0] low,
                                      input logic [63:0] shifted);
    logic [63:0] differ, carry;
    differ = (word ^ shifted) & low;
    carry  = (word & shifted & low) << 1;
    carry  = carry | ((differ & carry) << 1);
    carry  = carry | ((differ & carry) << 1);
    add    = differ ^ carry;
  endfunction

  logic [63:0] in_twos, in_fours_q, in_eights_q;
  logic [5:0]  low_half, high_half;
  logic        unused_bits;

  assign in_twos     = add(word_i, Twos, word_i >> 1);
  assign low_half    = ({2'd0, in_eights_q[3:0]} + {2'd0, in_eights_q[11:8]}) +
                       ({2'd0, in_eights_q[19:16]} + {2'd0, in_eights_q[27:24]});
  assign high_half   = ({2'd0, in_eights_q[35:32]} + {2'd0, in_eights_q[43:40]}) +
                       ({2'd0, in_eights_q[51:48]} + {2'd0, in_eights_q[59:56]});
  assign unused_bits = ^(in_eights_q & ~Eights);

  logic [5:0] low_half_q, high_half_q;

  assign count_o = {1'b0, low_half_q} + {1'b0, high_half_q};

  always_ff @(posedge clk_i) begin
    in_fours_q  <= add(in_twos, Fours, in_twos >> 2);
    in_eights_q <= add(in_fours_q, Eights, in_fours_q >> 4);
    low_half_q  <= low_half;
    high_half_q <= high_half;
  end
endmodule
