// The shape of one sweep: a strip of the world taken through the pipeline from top to bottom.
// Every output is a register, and has settled 12 clocks after enable_i rose.
//
// A line is one row of one plane, as the pipeline sees it: the strip's core, with a halo of words
// to either side wherever the world goes on. A band is the lines that pass side by side: Rows rows,
// or the two species of one row. Rows are signed, since a sweep starts above the world.
module life_plan #(
  parameter int unsigned Lanes     = 32,
  parameter int unsigned Stages    = 34,
  parameter int unsigned Rows      = 1,
  parameter int unsigned HaloWords = 1
) (
  input  logic        clk_i,
  input  logic        enable_i,
  input  logic [14:0] width_i,
  input  logic [14:0] height_i,
  input  logic        wrap_i,
  input  logic        soup_i,
  input  logic        two_species_i,
  input  logic [31:0] generations_left_i,
  input  logic [8:0]  core_start_i,    // in words, like all across a row

  output logic [9:0]  generations_o,   // of this pass
  output logic        in_place_o,      // no halo is read, so a pass may overwrite its source
  output logic        chained_o,       // the next pass may enter while this one leaves
  output logic [8:0]  row_words_o,
  output logic [8:0]  stride_o,
  output logic [2:0]  band_lines_o,    // 1, 2 or 4
  output logic [2:0]  band_rows_o,
  output logic        last_strip_o,
  output logic [8:0]  core_words_o,
  output logic [8:0]  left_words_o,    // of a line, before the core
  output logic [8:0]  line_words_o,
  output logic [8:0]  body_start_o,    // the part of a line that is read without wrapping
  output logic [8:0]  body_words_o,
  output logic        wraps_left_o,
  output logic        wraps_right_o,
  output logic        dead_right_o,    // a line ends at a dead edge
  output logic [15:0] first_row_o,     // to enter the pipeline
  output logic [15:0] first_result_o,  // the row that then leaves it: whole bands above row 0
  output logic [15:0] last_band_o,     // the first row of the world's last band
  output logic [15:0] restart_row_o    // the last band to enter before a chained pass
);
  localparam int unsigned BandWords  = 504 * Lanes / 64;
  localparam int unsigned ChainRows  = Stages + 6 * Rows;
  localparam logic [8:0]  Halo       = HaloWords[8:0];

  logic        stacked;
  logic [15:0] band_mask;
  logic [14:0] last_column, shorter_side_q;
  logic [9:0]  most_generations_q, rows_above_q;
  logic        wide_q, narrow_q, few_left_q, single_q, at_left_q, reaches_end_q;
  logic [8:0]  line_limit_q, whole_line_q, core_limit_q, remaining_q, after_q, right_q;
  logic [8:0]  inner_q, outer_q;
  logic [15:0] world_rows_q;  // in whole bands
  logic        unused_column;

  assign stacked       = Rows > 1 && !soup_i;
  assign band_mask     = stacked ? ~(Rows[15:0] - 16'd1) : 16'hFFFF;
  assign last_column   = width_i - 15'd1;
  assign unused_column = ^last_column[5:0];

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      // A wrapped halo holds at most one more copy of the world.
      wide_q             <= width_i > height_i;
      shorter_side_q     <= wide_q ? height_i : width_i;
      narrow_q           <= shorter_side_q < Stages[14:0];
      most_generations_q <= wrap_i && narrow_q ? shorter_side_q[9:0] : Stages[9:0];
      few_left_q         <= generations_left_i[31:10] == 22'd0 &&
                            generations_left_i[9:0] < most_generations_q;
      generations_o      <= few_left_q ? generations_left_i[9:0] : most_generations_q;

      row_words_o  <= last_column[14:6] + 9'd1;
      stride_o     <= {row_words_o[8:1] + {7'd0, row_words_o[0]}, 1'b0};
      band_rows_o  <= stacked ? Rows[2:0] : 3'd1;
      band_lines_o <= two_species_i ? 3'd2 : band_rows_o;
      line_limit_q <= two_species_i ? BandWords[9:1] : BandWords[8:0] / Rows[8:0];
      whole_line_q <= row_words_o + (wrap_i ? Halo + Halo : 9'd0);
      single_q     <= soup_i || whole_line_q <= line_limit_q;
      in_place_o   <= single_q && !wrap_i;
      chained_o    <= in_place_o && height_i >= ChainRows[14:0];

      // A strip that comes within a halo of the right edge reads up to it, and then wraps.
      core_limit_q  <= line_limit_q - Halo - Halo - Halo;
      remaining_q   <= row_words_o - core_start_i;
      last_strip_o  <= single_q || remaining_q <= core_limit_q;
      core_words_o  <= last_strip_o ? remaining_q : core_limit_q;
      after_q       <= remaining_q - core_words_o;
      reaches_end_q <= after_q <= Halo;
      right_q       <= reaches_end_q ? after_q : Halo;
      at_left_q     <= core_start_i == 9'd0;
      wraps_left_o  <= wrap_i && at_left_q;
      wraps_right_o <= wrap_i && reaches_end_q;
      dead_right_o  <= !wrap_i && reaches_end_q;
      left_words_o  <= wrap_i || !at_left_q ? Halo : 9'd0;
      body_start_o  <= at_left_q ? 9'd0 : core_start_i - Halo;
      inner_q       <= (at_left_q ? 9'd0 : Halo) + core_words_o;
      body_words_o  <= inner_q + right_q;
      outer_q       <= (wraps_left_o ? Halo : 9'd0) + (wraps_right_o ? Halo : 9'd0);
      line_words_o  <= body_words_o + outer_q;

      // Each stage delays the rows by one. Above them comes a dead row, or the wrapped halo.
      rows_above_q   <= wrap_i ? {generations_o[8:0], 1'b0} : generations_o;
      first_result_o <= soup_i ? 16'd0 : ~{6'd0, rows_above_q} & band_mask;
      first_row_o    <= first_result_o + {6'd0, generations_o};
      last_band_o    <= ({1'b0, height_i} - 16'd1) & band_mask;
      world_rows_q   <= last_band_o + {13'd0, band_rows_o};
      restart_row_o  <= first_row_o + world_rows_q;
    end
  end
endmodule
