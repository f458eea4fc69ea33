// Scan-out: a frame in memory to VGA pins. The beam, the flips and the counters all live on the
// cores' clock, and run a dozen pixels ahead; only the finished pins cross to the pixel clock,
// which sets the pace by emptying the queue between them.
`include "video_registers.svh"

module video_core (
  input  logic        clk_i,  // 50 MHz or more
  input  logic        rst_ni,
  input  logic [31:0] map_hash_i,

  input  logic        reg_write_i,
  input  logic [11:0] reg_addr_i,
  input  logic [31:0] reg_wdata_i,
  output logic [31:0] reg_rdata_o,
  output logic        irq_o,
  output logic        busy_o,

  output logic        mem_read_o,
  output logic        mem_write_o,
  output logic [27:0] mem_address_o,
  output logic [7:0]  mem_burstcount_o,
  output logic [63:0] mem_writedata_o,
  output logic [7:0]  mem_byteenable_o,
  input  logic        mem_waitrequest_i,
  input  logic [63:0] mem_readdata_i,
  input  logic        mem_readdatavalid_i,

  input  logic        pixel_clk_i,  // 25.175 MHz
  output logic [23:0] vga_rgb_o,
  output logic        vga_hsync_no,
  output logic        vga_vsync_no,
  output logic        vga_blank_no
);
  logic        enable_q;
  logic [31:0] buffer_q, flip_q, flip_done_q, vblanks_q, underruns_q;
  logic [27:8] shown_buffer_q;
  logic        flip_wanted_q, blank_began_q, showing_q, line_late_q;

  logic step, visible, odd, hsync, vsync, picture_end, picture_near;
  logic take, pair_valid, drained, unused_fault;
  logic [47:0] pair;

  assign busy_o = 1'b1;  // the beam never rests
  assign take   = step && visible && !odd && showing_q;

  vga_timing u_timing (
    .clk_i,
    .rst_ni,
    .step_i        (step),
    .visible_o     (visible),
    .odd_o         (odd),
    .hsync_o       (hsync),
    .vsync_o       (vsync),
    .picture_end_o (picture_end),
    .picture_near_o(picture_near)
  );

  always_ff @(posedge clk_i) begin
    if (reg_write_i && reg_addr_i == `FAB_VIDEO_ENABLE) enable_q <= reg_wdata_i[0];
    if (reg_write_i && reg_addr_i == `FAB_VIDEO_BUFFER) buffer_q <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_VIDEO_FLIP) flip_q <= reg_wdata_i;

    flip_wanted_q <= flip_q != flip_done_q;
    blank_began_q <= step && picture_end;
    irq_o         <= blank_began_q;
    if (blank_began_q && flip_wanted_q) begin
      shown_buffer_q <= buffer_q[27:8];
      flip_done_q    <= flip_q;
    end
    if (irq_o) vblanks_q <= vblanks_q + 32'd1;

    // Between frames the guard throws away whatever an underrun left on its way.
    if (step && picture_near && drained) showing_q <= 1'b1;
    if (blank_began_q || !enable_q) showing_q <= 1'b0;

    if (take && !pair_valid) line_late_q <= 1'b1;
    if (hsync && line_late_q) begin
      line_late_q <= 1'b0;
      underruns_q <= underruns_q + 32'd1;
    end

    if (!rst_ni) begin
      enable_q       <= 1'b0;
      buffer_q       <= 32'd0;
      shown_buffer_q <= 20'd0;
      flip_q         <= 32'd0;
      flip_done_q    <= 32'd0;
      vblanks_q      <= 32'd0;
      underruns_q    <= 32'd0;
      showing_q      <= 1'b0;
      line_late_q    <= 1'b0;
    end
  end

  always_ff @(posedge clk_i) begin
    case (reg_addr_i)
      `FAB_VIDEO_ID:        reg_rdata_o <= `FAB_VIDEO_CORE_ID;
      `FAB_VIDEO_MAP_HASH:  reg_rdata_o <= map_hash_i;
      `FAB_VIDEO_ENABLE:    reg_rdata_o <= {31'd0, enable_q};
      `FAB_VIDEO_BUFFER:    reg_rdata_o <= buffer_q;
      `FAB_VIDEO_FLIP:      reg_rdata_o <= flip_q;
      `FAB_VIDEO_FLIP_DONE: reg_rdata_o <= flip_done_q;
      `FAB_VIDEO_VBLANKS:   reg_rdata_o <= vblanks_q;
      `FAB_VIDEO_UNDERRUNS: reg_rdata_o <= underruns_q;
      default:              reg_rdata_o <= 32'd0;
    endcase
  end

  logic        read, waitrequest, readdatavalid;
  logic [27:8] address;

  frame_reader u_reader (
    .clk_i,
    .rst_ni         (showing_q),
    .buffer_i       (shown_buffer_q),
    .take_i         (take),
    .valid_o        (pair_valid),
    .pair_o         (pair),
    .read_o         (read),
    .address_o      (address),
    .waitrequest_i  (waitrequest),
    .readdata_i     (mem_readdata_i),
    .readdatavalid_i(readdatavalid)
  );

  burst_guard #(.MemBits(64)) u_guard (
    .clk_i,
    .rst_ni,
    .drain_i        (!showing_q),
    .drained_o      (drained),
    .fault_o        (unused_fault),
    .read_i         (read),
    .write_i        (1'b0),
    .address_i      ({address, 8'd0}),
    .burstcount_i   (8'd32),
    .writedata_i    (64'd0),
    .byteenable_i   (8'hFF),
    .waitrequest_o  (waitrequest),
    .readdatavalid_o(readdatavalid),
    .mem_read_o, .mem_write_o, .mem_address_o, .mem_burstcount_o, .mem_writedata_o,
    .mem_byteenable_o, .mem_waitrequest_i, .mem_readdatavalid_i
  );

  logic        stepped_q;
  logic [2:0]  controls_q;
  logic [47:0] pixels_q;  // the one to send, below the one after it
  logic        pixel_rst_n, pins_valid;
  logic [26:0] pins;

  always_ff @(posedge clk_i) begin
    stepped_q <= step;
    if (step) begin
      controls_q <= {visible, vsync, hsync};
      pixels_q   <= take && pair_valid ? pair : {24'd0, pixels_q[47:24]};
    end
    if (!rst_ni) pixels_q <= 48'd0;
  end

  synchronizer u_pixel_reset (.clk_i(pixel_clk_i), .async_i(rst_ni), .sync_o(pixel_rst_n));

  crossing_fifo #(.Width(27)) u_crossing (
    .write_clk_i (clk_i),
    .write_rst_ni(rst_ni),
    .push_i      (stepped_q),
    .data_i      ({controls_q, pixels_q[23:0]}),
    .room_o      (step),
    .read_clk_i  (pixel_clk_i),
    .read_rst_ni (pixel_rst_n),
    .pop_i       (1'b1),
    .data_o      (pins),
    .valid_o     (pins_valid)
  );

  always_ff @(posedge pixel_clk_i) begin
    vga_rgb_o    <= pins_valid ? pins[23:0] : 24'd0;
    vga_hsync_no <= !(pins_valid && pins[24]);
    vga_vsync_no <= !(pins_valid && pins[25]);
    vga_blank_no <= pins_valid && pins[26];
  end
endmodule
