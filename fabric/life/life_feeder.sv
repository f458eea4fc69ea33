// Cuts the input ring's groups of words into slices for the pipeline, and marks the world's edges.
module life_feeder #(
  parameter int unsigned Lanes = 32,
  parameter int unsigned Rows  = 1
) (
  input  logic                  clk_i,
  input  logic                  rst_ni,
  input  logic                  two_species_i,
  input  logic [5:0]            tail_bits_i,  // the width modulo 64
  input  logic [14:0]           height_i,
  input  logic                  wrap_i,
  input  logic [8:0]            line_words_i,
  input  logic                  dead_right_i,
  input  logic [15:0]           first_row_i,
  input  logic [15:0]           restart_row_i,
  input  logic                  room_i,       // the output ring can take all that is on its way

  input  logic [9:0]            words_ready_i,
  output logic [9:0]            words_taken_o,
  output logic                  read_o,       // from the ring, at words_taken_o
  input  logic [63:0]           word_i,

  output logic [Lanes/Rows-1:0] edge_mask_o,  // see life_stage
  output logic                  valid_o,
  output logic                  last_o,
  output logic                  edge_o,
  output logic [Rows-1:0]       beyond_o,
  output logic [Lanes-1:0]      cells_o
);
  localparam int unsigned Parts     = Rows > 1 ? Rows : 2;
  localparam int unsigned Span      = Lanes / Parts;
  localparam int unsigned SpanBits  = $clog2(Span);
  localparam int unsigned IndexBits = 6 - SpanBits;

  // The index counts spans along a word. A slice that is not split takes two at a time.
  logic                 split;
  logic [IndexBits-1:0] index_q, index_step, edge_index_q;
  logic                 fetched_q, gathered_q, slicing_q, final_slice_q;
  logic [Parts-1:0]     turn_q;  // one-hot: the line that the next word belongs to
  logic [64*Parts-1:0]  gathered_words_q, words_q;
  logic                 load, gather, any_ready_q;
  logic [9:0]           next_taken_q;

  assign split      = Rows > 1 || two_species_i;
  assign index_step = {{(IndexBits - 2){1'b0}}, !split, split};
  assign load       = gathered_q && room_i && (!slicing_q || final_slice_q);
  assign gather     = fetched_q && (!gathered_q || load);
  assign read_o     = any_ready_q && (!fetched_q || gather);

  logic [8:0]      words_left_q;
  logic            last_word_q, last_group_q, restart_q;
  logic [15:0]     row_q, next_row_q;
  logic [Rows-1:0] next_beyond_q, beyond_q;

  always_ff @(posedge clk_i) begin
    any_ready_q <= read_o ? next_taken_q != words_ready_i : words_taken_o != words_ready_i;
    fetched_q   <= read_o || (fetched_q && !gather);
    gathered_q  <= gather ? !split || turn_q[Parts-1] : gathered_q && !load;
    if (read_o) begin
      words_taken_o <= next_taken_q;
      next_taken_q  <= next_taken_q + 10'd1;
    end
    if (gather && split) turn_q <= {turn_q[Parts-2:0], turn_q[Parts-1]};

    slicing_q     <= load || (slicing_q && !final_slice_q);
    index_q       <= load ? {IndexBits{1'b0}} : index_q + index_step;
    final_slice_q <= !load && index_q == -(index_step << 1);
    if (load) begin
      words_q      <= gathered_words_q;
      last_group_q <= last_word_q;
      beyond_q     <= next_beyond_q;
      words_left_q <= last_word_q ? line_words_i : words_left_q - 9'd1;
      last_word_q  <= last_word_q ? line_words_i == 9'd1 : words_left_q == 9'd2;
      if (last_word_q) row_q <= restart_q ? first_row_i : next_row_q;
    end
    // Groups are loaded at least two clocks apart.
    next_row_q <= row_q + Rows[15:0];
    restart_q  <= !wrap_i && row_q == restart_row_i;

    valid_o  <= slicing_q;
    last_o   <= last_group_q && final_slice_q;
    edge_o   <= last_group_q && dead_right_i && tail_bits_i != 6'd0 && index_q == edge_index_q;
    beyond_o <= beyond_q;

    if (!rst_ni) begin
      any_ready_q   <= 1'b0;
      fetched_q     <= 1'b0;
      gathered_q    <= 1'b0;
      slicing_q     <= 1'b0;
      valid_o       <= 1'b0;
      words_taken_o <= 10'd0;
      next_taken_q  <= 10'd1;
      turn_q        <= {{(Parts - 1){1'b0}}, 1'b1};
      words_left_q  <= line_words_i;
      last_word_q   <= line_words_i == 9'd1;
      row_q         <= first_row_i;
      edge_index_q  <= tail_bits_i[5:SpanBits] & ~{{(IndexBits - 1){1'b0}}, !split};
    end
  end

  genvar part, row;
  generate
    for (part = 0; part < Parts; part++) begin : gen_part
      logic [63:0]          word;
      logic [IndexBits-1:0] index;

      assign word  = words_q[64*part+:64];
      assign index = index_q | {{(IndexBits - 1){1'b0}}, !split && part == 1};

      always_ff @(posedge clk_i) begin
        if (gather && (turn_q[part] || !split)) gathered_words_q[64*part+:64] <= word_i;
        cells_o[Span*part+:Span] <= beyond_q[Rows>1 ? part : 0] ?
                                    {Span{1'b0}} : word[{index, {SpanBits{1'b0}}}+:Span];
      end
    end

    for (row = 0; row < Rows; row++) begin : gen_row
      localparam int unsigned Offset = row;

      // Bands of several rows are slow enough for the sum to take a clock of its own.
      logic [15:0] own_row_q;

      always_ff @(posedge clk_i) begin
        own_row_q          <= row_q + Offset[15:0];
        next_beyond_q[row] <= !wrap_i && (row == 0 ? row_q : own_row_q) >= {1'b0, height_i};
      end
    end

    if (Rows > 1) begin : gen_stacked_mask
      always_ff @(posedge clk_i) edge_mask_o <= ~({Span{1'b1}} << tail_bits_i[SpanBits-1:0]);
    end else begin : gen_mask
      logic [Span-1:0] within_span;

      assign within_span = ~({Span{1'b1}} << tail_bits_i[SpanBits-1:0]);

      always_ff @(posedge clk_i) begin
        edge_mask_o <= split ? {2{within_span}} :
                       tail_bits_i[SpanBits] ? {within_span, {Span{1'b1}}}
                                             : {{Span{1'b0}}, within_span};
      end
    end
  endgenerate
endmodule
