// Counts the cells of a result as its words go by. With two species, a word of squirrels follows
// its word of trees, and the clock after it is free, so the cells that hold either are counted
// then. The counts are final 8 clocks after the last word.
module life_census (
  input  logic        clk_i,
  input  logic        clear_i,
  input  logic        two_species_i,
  input  logic        valid_i,
  input  logic        restart_i,      // this is a world's first word
  input  logic        second_line_i,  // of its band
  input  logic [63:0] word_i,
  output logic [28:0] population_o,
  output logic [28:0] trees_o,
  output logic [28:0] squirrels_o
);
  localparam int unsigned Delay = 6;

  logic [63:0]      word_q, earlier_q;
  logic [Delay-1:0] trees_q, squirrels_q, filled_q;  // what each count on its way is of
  logic [Delay-2:0] restart_q;
  logic [6:0]       count, count_q;
  logic             squirrels;

  assign squirrels = two_species_i && second_line_i;

  life_popcount u_popcount (.clk_i, .word_i(word_q), .count_o(count));

  always_ff @(posedge clk_i) begin
    if (valid_i || squirrels_q[0]) begin
      word_q    <= squirrels_q[0] ? word_q | earlier_q : word_i;
      earlier_q <= word_q;
    end
    trees_q     <= {trees_q[Delay-2:0], valid_i && !squirrels};
    squirrels_q <= {squirrels_q[Delay-2:0], valid_i && squirrels};
    filled_q    <= {filled_q[Delay-2:0], two_species_i ? squirrels_q[0] : valid_i};
    restart_q   <= {restart_q[Delay-3:0], (valid_i && restart_i) || clear_i};
    count_q     <= count;

    if (filled_q[Delay-1] || restart_q[Delay-2]) begin
      population_o <= restart_q[Delay-2] ? 29'd0 : population_o + {22'd0, count_q};
    end
    if (trees_q[Delay-1] || restart_q[Delay-2]) begin
      trees_o <= restart_q[Delay-2] ? 29'd0 : trees_o + {22'd0, count_q};
    end
    if (squirrels_q[Delay-1] || restart_q[Delay-2]) begin
      squirrels_o <= restart_q[Delay-2] ? 29'd0 : squirrels_o + {22'd0, count_q};
    end
  end
endmodule
