// Writes the output ring's groups of words to memory. It takes them in chunks, and makes a burst of
// each line of a chunk.
`include "life_registers.svh"

module life_writer #(
  parameter int unsigned RingBits = 9
) (
  input  logic                clk_i,
  input  logic                rst_ni,
  input  logic                destination_i,
  input  logic                two_species_i,
  input  logic [14:0]         height_i,
  input  logic [8:0]          stride_i,
  input  logic [2:0]          band_lines_i,
  input  logic [2:0]          band_rows_i,
  input  logic [8:0]          core_start_i,
  input  logic [8:0]          core_words_i,
  input  logic [15:0]         last_band_i,
  output logic [15:0]         rows_written_o,  // so far, with a band more for each pass

  input  logic [RingBits:0]   words_held_i,    // by the ring, two clocks ago
  output logic [RingBits:0]   words_freed_o,   // so far
  output logic                ring_read_o,
  output logic [RingBits-1:0] ring_address_o,

  output logic                write_o,         // of the word that the ring has read
  output logic                final_beat_o,    // of its burst. A burst's beats come with no gaps
  output logic [27:0]         address_o,
  output logic [5:0]          burstcount_o,
  input  logic                accepted_i
);
  localparam logic [2:0] Cutting = 3'd0, Sizing = 3'd1, Comparing = 3'd2, Waiting = 3'd3,
                         Placing = 3'd4, Sending = 3'd5, Moving = 3'd6;
  localparam int unsigned FirstPlane = `FAB_LIFE_PLANES / `FAB_LIFE_PLANE_SIZE;

  logic [2:0]          state_q;
  logic [15:0]         row_q, line_row_q;
  logic [21:0]         band_offset_q, line_offset_q, burst_offset_q;
  logic [8:0]          words_left_q, column_q;
  logic [5:0]          chunk_q, beats_left_q;
  logic [RingBits:0]   chunk_words_q;
  logic [2:0]          line_q;
  logic                arrived_q, last_band_q, last_line_q, last_beat_q;

  assign ring_read_o = state_q == Sending && (!write_o || accepted_i);

  always_ff @(posedge clk_i) begin
    arrived_q   <= words_held_i >= chunk_words_q;
    last_band_q <= row_q == last_band_i;
    last_line_q <= line_q == band_lines_i - 3'd1 ||
                   (!two_species_i && line_row_q == {1'b0, height_i});

    write_o <= ring_read_o || (write_o && !accepted_i);
    if (ring_read_o) begin
      address_o      <= {FirstPlane[2:0] | {1'b0, destination_i, two_species_i && line_q[0]},
                         burst_offset_q, 3'd0};
      burstcount_o   <= chunk_q;
      final_beat_o   <= last_beat_q;
      ring_address_o <= ring_address_o + {{(RingBits - 3){1'b0}}, band_lines_i};
      beats_left_q   <= beats_left_q - 6'd1;
      last_beat_q    <= beats_left_q == 6'd2;
    end

    case (state_q)
      Cutting: begin
        chunk_q       <= |words_left_q[8:5] ? 6'd32 : {1'b0, words_left_q[4:0]};
        line_q        <= 3'd0;
        line_row_q    <= row_q + 16'd1;
        line_offset_q <= band_offset_q;
        state_q       <= Sizing;
      end
      Sizing: begin
        chunk_words_q <= {{(RingBits - 5){1'b0}}, chunk_q} << band_lines_i[2:1];
        words_left_q  <= words_left_q - {3'd0, chunk_q};
        state_q       <= Comparing;
      end
      Comparing: state_q <= Waiting;
      Waiting: if (arrived_q) state_q <= Placing;
      Placing: begin
        burst_offset_q <= line_offset_q + {13'd0, column_q};
        ring_address_o <= words_freed_o[RingBits-1:0] + {{(RingBits - 3){1'b0}}, line_q};
        beats_left_q   <= chunk_q;
        last_beat_q    <= chunk_q == 6'd1;
        state_q        <= Sending;
        if (!two_species_i || line_q[0]) line_offset_q <= line_offset_q + {13'd0, stride_i};
      end
      Sending: if (ring_read_o && last_beat_q) state_q <= Moving;
      default: begin
        // A row counts as written once its last beat is ahead of any later read.
        if (!write_o) begin
          line_q     <= line_q + 3'd1;
          line_row_q <= line_row_q + 16'd1;
          state_q    <= last_line_q ? Cutting : Placing;
          if (last_line_q) begin
            words_freed_o <= words_freed_o + chunk_words_q;
            column_q      <= column_q + 9'd32;
            if (words_left_q == 9'd0) begin
              words_left_q   <= core_words_i;
              column_q       <= core_start_i;
              row_q          <= last_band_q ? 16'd0 : row_q + {13'd0, band_rows_i};
              band_offset_q  <= last_band_q ? 22'd0 : line_offset_q;
              rows_written_o <= rows_written_o + ({13'd0, band_rows_i} << last_band_q);
            end
          end
        end
      end
    endcase

    if (!rst_ni) begin
      state_q        <= Cutting;
      write_o        <= 1'b0;
      row_q          <= 16'd0;
      band_offset_q  <= 22'd0;
      words_left_q   <= core_words_i;
      column_q       <= core_start_i;
      words_freed_o  <= {(RingBits + 1){1'b0}};
      rows_written_o <= 16'd0;
    end
  end
endmodule
