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
  localparam int unsigned IndexBits = $clog2(64 / Span);

  logic                 split, full_q;
  logic [IndexBits-1:0] index_q;
  logic [64*Parts-1:0]  joined_q, group_q;
  logic [Parts-1:0]     due_q;

  assign split   = Rows > 1 || two_species_i;
  assign valid_o = due_q[0];
  assign word_o  = group_q[63:0];

  always_ff @(posedge clk_i) begin
    full_q  <= valid_i && &{index_q[IndexBits-1:1], index_q[0] || !split};
    group_q <= full_q ? joined_q : {group_q[64*Parts-1-:64], group_q[64*Parts-1:64]};
    due_q   <= full_q ? {{(Parts - 1){split}}, 1'b1} : due_q >> 1;
    if (valid_i) index_q <= index_q + {{(IndexBits - 2){1'b0}}, !split, split};
    if (!rst_ni) begin
      index_q <= {IndexBits{1'b0}};
      full_q  <= 1'b0;
      due_q   <= {Parts{1'b0}};
    end
  end

  genvar part;
  generate
    for (part = 0; part < Parts; part++) begin : gen_part
      always_ff @(posedge clk_i) begin
        if (valid_i) begin
          joined_q[64*part+:64] <= split || part != 0 ?
              {cells_i[Span*part+:Span], joined_q[64*part+Span+:64-Span]} :
              {cells_i, joined_q[Lanes+:64-Lanes]};
        end
      end
    end
  endgenerate
endmodule
