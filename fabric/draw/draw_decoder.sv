// Checks each command and turns it into tasks: one, or one for each tile of a row. The last task is
// always DRAW_END, with status_o. A task is offered until taken_i, with what the fetcher needs.
`include "draw_types.svh"

module draw_decoder (
  input  logic         clk_i,
  input  logic         rst_ni,

  input  logic         list_valid_i,
  input  logic [127:0] list_beat_i,
  output logic         list_pop_o,
  input  logic         list_ended_i,

  output logic         valid_o,
  input  logic         taken_i,
  output logic [`DRAW_TASK_BITS-1:0] task_o,
  output logic [25:0]  source_o,     // in beats; it may lie past the window
  output logic [15:0]  stride_o,
  output logic [8:0]   last_beat_o,  // of a run: a row, or all rows if they follow each other
  output logic [3:0]   runs_o,       // 0 if the task has no source
  output logic [6:0]   scale_o,
  output logic [5:0]   phase_o,
  output logic [2:0]   status_o
);
  localparam logic [3:0] Head = 4'd0, Tail = 4'd1, Measure = 4'd2, Check = 4'd3, Judge = 4'd4,
                         Emit = 4'd5, TakeCell = 4'd6, PlaceCell = 4'd7, Stopped = 4'd8;

  // Where a field starts in its beat.
  `define DRAW_AT(byte_offset) 8 * ((byte_offset) % 16)

  logic [3:0] state_q;
  logic [1:0] kind_q;
  logic [5:0] strips_q;

  // The command.
  logic [7:0]  op_q, format_q, opacity_q, top_q, height_q, scale_q, phase_q;
  logic [7:0]  bank_q, first_q, shrink_q, flipped_phase_q;
  logic [1:0]  flip_q;
  logic [15:0] left_q, right_q, origin_q, columns_q, stride_q, cells_q;
  logic [27:0] source_q;
  logic [31:0] colour_q;  // in TILES, the source of upturned tiles

  // What follows from it.
  logic [2:0]  depth_q;
  logic [1:0]  group_log_q;
  logic [17:0] span_q;
  logic [10:0] last_pixel_q;
  logic [4:0]  bottom_q;
  logic [12:0] palette_end_q;
  logic [10:0] shape_ok_q;  // a bit a rule
  logic [1:0]  palette_ok_q, tiles_ok_q;
  logic [8:0]  row_last_beat_q;
  logic [3:0]  short_row_beats_q;
  logic [9:0]  last_group_q;
  logic [2:0]  lead_q;  // pixels that the first group has before the first column
  logic [7:0]  all_beats_q;
  logic        contiguous_q;

  // The rectangle that is on its way to the output.
  logic        placed_q, opens_q, first_cell_q, last_cell_q;
  logic [1:0]  cell_q, placed_flip_q;
  logic [25:0] placed_source_q;
  logic [12:0] placed_origin_q, placed_end_q;

  logic [27:0] tile_q;
  logic        tile_shows_q;
  logic        unused;

  assign unused     = tile_q[3];
  assign list_pop_o = list_valid_i && ((state_q == Head && !placed_q) || state_q == Tail ||
                                       (state_q == TakeCell && (cell_q == 2'd3 || last_cell_q)));

  // An offset in beats, with all that lies past the window folded into one bit.
  function automatic logic [25:0] folded(input logic [27:0] beats);
    folded = {1'b0, beats[27:24] != 4'd0, beats[23:0]};
  endfunction

  function automatic logic [2:0] depth_of(input logic [1:0] format, input logic [2:0] shrink);
    case (format)
      `FAB_DRAW_FORMAT_INDEXED:    depth_of = 3'd3;
      `FAB_DRAW_FORMAT_TRUECOLOUR: depth_of = 3'd5;
      default:                     depth_of = shrink;
    endcase
  endfunction

  function automatic logic [8:0] beat_of(input logic [10:0] pixel, input logic [2:0] depth);
    logic [6:0] unused_bit;
    {beat_of, unused_bit} = {5'd0, pixel} << depth;
  endfunction

  function automatic logic [9:0] last_group(input logic [10:0] last_pixel, input logic [6:0] first,
                                            input logic [1:0] group_log);
    logic [10:0] pixels;
    pixels = last_pixel - {4'd0, first[6:3], first[2:0] & (3'd7 << group_log)};
    case (group_log)
      2'd0:    last_group = pixels[9:0];
      2'd1:    last_group = pixels[10:1];
      2'd2:    last_group = {1'b0, pixels[10:2]};
      default: last_group = {2'd0, pixels[10:3]};
    endcase
  endfunction

  // skipped x scale, which is below 8.
  function automatic logic [2:0] lead(input logic [2:0] skipped, input logic [2:0] scale);
    lead = (scale[0] ? skipped : 3'd0) | (scale[1] ? skipped << 1 : 3'd0) |
           (scale[2] ? skipped << 2 : 3'd0);
  endfunction

  always_ff @(posedge clk_i) begin
    if (placed_q && !valid_o) placed_q <= 1'b0;

    case (state_q)
      Head: begin
        if (list_valid_i && !placed_q) begin
          state_q   <= Tail;
          op_q      <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_OP)+:8];
          format_q  <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_FORMAT)+:8];
          flip_q    <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_FLIP)+:2];
          opacity_q <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_OPACITY)+:8];
          top_q     <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_TOP)+:8];
          height_q  <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_HEIGHT)+:8];
          scale_q   <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_SCALE)+:8];
          phase_q   <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_PHASE)+:8];
          left_q    <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_LEFT)+:16];
          right_q   <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_RIGHT)+:16];
          origin_q  <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_ORIGIN)+:16];
          columns_q <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_COLUMNS)+:16];
        end else if (list_ended_i && !placed_q) begin
          state_q <= Emit;
          kind_q  <= `DRAW_END;
        end
      end

      Tail: begin
        if (list_valid_i) begin
          state_q         <= Measure;
          source_q        <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_SOURCE)+4+:28];
          stride_q        <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_STRIDE)+:16];
          bank_q          <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_BANK)+:8];
          first_q         <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_FIRST)+:8];
          colour_q        <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_COLOUR)+:32];
          shrink_q        <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_SHRINK)+:8];
          flipped_phase_q <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_FLIPPED_PHASE)+:8];
          cells_q         <= list_beat_i[`DRAW_AT(`FAB_DRAW_AT_CELLS)+:16];
          kind_q          <= op_q == `FAB_DRAW_OP_FLUSH ? `DRAW_FLUSH : `DRAW_RECTANGLE;
          // A palette is read as one row of true colour.
          if (op_q == `FAB_DRAW_OP_PALETTE) begin
            kind_q   <= `DRAW_PALETTE;
            format_q <= `FAB_DRAW_FORMAT_TRUECOLOUR;
            flip_q   <= 2'd0;
            top_q    <= 8'd0;
            height_q <= 8'd1;
            scale_q  <= 8'd1;
            origin_q <= 16'd0;
            first_q  <= 8'd0;
          end
        end else if (list_ended_i) begin
          state_q  <= Emit;
          kind_q   <= `DRAW_END;
          status_o <= `FAB_DRAW_ERROR_CUT_SHORT;
        end
      end

      Measure: begin
        state_q      <= Check;
        span_q       <= columns_q[10:0] * scale_q[6:0];
        last_pixel_q <= {4'd0, first_q[6:0]} + {1'b0, columns_q[9:0] - 10'd1};
        depth_q      <= depth_of(format_q[1:0], shrink_q[2:0]);
        // A group must fit the lanes once scaled, and its beat.
        case (kind_q == `DRAW_PALETTE ? 7'd0 : scale_q[6:0])
          7'd1:       group_log_q <= depth_of(format_q[1:0], shrink_q[2:0]) == 3'd5 ? 2'd2 : 2'd3;
          7'd2:       group_log_q <= 2'd2;
          7'd3, 7'd4: group_log_q <= 2'd1;
          default:    group_log_q <= 2'd0;
        endcase
        bottom_q      <= {1'b0, top_q[3:0]} + {1'b0, height_q[3:0]};
        palette_end_q <= {1'b0, bank_q, 4'd0} + {4'd0, columns_q[8:0]};
      end

      Check: begin
        row_last_beat_q <= beat_of(last_pixel_q, depth_q);
        last_group_q    <= last_group(last_pixel_q, first_q[6:0], group_log_q);
        lead_q          <= lead(first_q[2:0] & ~(3'd7 << group_log_q), scale_q[2:0]);
        state_q         <= Judge;
        shape_ok_q <= {
          op_q == `FAB_DRAW_OP_BLIT || op_q == `FAB_DRAW_OP_TILES,
          format_q[7:2] == 6'd0 && !bank_q[7] && origin_q[15:10] == {6{origin_q[15]}},
          height_q != 8'd0 && height_q[7:4] == 4'd0 && top_q[7:4] == 4'd0,
          bottom_q <= `FAB_DRAW_STRIP_ROWS,
          right_q <= `FAB_DRAW_WIDTH,
          left_q < right_q,
          scale_q <= `FAB_DRAW_SCALE_LIMIT,
          phase_q < scale_q,
          span_q <= `FAB_DRAW_SPAN_LIMIT,
          shrink_q <= `FAB_DRAW_SHRINK_LIMIT,
          columns_q != 16'd0 && columns_q[15:11] == 5'd0 && first_q >> ~depth_q == 8'd0
        };
        palette_ok_q <= {(columns_q[15:8] == 8'd0 && columns_q != 16'd0) || columns_q == 16'd256,
                         palette_end_q <= `FAB_DRAW_PALETTE_ENTRIES};
        tiles_ok_q   <= {cells_q != 16'd0 && format_q[1] != format_q[0], flipped_phase_q < scale_q};
      end

      Judge: begin
        state_q           <= Emit;
        short_row_beats_q <= {1'b0, row_last_beat_q[2:0]} + 4'd1;
        cell_q            <= 2'd0;
        first_cell_q      <= 1'b1;
        last_cell_q       <= cells_q == 16'd1;
        if (kind_q == `DRAW_FLUSH) begin
          strips_q <= strips_q + 6'd1;
          if (strips_q == `FAB_DRAW_STRIPS) begin
            kind_q   <= `DRAW_END;
            status_o <= `FAB_DRAW_ERROR_STRIPS;
          end
        end else if (kind_q == `DRAW_PALETTE ? !(&palette_ok_q) :
                     !(&shape_ok_q) || (op_q == `FAB_DRAW_OP_TILES && !(&tiles_ok_q))) begin
          kind_q   <= `DRAW_END;
          status_o <= `FAB_DRAW_ERROR_COMMAND;
        end
      end

      Emit: begin
        all_beats_q  <= {4'd0, height_q[3:0]} * {4'd0, short_row_beats_q};
        contiguous_q <= scale_q[6:1] == 6'd0 && row_last_beat_q[8:3] == 6'd0 &&
                        stride_q == {12'd0, short_row_beats_q};
        if (kind_q == `DRAW_RECTANGLE && op_q == `FAB_DRAW_OP_TILES) begin
          state_q <= TakeCell;
        end else begin
          state_q         <= kind_q == `DRAW_END ? Stopped : Head;
          placed_q        <= 1'b1;
          opens_q         <= 1'b1;
          placed_flip_q   <= flip_q;
          placed_source_q <= folded(source_q);
          placed_origin_q <= origin_q[12:0];
          placed_end_q    <= origin_q[12:0] + span_q[12:0];
        end
      end

      TakeCell: begin
        if (list_valid_i) begin
          state_q      <= PlaceCell;
          tile_q       <= list_beat_i[32*cell_q+:28];
          tile_shows_q <= $signed(origin_q[12:0]) < $signed(right_q[12:0]);
        end else if (list_ended_i && !placed_q) begin
          state_q  <= Emit;
          kind_q   <= `DRAW_END;
          status_o <= `FAB_DRAW_ERROR_CUT_SHORT;
        end
      end

      PlaceCell: begin
        if (!placed_q) begin
          state_q         <= last_cell_q ? Head : TakeCell;
          cell_q          <= cell_q + 2'd1;
          cells_q         <= cells_q - 16'd1;
          last_cell_q     <= cells_q == 16'd2;
          placed_q        <= tile_shows_q && tile_q[2];
          opens_q         <= first_cell_q;
          placed_flip_q   <= tile_q[1:0];
          placed_source_q <= (tile_q[1] ? folded(colour_q[31:4]) : folded(source_q)) +
                             {2'd0, tile_q[27:4]};
          placed_origin_q <= origin_q[12:0];
          placed_end_q    <= origin_q[12:0] + span_q[12:0];
          if (tile_shows_q) origin_q[12:0] <= origin_q[12:0] + span_q[12:0];
          if (tile_q[2]) first_cell_q <= 1'b0;
        end
      end

      default: ;
    endcase

    if (!rst_ni) begin
      state_q  <= Head;
      strips_q <= 6'd0;
      placed_q <= 1'b0;
      status_o <= 3'd0;
    end
  end

  // The output stage, which clips the rectangle and packs it.
  draw_task_t next_q;
  assign task_o = next_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni || taken_i) begin
      valid_o <= 1'b0;
    end else if (placed_q && !valid_o) begin
      valid_o           <= 1'b1;
      next_q.kind       <= kind_q;
      next_q.opens      <= opens_q;
      next_q.mirrored   <= placed_flip_q[0];
      next_q.upturned   <= placed_flip_q[1];
      next_q.format     <= format_q[1:0];
      next_q.depth      <= depth_q;
      next_q.repeats    <= scale_q[6:3] != 4'd0 || kind_q == `DRAW_PALETTE ? 3'd7 :
                           scale_q[2:0] - 3'd1;
      next_q.group_mask <= ~(7'h7F << depth_q << group_log_q);
      next_q.stretch    <= scale_q[6:0] << group_log_q;
      next_q.first_bit  <= (first_q[6:0] & (7'h7F << group_log_q)) << depth_q;
      next_q.last_group <= last_group_q;
      next_q.row        <= placed_flip_q[1] ? bottom_q[3:0] - 4'd1 : top_q[3:0];
      next_q.height     <= height_q[3:0];
      next_q.x          <= placed_flip_q[0] ? placed_end_q + {10'h3FF, lead_q} :
                                              placed_origin_q - {10'd0, lead_q};
      next_q.left       <= $signed(placed_origin_q) > $signed(left_q[12:0]) ? placed_origin_q :
                                                                              left_q[12:0];
      next_q.right      <= $signed(placed_end_q) < $signed(right_q[12:0]) ? placed_end_q :
                                                                            right_q[12:0];
      next_q.bank       <= bank_q[6:0];
      next_q.opacity    <= opacity_q;
      next_q.colour     <= colour_q;

      source_o    <= placed_source_q;
      stride_o    <= stride_q;
      scale_o     <= scale_q[6:0];
      phase_o     <= op_q == `FAB_DRAW_OP_TILES && placed_flip_q[1] ? flipped_phase_q[5:0] :
                                                                      phase_q[5:0];
      last_beat_o <= contiguous_q ? {1'b0, all_beats_q - 8'd1} : row_last_beat_q;
      runs_o      <= kind_q == `DRAW_FLUSH || kind_q == `DRAW_END ||
                     format_q[1:0] == `FAB_DRAW_FORMAT_SOLID ? 4'd0 :
                     contiguous_q ? 4'd1 : height_q[3:0];
    end
  end

  `undef DRAW_AT
endmodule
