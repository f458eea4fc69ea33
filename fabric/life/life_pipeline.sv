// Stages in a row, of which any number can be used. They come in groups of 1, 2, 4 and so on, and a
// last group of the rest, so that passing some by takes a multiplexer a group and not one a stage.
module life_pipeline #(
  parameter int unsigned Lanes     = 32,
  parameter int unsigned Stages    = 34,
  parameter int unsigned Rows      = 1,
  parameter int unsigned FixedRule = 0
) (
  input  logic                  clk_i,
  input  logic                  rst_ni,
  input  logic [9:0]            generations_i,  // up to Stages; settles during reset
  input  logic                  two_species_i,
  input  logic [35:0]           tables_i,
  input  logic [1:0]            squirrel_need_i,
  input  logic [Lanes/Rows-1:0] edge_mask_i,

  input  logic                  valid_i,        // see life_stage
  input  logic                  last_i,
  input  logic                  edge_i,
  input  logic [Rows-1:0]       beyond_i,
  input  logic [Lanes-1:0]      cells_i,

  output logic                  valid_o,
  output logic [Lanes-1:0]      cells_o
);
  localparam int unsigned Doublings = $clog2(Stages + 1) - 1;
  localparam int unsigned Rest      = Stages - (2 ** Doublings - 1);
  localparam int unsigned SliceBits = 2 + Rows + Lanes;

  logic [Doublings:0] used_q;

  always_ff @(posedge clk_i) begin
    used_q[Doublings]     <= |generations_i[9:Doublings];
    used_q[Doublings-1:0] <= generations_i[Doublings-1:0] -
                             (used_q[Doublings] ? Rest[Doublings-1:0] : {Doublings{1'b0}});
  end

  logic                 between_valid[Doublings+2];
  logic [SliceBits-1:0] between[Doublings+2];
  logic                 unused_flags;

  assign between_valid[0] = valid_i;
  assign between[0]       = {last_i, edge_i, beyond_i, cells_i};
  assign valid_o          = between_valid[Doublings+1];
  assign cells_o          = between[Doublings+1][Lanes-1:0];
  assign unused_flags     = ^between[Doublings+1][SliceBits-1:Lanes];

  genvar group, stage;
  generate
    for (group = 0; group <= Doublings; group++) begin : gen_group
      localparam int unsigned Size = group == Doublings ? Rest : 2 ** group;

      logic                 valid[Size+1];
      logic [SliceBits-1:0] slice[Size+1];
      logic                 valid_q;
      logic [SliceBits-1:0] slice_q;

      assign valid[0] = between_valid[group] && used_q[group];
      assign slice[0] = between[group];

      for (stage = 0; stage < Size; stage++) begin : gen_stage
        logic             last, at_edge;
        logic [Rows-1:0]  rows_beyond;
        logic [Lanes-1:0] cells;

        assign slice[stage+1] = {last, at_edge, rows_beyond, cells};

        life_stage #(.Lanes(Lanes), .Rows(Rows), .FixedRule(FixedRule)) u_stage (
          .clk_i,
          .clear_i (!rst_ni),
          .split_i (two_species_i),
          .tables_i,
          .squirrel_need_i,
          .edge_mask_i,
          .valid_i (valid[stage]),
          .last_i  (slice[stage][SliceBits-1]),
          .edge_i  (slice[stage][SliceBits-2]),
          .beyond_i(slice[stage][Lanes+:Rows]),
          .cells_i (slice[stage][Lanes-1:0]),
          .valid_o (valid[stage+1]),
          .last_o  (last),
          .edge_o  (at_edge),
          .beyond_o(rows_beyond),
          .cells_o (cells)
        );
      end

      always_ff @(posedge clk_i) begin
        valid_q <= used_q[group] ? valid[Size] : between_valid[group];
        slice_q <= used_q[group] ? slice[Size] : between[group];
        if (!rst_ni) valid_q <= 1'b0;
      end

      assign between_valid[group+1] = valid_q;
      assign between[group+1]       = slice_q;
    end
  endgenerate
endmodule
