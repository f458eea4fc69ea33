// Advances a stream of cells by one generation. The stream is bands of Rows rows, each from left to
// right in slices of Lanes cells. One slice leaves for each that enters, from one row further up.
// Nothing stalls it, but there may be gaps between slices.
//
// With split_i, a slice is Parts independent runs of cells: its rows, or trees and then squirrels.
`include "life_config.svh"

// All stages are alike, so synthesis maps one.
(* keep_hierarchy *)
module life_stage #(
  parameter int unsigned Lanes     = 32,
  parameter int unsigned Rows      = 1,
  parameter int unsigned FixedRule = 0
) (
  input  logic                  clk_i,
  input  logic                  clear_i,          // for at least four clocks
  input  logic                  split_i,
  input  logic [35:0]           tables_i,         // see life_rule
  input  logic [1:0]            squirrel_need_i,
  input  logic [Lanes/Rows-1:0] edge_mask_i,      // the columns of the edge slice that exist

  input  logic                  valid_i,
  input  logic                  last_i,           // of its band, which has 2 to 511 slices
  input  logic                  edge_i,           // a dead right edge runs through this slice
  input  logic [Rows-1:0]       beyond_i,         // rows that lie beyond a dead edge
  input  logic [Lanes-1:0]      cells_i,

  output logic                  valid_o,
  output logic                  last_o,
  output logic                  edge_o,
  output logic [Rows-1:0]       beyond_o,
  output logic [Lanes-1:0]      cells_o
);
  localparam int unsigned Columns = Lanes / Rows;
  localparam int unsigned Parts   = Rows > 1 ? Rows : 2;
  localparam int unsigned Span    = Lanes / Parts;
  localparam logic [Lanes-1:0] PartStarts = {Parts{{(Span - 1){1'b0}}, 1'b1}};
  localparam logic [Lanes-1:0] PartEnds   = {Parts{1'b1, {(Span - 1){1'b0}}}};

  // The two rows above come from RAM. A shift register with feedback counts through its addresses,
  // at the cost of one LUT.
  logic [8:0]                 address_q, arrived_address_q;
  logic                       arrived_q, arrived_last_q, arrived_edge_q;
  logic [Rows-1:0]            arrived_beyond_q;
  logic [Lanes-1:0]           arrived_cells_q;
  logic [2*Columns-1:0]       rows_above;
  logic [Lanes+2*Columns-1:0] window;
  logic                       rewind;

  assign rewind = last_i || clear_i;
  assign window = {arrived_cells_q, rows_above};

  life_ram #(.Width(2 * Columns), .AddressBits(9)) u_rows (
    .clk_i,
    .write_i        (arrived_q),
    .write_address_i(arrived_address_q),
    .write_data_i   (window[Lanes+:2*Columns]),
    .read_i         (valid_i),
    .read_address_i (address_q),
    .read_data_o    (rows_above)
  );

  always_ff @(posedge clk_i) begin
    arrived_q <= clear_i ? 1'b0 : valid_i;
    if (valid_i) begin
      arrived_address_q <= address_q;
      arrived_last_q    <= last_i;
      arrived_edge_q    <= edge_i;
      arrived_beyond_q  <= beyond_i;
      arrived_cells_q   <= cells_i;
    end
    if (valid_i || clear_i) begin
      address_q <= rewind ? 9'd0 : {address_q[7:0], address_q[8] ~^ address_q[4]};
    end
  end

  // How many live in each cell's column of three.
  logic [Lanes-1:0] above, middle, below, exists, ones, twos;
  logic             above_beyond_q;
  logic [Rows:0]    window_beyond;

  assign above         = window[0+:Lanes];
  assign middle        = window[Columns+:Lanes];
  assign below         = window[2*Columns+:Lanes];
  assign exists        = arrived_edge_q ? {Rows{edge_mask_i}} : {Lanes{1'b1}};
  assign ones          = (above ^ middle ^ below) & exists;
  assign twos          = ((above & middle) | (below & (above | middle))) & exists;
  assign window_beyond = {arrived_beyond_q, above_beyond_q};

  // A slice is held until the next brings its right-hand neighbours, unless it is the last.
  logic             held_q, held_last_q, held_edge_q;
  logic [Rows-1:0]  held_beyond_q;
  logic [Lanes-1:0] held_cells_q, held_ones_q, held_twos_q, before_ones_q, before_twos_q;
  logic             complete;

  assign complete = held_q && (held_last_q || arrived_q);

  always_ff @(posedge clk_i) begin
    held_q <= arrived_q || (held_q && !held_last_q && !clear_i);
    if (arrived_q) begin
      held_last_q   <= arrived_last_q;
      held_edge_q   <= arrived_edge_q;
      held_beyond_q <= window_beyond[Rows-1:0];
      held_cells_q  <= middle;
      held_ones_q   <= ones;
      held_twos_q   <= twos;
      before_ones_q <= held_last_q ? {Lanes{1'b0}} : held_ones_q;
      before_twos_q <= held_last_q ? {Lanes{1'b0}} : held_twos_q;
    end
    // A sweep's first band holds rows that matter only if it has several.
    if (Rows > 1 && clear_i) held_last_q <= 1'b1;
    if (arrived_last_q) above_beyond_q <= window_beyond[Rows];
  end

  function automatic logic [Lanes-1:0] west_of(input logic [Lanes-1:0] here,
                                               input logic [Lanes-1:0] earlier, input logic split);
    west_of = split ? ((here << 1) & ~PartStarts) | ((earlier >> (Span - 1)) & PartStarts)
                    : (here << 1) | (earlier >> (Lanes - 1));
  endfunction

  function automatic logic [Lanes-1:0] east_of(input logic [Lanes-1:0] here,
                                               input logic [Lanes-1:0] later, input logic split);
    east_of = split ? ((here >> 1) & ~PartEnds) | ((later << (Span - 1)) & PartEnds)
                    : (here >> 1) | (later << (Lanes - 1));
  endfunction

  logic             split;
  logic [Lanes-1:0] west_ones, west_twos, east_ones, east_twos;

  assign split     = Rows > 1 || split_i;
  assign west_ones = west_of(held_ones_q, before_ones_q, split);
  assign west_twos = west_of(held_twos_q, before_twos_q, split);
  assign east_ones = east_of(held_ones_q, held_last_q ? {Lanes{1'b0}} : ones, split);
  assign east_twos = east_of(held_twos_q, held_last_q ? {Lanes{1'b0}} : twos, split);

  logic             decided, decided_last, decided_edge;
  logic [Rows-1:0]  decided_beyond;
  logic [Lanes-1:0] next_cells;

  generate
    if (FixedRule == `LIFE_CONWAY) begin : gen_conway
      logic unused_rule;

      assign unused_rule = ^{tables_i, squirrel_need_i};
      assign {decided, decided_last, decided_edge, decided_beyond} =
             {complete, held_last_q, held_edge_q, held_beyond_q};

      life_conway #(.Lanes(Lanes)) u_rule (
        .cells_i    (held_cells_q),
        .west_ones_i(west_ones),
        .west_twos_i(west_twos),
        .own_ones_i (held_ones_q),
        .own_twos_i (held_twos_q),
        .east_ones_i(east_ones),
        .east_twos_i(east_twos),
        .cells_o    (next_cells)
      );
    end else begin : gen_any_rule
      life_rule #(.Lanes(Lanes), .TagBits(Rows + 2)) u_rule (
        .clk_i,
        .two_species_i(FixedRule == 0 && split_i),
        .tables_i,
        .squirrel_need_i,
        .valid_i      (complete),
        .tag_i        ({held_last_q, held_edge_q, held_beyond_q}),
        .cells_i      (held_cells_q),
        .west_ones_i  (west_ones),
        .west_twos_i  (west_twos),
        .own_ones_i   (held_ones_q),
        .own_twos_i   (held_twos_q),
        .east_ones_i  (east_ones),
        .east_twos_i  (east_twos),
        .valid_o      (decided),
        .tag_o        ({decided_last, decided_edge, decided_beyond}),
        .cells_o      (next_cells)
      );
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    valid_o  <= decided;
    last_o   <= decided_last;
    edge_o   <= decided_edge;
    beyond_o <= decided_beyond;
  end

  genvar row;
  generate
    for (row = 0; row < Rows; row++) begin : gen_row
      always_ff @(posedge clk_i) begin
        cells_o[row*Columns+:Columns] <=
            decided_beyond[row] ? {Columns{1'b0}} : next_cells[row*Columns+:Columns];
      end
    end
  endgenerate
endmodule
