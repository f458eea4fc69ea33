// Counts the cells of a result as its words go by. With two species, a word of squirrels directly
// follows its word of trees. The counts are final 8 clocks after the last word.
module life_census (
  input  logic        clk_i,
  input  logic        clear_i,
  input  logic        valid_i,
  input  logic        restart_i,    // this is a world's first word
  input  logic        squirrels_i,  // this word is of the second species
  input  logic [63:0] word_i,
  output logic [28:0] population_o,
  output logic [28:0] trees_o,
  output logic [28:0] squirrels_o
);
  localparam int unsigned Delay = 5;

  logic [63:0]      word_q, newly_filled_q;
  logic [Delay-1:0] valid_q, restart_q, squirrels_q;
  logic [6:0]       live, filled, live_q, filled_q;

  life_popcount u_live (.clk_i, .word_i(word_q), .count_o(live));
  life_popcount u_filled (.clk_i, .word_i(newly_filled_q), .count_o(filled));

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      word_q         <= word_i;
      newly_filled_q <= squirrels_i ? word_i & ~word_q : word_i;
    end
    valid_q     <= {valid_q[Delay-2:0], valid_i};
    restart_q   <= {restart_q[Delay-2:0], (valid_i && restart_i) || clear_i};
    squirrels_q <= {squirrels_q[Delay-2:0], squirrels_i};
    live_q      <= live;
    filled_q    <= filled;

    if (restart_q[Delay-2]) begin
      population_o <= 29'd0;
      trees_o      <= 29'd0;
      squirrels_o  <= 29'd0;
    end else if (valid_q[Delay-1]) begin
      population_o <= population_o + {22'd0, filled_q};
      if (squirrels_q[Delay-1]) squirrels_o <= squirrels_o + {22'd0, live_q};
      else trees_o <= trees_o + {22'd0, live_q};
    end
  end
endmodule
