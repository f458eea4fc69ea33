// Asks for a sweep's lines, band after band, as fast as the input ring has room. A line is up to
// three runs of words: the row's end where the left edge wraps, the body, and the row's start where
// the right edge wraps. The two outer runs have a word more than the halo, for life_aligner.
//
// It goes on until it is reset: what follows the last pass only pushes that pass out.
`include "life_registers.svh"

module life_reader #(
  parameter int unsigned Rows      = 1,
  parameter int unsigned HaloWords = 1
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        source_i,
  input  logic        destination_i,    // the source of chained passes
  input  logic [14:0] height_i,
  input  logic        wrap_i,
  input  logic        chained_i,        // these come from life_plan
  input  logic [8:0]  row_words_i,
  input  logic [8:0]  stride_i,
  input  logic [2:0]  band_lines_i,
  input  logic [8:0]  line_words_i,
  input  logic [8:0]  body_start_i,
  input  logic [8:0]  body_words_i,
  input  logic        wraps_left_i,
  input  logic        wraps_right_i,
  input  logic [15:0] first_row_i,
  input  logic [15:0] restart_row_i,

  input  logic [9:0]  words_taken_i,    // from the input ring so far
  input  logic [15:0] rows_written_i,   // so far, with a band more for each pass

  output logic        read_o,
  output logic [27:0] address_o,
  output logic [6:0]  burstcount_o,
  input  logic        accepted_i
);
  localparam logic [2:0] Waiting = 3'd0, Wrapping = 3'd1, Scaling = 3'd2, Placing = 3'd3,
                         Cutting = 3'd4, Asking = 3'd5;
  localparam logic [1:0] LeftRun = 2'd0, Body = 2'd1, RightRun = 2'd2;
  localparam int unsigned OuterWords = HaloWords + 1;
  localparam int unsigned FirstPlane = `FAB_LIFE_PLANES / `FAB_LIFE_PLANE_SIZE;

  logic [2:0]  state_q;
  logic [1:0]  run_q;
  logic [2:0]  line_q;
  logic        buffer_q, restart_q, last_line_q, outside_q;
  logic [15:0] row_q, band_row_q, rows_ahead_q;
  logic [15:0] rows_asked_q;   // the next band included
  logic [13:0] real_row_q, row_shift_q;
  logic [22:0] row_offset_q;
  logic [24:0] row_word_q, word_q;
  logic [9:0]  run_start_q, band_words_q, words_ahead_q;
  logic [9:0]  words_asked_q;  // likewise
  logic [8:0]  run_words_q;
  logic        may_go_q;
  logic        unused_offset;

  assign read_o        = state_q == Asking;
  assign address_o     = {word_q, 3'd0};
  assign unused_offset = row_offset_q[22];

  // These have followed a change by the time that the line has been asked for.
  always_ff @(posedge clk_i) begin
    band_words_q   <= {1'b0, line_words_i} << band_lines_i[2:1];
    words_ahead_q  <= words_asked_q - words_taken_i;
    rows_ahead_q   <= rows_asked_q - rows_written_i;
    may_go_q       <= words_ahead_q <= 10'd512 && !(chained_i && rows_ahead_q >= {1'b0, height_i});
    restart_q      <= !wrap_i && band_row_q == restart_row_i;
    last_line_q    <= line_q == band_lines_i - 3'd1;
  end

  always_ff @(posedge clk_i) begin
    case (state_q)
      Waiting: begin
        // What is read for a row beyond the halo does not matter: it still lies in the plane.
        outside_q   <= row_q >= {1'b0, height_i};
        row_shift_q <= row_q[15] ? height_i[13:0] : -height_i[13:0];
        if (may_go_q || line_q != 3'd0) state_q <= Wrapping;
      end
      Wrapping: begin
        real_row_q <= row_q[13:0] + (outside_q ? row_shift_q : 14'd0);
        run_q      <= wraps_left_i ? LeftRun : Body;
        state_q    <= Scaling;
        if (line_q == 3'd0) begin
          words_asked_q <= words_asked_q + band_words_q;
          rows_asked_q  <= rows_asked_q + Rows[15:0];
        end
      end
      Scaling: begin
        row_offset_q <= real_row_q * stride_i;
        state_q      <= Placing;
      end
      Placing: begin
        row_word_q  <= {FirstPlane[2:0] | {1'b0, buffer_q, Rows == 1 && line_q[0]},
                        row_offset_q[21:0]};
        run_start_q <= run_q == Body ? {1'b0, body_start_i} :
                       run_q == RightRun ? 10'd0 : {1'b0, row_words_i} - OuterWords[9:0];
        run_words_q <= run_q == Body ? body_words_i : OuterWords[8:0];
        state_q     <= Cutting;
      end
      Cutting: begin
        word_q       <= row_word_q + {{15{run_start_q[9]}}, run_start_q};
        run_start_q  <= run_start_q + 10'd64;
        burstcount_o <= |run_words_q[8:6] ? 7'd64 : {1'b0, run_words_q[5:0]};
        run_words_q  <= |run_words_q[8:6] ? run_words_q - 9'd64 : 9'd0;
        state_q      <= Asking;
      end
      default: begin
        if (accepted_i) begin
          if (run_words_q != 9'd0) begin
            state_q <= Cutting;
          end else if (run_q == LeftRun || (run_q == Body && wraps_right_i)) begin
            run_q   <= run_q + 2'd1;
            state_q <= Placing;
          end else begin
            state_q <= Waiting;
            line_q  <= last_line_q ? 3'd0 : line_q + 3'd1;
            if (last_line_q && restart_q) begin
              row_q      <= first_row_i;
              band_row_q <= first_row_i;
              buffer_q   <= destination_i;
            end else begin
              if (last_line_q || Rows > 1) row_q <= row_q + 16'd1;
              if (last_line_q) band_row_q <= row_q + 16'd1;
            end
          end
        end
      end
    endcase

    if (!rst_ni) begin
      state_q       <= Waiting;
      line_q        <= 3'd0;
      row_q         <= first_row_i;
      band_row_q    <= first_row_i;
      buffer_q      <= source_i;
      words_asked_q <= band_words_q;
      rows_asked_q  <= Rows[15:0];
    end
  end
endmodule
