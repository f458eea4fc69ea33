// Plays a ring of frames in memory through the WM8731. Frames are fetched one at a time, a dozen
// (250 us) ahead of the codec's clock, which sets the pace; when there is none it plays silence.
`include "audio_registers.svh"

module audio_core (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] map_hash_i,

  input  logic        reg_write_i,
  input  logic [11:0] reg_addr_i,
  input  logic [31:0] reg_wdata_i,
  output logic [31:0] reg_rdata_o,
  output logic        irq_o,

  // Single words are all that it asks for.
  output logic        mem_read_o,
  output logic [27:0] mem_address_o,
  input  logic        mem_waitrequest_i,
  input  logic [63:0] mem_readdata_i,
  input  logic        mem_readdatavalid_i,

  input  logic        audio_clk_i,  // 12.288 MHz
  output logic        i2s_bclk_o,
  output logic        i2s_lrclk_o,
  output logic        i2s_data_o,
  output logic        i2c_scl_pull_o,
  output logic        i2c_sda_pull_o,
  input  logic        i2c_sda_i
);
  localparam logic [31:0] Ring = `FAB_AUDIO_REGION_OFFSET;

  logic [31:0] run_q, running_q, head_q, tail_q;
  logic [16:0] ring_frames_q, period_frames_q;
  logic [15:1] ring_mask_q;
  logic [15:0] period_mask_q;
  logic        codec_ready, codec_absent, room;

  always_ff @(posedge clk_i) begin
    if (reg_write_i) begin
      if (reg_addr_i == `FAB_AUDIO_RUN) run_q <= reg_wdata_i;
      if (reg_addr_i == `FAB_AUDIO_RING_FRAMES) ring_frames_q <= reg_wdata_i[16:0];
      if (reg_addr_i == `FAB_AUDIO_PERIOD_FRAMES) period_frames_q <= reg_wdata_i[16:0];
      if (reg_addr_i == `FAB_AUDIO_HEAD) head_q <= reg_wdata_i;
    end
    ring_mask_q   <= ring_frames_q[15:1] - 15'd1;
    period_mask_q <= period_frames_q[15:0] - 16'd1;
    if (!rst_ni) begin
      run_q           <= 32'd0;
      ring_frames_q   <= 17'd0;
      period_frames_q <= 17'd0;
      head_q          <= 32'd0;
    end
  end

  always_ff @(posedge clk_i) begin
    case (reg_addr_i)
      `FAB_AUDIO_ID:            reg_rdata_o <= `FAB_AUDIO_CORE_ID;
      `FAB_AUDIO_MAP_HASH:      reg_rdata_o <= map_hash_i;
      `FAB_AUDIO_RUN:           reg_rdata_o <= run_q;
      `FAB_AUDIO_RUNNING:       reg_rdata_o <= running_q;
      `FAB_AUDIO_RING_FRAMES:   reg_rdata_o <= {15'd0, ring_frames_q};
      `FAB_AUDIO_PERIOD_FRAMES: reg_rdata_o <= {15'd0, period_frames_q};
      `FAB_AUDIO_HEAD:          reg_rdata_o <= head_q;
      `FAB_AUDIO_TAIL:          reg_rdata_o <= tail_q;
      `FAB_AUDIO_CODEC:         reg_rdata_o <= codec_ready ? 32'd1 : {30'd0, codec_absent, 1'b0};
      default:                  reg_rdata_o <= 32'd0;
    endcase
  end

  // The wide comparisons take two clocks, so after each step the core rests for three.
  logic [2:0]  resting_q;
  logic [31:0] lead_q, frame_q;
  logic        run_changed_q, playing_q, frame_waits_q, fetching_q, fetched_q;

  always_ff @(posedge clk_i) begin
    run_changed_q <= run_q != running_q;
    playing_q     <= run_q != 32'd0;
    lead_q        <= head_q - tail_q;
    frame_waits_q <= !lead_q[31] && lead_q != 32'd0;

    resting_q <= resting_q >> 1;
    fetched_q <= mem_readdatavalid_i;
    frame_q   <= tail_q[0] ? mem_readdata_i[63:32] : mem_readdata_i[31:0];
    irq_o     <= fetched_q && (tail_q[15:0] & period_mask_q) == 16'd0;
    if (!mem_waitrequest_i) mem_read_o <= 1'b0;

    if (fetching_q) begin
      if (mem_readdatavalid_i) begin
        fetching_q <= 1'b0;
        tail_q     <= tail_q + 32'd1;
        resting_q  <= 3'b111;
      end
    end else if (reg_write_i) begin
      resting_q <= 3'b111;
    end else if (!resting_q[0] && run_changed_q) begin
      running_q <= run_q;
      resting_q <= 3'b111;
      if (playing_q) tail_q <= 32'd0;
    end else if (!resting_q[0] && playing_q && frame_waits_q && room) begin
      fetching_q    <= 1'b1;
      mem_read_o    <= 1'b1;
      mem_address_o <= {Ring[27:18], tail_q[15:1] & ring_mask_q, 3'd0};
    end

    if (!rst_ni) begin
      running_q  <= 32'd0;
      tail_q     <= 32'd0;
      resting_q  <= 3'b111;
      fetching_q <= 1'b0;
      mem_read_o <= 1'b0;
    end
  end

  logic        audio_rst_n, next_frame, frame_valid, ready, unanswered;
  logic [31:0] frame;

  synchronizer u_audio_reset (.clk_i(audio_clk_i), .async_i(rst_ni), .sync_o(audio_rst_n));

  crossing_fifo #(.Width(32)) u_crossing (
    .write_clk_i (clk_i),
    .write_rst_ni(rst_ni),
    .push_i      (fetched_q),
    .data_i      (frame_q),
    .room_o      (room),
    .read_clk_i  (audio_clk_i),
    .read_rst_ni (audio_rst_n),
    .pop_i       (next_frame),
    .data_o      (frame),
    .valid_o     (frame_valid)
  );

  i2s_sender u_i2s (
    .clk_i  (audio_clk_i),
    .rst_ni (audio_rst_n),
    .next_o (next_frame),
    .frame_i(frame_valid ? frame : 32'd0),
    .bclk_o (i2s_bclk_o),
    .lrclk_o(i2s_lrclk_o),
    .data_o (i2s_data_o)
  );

  codec_setup u_setup (
    .clk_i       (audio_clk_i),
    .rst_ni      (audio_rst_n),
    .scl_pull_o  (i2c_scl_pull_o),
    .sda_pull_o  (i2c_sda_pull_o),
    .sda_i       (i2c_sda_i),
    .ready_o     (ready),
    .unanswered_o(unanswered)
  );

  synchronizer #(.Width(2)) u_codec_state (
    .clk_i, .async_i({unanswered, ready}), .sync_o({codec_absent, codec_ready})
  );
endmodule
