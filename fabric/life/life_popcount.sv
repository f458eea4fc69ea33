// The number of ones in a word, four clocks later.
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
  logic [4:0]  in_sixteens_q[4];
  logic [5:0]  low_half_q, high_half_q;
  logic        unused_bits;

  assign in_twos     = add(word_i, Twos, word_i >> 1);
  assign count_o     = {1'b0, low_half_q} + {1'b0, high_half_q};
  assign unused_bits = ^(in_eights_q & ~Eights);

  always_ff @(posedge clk_i) begin
    in_fours_q       <= add(in_twos, Fours, in_twos >> 2);
    in_eights_q      <= add(in_fours_q, Eights, in_fours_q >> 4);
    in_sixteens_q[0] <= {1'b0, in_eights_q[3:0]} + {1'b0, in_eights_q[11:8]};
    in_sixteens_q[1] <= {1'b0, in_eights_q[19:16]} + {1'b0, in_eights_q[27:24]};
    in_sixteens_q[2] <= {1'b0, in_eights_q[35:32]} + {1'b0, in_eights_q[43:40]};
    in_sixteens_q[3] <= {1'b0, in_eights_q[51:48]} + {1'b0, in_eights_q[59:56]};
    low_half_q       <= {1'b0, in_sixteens_q[0]} + {1'b0, in_sixteens_q[1]};
    high_half_q      <= {1'b0, in_sixteens_q[2]} + {1'b0, in_sixteens_q[3]};
  end
endmodule
