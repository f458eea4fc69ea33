// Joins the pipeline's slices into groups of words again, and hands them on a word a clock.
module life_gatherer #(
  parameter int unsigned Lanes = 32,
  parameter int unsigned Rows  = 1
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             two_species_i,
  input  logic             valid_i,
  input  logic [Lanes-1:0] cells_i,
  output logic             valid_o,
  output logic [63:0]      word_o
);
  localparam int unsigned Parts     = Rows > 1 ? Rows : 2;
  localparam int unsigned Span      = Lanes / Parts;
  localparam int unsigned TurnBits  = $clog2(Parts);
  localparam int unsigned IndexBits = $clog2(64 / Span);

  logic                 split, full_q;
  logic [IndexBits-1:0] index_q;
  logic [64*Parts-1:0]  joined_q, group_q;
  logic [TurnBits-1:0]  turn_q;

  assign split  = Rows > 1 || two_species_i;
  assign word_o = group_q[{turn_q, 6'd0}+:64];

  always_ff @(posedge clk_i) begin
    full_q  <= valid_i && &{index_q[IndexBits-1:1], index_q[0] || !split};
    valid_o <= full_q || (valid_o && split && !(&turn_q));
    turn_q  <= full_q ? {TurnBits{1'b0}} : turn_q + {{(TurnBits - 1){1'b0}}, 1'b1};
    if (full_q) group_q <= joined_q;
    if (valid_i) index_q <= index_q + {{(IndexBits - 2){1'b0}}, !split, split};
    if (!rst_ni) begin
      index_q <= {IndexBits{1'b0}};
      full_q  <= 1'b0;
      valid_o <= 1'b0;
    end
  end

  // A slice that is not split fills two spans of the first word.
  genvar part, place;
  generate
    for (part = 0; part < Parts; part++) begin : gen_part
      for (place = 0; place < 64 / Span; place++) begin : gen_place
        localparam int unsigned Place = place;

        always_ff @(posedge clk_i) begin
          if (index_q == {Place[IndexBits-1:1], Place[0] && split}) begin
            joined_q[64*part+Span*place+:Span] <= !split && part == 0 && Place[0] ?
                                                  cells_i[Span+:Span] : cells_i[Span*part+:Span];
          end
        end
      end
    end
  endgenerate
endmodule
