// Walks each task over the strip, a chunk of up to 8 pixels a clock. A chunk never straddles two
// beats of its source, because groups are aligned there; what hangs over the clip is masked later.
`include "draw_types.svh"

module draw_stepper (
  input  logic         clk_i,
  input  logic         rst_ni,

  input  logic         task_valid_i,
  input  logic [`DRAW_TASK_BITS-1:0] task_i,
  output logic         task_pop_o,
  input  logic         source_valid_i,
  input  logic [127:0] source_i,
  output logic         source_pop_o,

  input  logic         writer_idle_i,
  output logic         flush_o,          // one clock, with the lanes empty and the writer idle
  output logic         end_o,            // likewise

  // The chunk: 8 pixels from x, of which `width` count, from the right if it is mirrored.
  output logic         valid_o,
  output logic [127:0] beat_o,
  output logic [6:0]   bit_o,            // where its group starts in the beat
  output logic [12:0]  place_o,          // row x 640 + x; in a palette, the index
  output logic [12:0]  left_o,           // the clip, from x
  output logic [12:0]  right_o,
  output logic [3:0]   width_o,
  output logic         mirrored_o,

  // The command's style. It holds for four clocks from the command's last chunk.
  output logic         loading_o,        // the chunks are colours of a palette
  output logic [3:1]   format_o,         // a bit for each format but SOLID
  output logic [2:0]   depth_o,
  output logic [2:0]   repeats_o,
  output logic [6:0]   bank_o,
  output logic [8:0]   gain_o,           // the opacity plus one
  output logic [31:0]  colour_o
);
  localparam logic [1:0] Idle = 2'd0, Pausing = 2'd1, Drawing = 2'd2, Parked = 2'd3;
  // A lane writes a pixel three clocks after it reads it, and seven after its chunk was made.
  localparam logic [2:0] OverlapPause = 3'd3, EmptyingPause = 3'd7;
  localparam logic [9:0] RowWords = `FAB_DRAW_WIDTH / 8;

  draw_task_t next, task_q;
  assign next = task_i;

  logic [1:0]  state_q;
  logic [2:0]  pause_q;
  logic        solid_q, opening_q;
  logic [12:0] x_q;
  logic [6:0]  bit_q, pixels_q;  // pixels_q: what is left of the group
  logic [9:0]  groups_q, row_start_q;
  logic [3:0]  rows_q;
  logic        ends_group_q, last_group_q, last_row_q;

  logic       step;
  logic [3:0] width;
  logic       unused;

  assign step         = state_q == Drawing && (source_valid_i || solid_q);
  assign width        = ends_group_q ? pixels_q[3:0] : 4'd8;
  assign task_pop_o   = task_valid_i &&
                        (state_q == Idle || (step && ends_group_q && last_group_q && last_row_q));
  assign source_pop_o = step && !solid_q && ends_group_q &&
                        (last_group_q || &(bit_q | task_q.group_mask));
  assign unused       = ^{task_q.opens, task_q.row, task_q.height};

  function automatic logic fits_lanes(input logic [6:0] pixels);
    fits_lanes = pixels[6:3] == 4'd0 || pixels == 7'd8;
  endfunction

  always_ff @(posedge clk_i) begin
    flush_o <= 1'b0;
    end_o   <= 1'b0;
    valid_o <= step;

    if (step) begin
      beat_o     <= source_i;
      bit_o      <= bit_q;
      place_o    <= {row_start_q + x_q[12:3], x_q[2:0]};
      left_o     <= task_q.left - x_q;
      right_o    <= task_q.right - x_q;
      width_o    <= width;
      mirrored_o <= task_q.mirrored;
      if (opening_q) begin
        opening_q <= 1'b0;
        loading_o <= task_q.kind == `DRAW_PALETTE;
        format_o  <= {task_q.format == 2'd3, task_q.format == 2'd2, task_q.format == 2'd1};
        depth_o   <= task_q.depth;
        repeats_o <= task_q.repeats;
        bank_o    <= task_q.bank;
        gain_o    <= {1'b0, task_q.opacity} + 9'd1;
        colour_o  <= task_q.colour;
      end

      x_q <= task_q.mirrored ? x_q - {9'd0, width} : x_q + {9'd0, width};
      if (!ends_group_q) begin
        pixels_q     <= pixels_q - 7'd8;
        ends_group_q <= pixels_q[6:4] == 3'd0 || pixels_q == 7'd16;
      end else begin
        pixels_q     <= task_q.stretch;
        ends_group_q <= fits_lanes(task_q.stretch);
        if (!last_group_q) begin
          bit_q        <= (bit_q | task_q.group_mask) + 7'd1;
          groups_q     <= groups_q - 10'd1;
          last_group_q <= groups_q == 10'd1;
        end else begin
          x_q          <= task_q.x;
          bit_q        <= task_q.first_bit;
          groups_q     <= task_q.last_group;
          last_group_q <= task_q.last_group == 10'd0;
          row_start_q  <= row_start_q + (task_q.upturned ? -RowWords : RowWords);
          rows_q       <= rows_q - 4'd1;
          last_row_q   <= rows_q == 4'd2;
          if (last_row_q) state_q <= Idle;
        end
      end
    end else if (state_q == Pausing) begin
      pause_q <= pause_q - 3'd1;
      if (pause_q == 3'd1) state_q <= task_q.kind[1] ? Parked : Drawing;
    end else if (state_q == Parked && writer_idle_i) begin
      state_q <= Idle;
      flush_o <= task_q.kind == `DRAW_FLUSH;
      end_o   <= task_q.kind == `DRAW_END;
    end

    if (task_pop_o) begin
      task_q       <= next;
      state_q      <= next.opens ? Pausing : Drawing;
      pause_q      <= next.kind[1] ? EmptyingPause : OverlapPause;
      opening_q    <= next.opens;
      solid_q      <= next.format == `FAB_DRAW_FORMAT_SOLID;
      x_q          <= next.x;
      bit_q        <= next.first_bit;
      pixels_q     <= next.stretch;
      ends_group_q <= fits_lanes(next.stretch);
      groups_q     <= next.last_group;
      last_group_q <= next.last_group == 10'd0;
      row_start_q  <= {next.row, 6'd0} + {2'd0, next.row, 4'd0};
      rows_q       <= next.height;
      last_row_q   <= next.height == 4'd1;
    end

    if (!rst_ni) begin
      state_q <= Idle;
      valid_o <= 1'b0;
      flush_o <= 1'b0;
      end_o   <= 1'b0;
    end
  end
endmodule
