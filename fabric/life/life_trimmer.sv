// Keeps, of the groups of words that leave the pipeline, those that lie in the strip's core and in
// the world, and clears what lies past the world's edges in them. It ends the sweep's last pass.
module life_trimmer (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [5:0]  tail_bits_i,  // the width modulo 64
  input  logic [14:0] height_i,
  input  logic [2:0]  band_lines_i,
  input  logic [2:0]  band_rows_i,
  input  logic        first_strip_i,
  input  logic        last_strip_i,
  input  logic [8:0]  core_words_i,
  input  logic [8:0]  left_words_i,
  input  logic [8:0]  line_words_i,
  input  logic [15:0] first_result_i,
  input  logic [15:0] last_band_i,
  input  logic        another_pass_i,
  output logic        pass_ended_o,  // and another follows
  output logic        finished_o,

  input  logic        valid_i,
  input  logic [63:0] word_i,

  output logic        valid_o,
  output logic [63:0] word_o,
  output logic        second_line_o,
  output logic        world_begins_o  // with this word
);
  // First, where each word lies.
  logic [2:0]  line_q, last_line_q;
  logic [8:0]  column_q, core_last_q, line_last_q;
  logic        group_ends, band_ends;
  logic        placed_q, in_core_q, core_ends_q, core_begins_q, band_ends_q;
  logic [2:0]  placed_line_q;
  logic [63:0] placed_word_q;

  assign group_ends = line_q == last_line_q;
  assign band_ends  = group_ends && column_q == line_last_q;

  always_ff @(posedge clk_i) begin
    placed_q <= valid_i;
    if (valid_i) begin
      line_q <= group_ends ? 3'd0 : line_q + 3'd1;
      if (group_ends) column_q <= band_ends ? -left_words_i : column_q + 9'd1;
      placed_word_q <= word_i;
      placed_line_q <= line_q;
      in_core_q     <= column_q <= core_last_q;
      core_begins_q <= column_q == 9'd0 && line_q == 3'd0;
      core_ends_q   <= column_q == core_last_q && last_strip_i;
      band_ends_q   <= band_ends;
    end
    if (!rst_ni) begin
      placed_q    <= 1'b0;
      line_q      <= 3'd0;
      column_q    <= -left_words_i;
      last_line_q <= band_lines_i - 3'd1;
      core_last_q <= core_words_i - 9'd1;
      line_last_q <= line_words_i + ~left_words_i;
    end
  end

  logic [15:0] row_q;
  logic [2:0]  final_rows_q;  // of the last band
  logic        last_band_q, below_world;
  logic        unused_height;

  assign below_world   = band_rows_i != 3'd1 && last_band_q && placed_line_q >= final_rows_q;
  assign unused_height = ^height_i[14:3];

  logic [63:0] kept_word_q;
  logic [6:0]  cells;

  assign cells = below_world ? 7'd0 : core_ends_q ? {tail_bits_i == 6'd0, tail_bits_i} : 7'd64;

  life_splice u_splice (.clk_i, .low_bits_i(cells), .low_i(kept_word_q), .high_i(64'd0), .word_o);

  always_ff @(posedge clk_i) begin
    valid_o      <= placed_q && in_core_q && !row_q[15] && !finished_o;
    last_band_q  <= row_q == last_band_i;  // a free clock follows every band
    pass_ended_o <= 1'b0;
    if (placed_q) begin
      kept_word_q    <= placed_word_q;
      second_line_o  <= placed_line_q[0];
      world_begins_o <= core_begins_q && first_strip_i && row_q == 16'd0;
      if (band_ends_q) begin
        // A band of dead rows parts one pass from the next.
        row_q <= last_band_q ? -{13'd0, band_rows_i} : row_q + {13'd0, band_rows_i};
        if (last_band_q && another_pass_i) pass_ended_o <= 1'b1;
        if (last_band_q && !another_pass_i) finished_o <= 1'b1;
      end
    end
    if (!rst_ni) begin
      valid_o      <= 1'b0;
      pass_ended_o <= 1'b0;
      finished_o   <= 1'b0;
      row_q        <= first_result_i;
      final_rows_q <= height_i[2:0] - last_band_i[2:0];
    end
  end
endmodule
