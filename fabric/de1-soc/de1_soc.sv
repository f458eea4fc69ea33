// The top level for the DE1-SoC: its pins, under the board's own names, the clocks, the HPS and the
// cores of this build. Every block has the register page and the interrupt line of one number.
`include "builds.svh"
`include "map_hash.svh"
`include "audio_registers.svh"
`include "draw_registers.svh"
`include "inputs_registers.svh"
`include "life_registers.svh"
`include "qlearn_registers.svh"
`include "system_registers.svh"
`include "video_registers.svh"

module de1_soc (
  input  logic       CLOCK_50,
  input  logic       CLOCK2_50,
  input  logic       CLOCK3_50,
  input  logic [3:0] KEY,
  input  logic [9:0] SW,
  output logic [9:0] LEDR,
  output logic [6:0] HEX0, HEX1, HEX2, HEX3, HEX4, HEX5,
  output logic [7:0] VGA_R, VGA_G, VGA_B,
  output logic       VGA_CLK, VGA_HS, VGA_VS, VGA_BLANK_N, VGA_SYNC_N,
  output logic       AUD_XCK, AUD_BCLK, AUD_DACLRCK, AUD_DACDAT, AUD_ADCLRCK,
  inout  wire        FPGA_I2C_SCLK, FPGA_I2C_SDAT,
  inout  wire        PS2_CLK, PS2_DAT, PS2_CLK2, PS2_DAT2
);
  // Places on the narrow memory ports.
  localparam int Video = 0, Audio = 1, Life = 2, Qlearn = 3;

  logic        clk, clk_locked, console_locked, hps_rst_n, power_on_rst_n, rst_n, drained;
  logic [15:0] reg_write, reg_read;
  logic [11:0] reg_addr;
  logic [31:0] reg_wdata;
  logic [31:0] system_rdata, draw_rdata, life_rdata, qlearn_rdata, video_rdata, audio_rdata;
  logic [5:1]  pulses, edge_irqs;
  logic [4:0]  io_irqs;
  logic [5*32-1:0]  io_rdata;
  logic [16*32-1:0] reg_rdata;

  logic            wide_read, wide_write, wide_waitrequest, wide_readdatavalid;
  logic [27:0]     wide_address;
  logic [7:0]      wide_burstcount;
  logic [127:0]    wide_writedata, wide_readdata;
  logic [15:0]     wide_byteenable;
  logic [3:0]      read, write, waitrequest, readdatavalid;
  logic [4*28-1:0] address;
  logic [4*8-1:0]  burstcount, byteenable;
  logic [4*64-1:0] writedata;
  logic [2*64-1:0] readdata;

  // Pages without a block, and the cores that a build lacks, leave some of these unread.
  logic unused_bus;
  assign unused_bus = ^{reg_write, reg_read, waitrequest, readdata, readdatavalid,
                        wide_waitrequest, wide_readdata, wide_readdatavalid};

  pll #(.Frequency(`FAB_CLOCK_TEXT)) u_core_pll (
    .reference_i(CLOCK_50), .clk_o(clk), .locked_o(clk_locked)
  );

  reset_sequencer u_resets (
    .clk_i          (clk),
    .locked_i       (clk_locked && console_locked),
    .hps_rst_ni     (hps_rst_n),
    .drained_i      (drained),
    .power_on_rst_no(power_on_rst_n),
    .rst_no         (rst_n)
  );

  interrupt_stretcher #(.Lines(5)) u_stretcher (.clk_i(clk), .pulse_i(pulses), .irq_o(edge_irqs));

  hps_control u_control (
    .hps_rst_no(hps_rst_n),
    .irq_i     ({11'd0, io_irqs} << `FAB_INPUTS_PAGE | {10'd0, edge_irqs, 1'b0})
  );

  always_comb begin
    reg_rdata = '0;
    reg_rdata[32*`FAB_SYSTEM_PAGE+:32]   = system_rdata;
    reg_rdata[32*`FAB_DRAW_PAGE+:32]     = draw_rdata;
    reg_rdata[32*`FAB_LIFE_PAGE+:32]     = life_rdata;
    reg_rdata[32*`FAB_QLEARN_PAGE+:32]   = qlearn_rdata;
    reg_rdata[32*`FAB_VIDEO_PAGE+:32]    = video_rdata;
    reg_rdata[32*`FAB_AUDIO_PAGE+:32]    = audio_rdata;
    reg_rdata[32*`FAB_INPUTS_PAGE+:5*32] = io_rdata;
  end

  hps_registers u_registers (
    .clk_i      (clk),
    .rst_ni     (power_on_rst_n),
    .reg_write_o(reg_write),
    .reg_read_o (reg_read),
    .reg_addr_o (reg_addr),
    .reg_wdata_o(reg_wdata),
    .reg_rdata_i(reg_rdata)
  );

  memory_system u_memory (
    .clk_i               (clk),
    .power_on_rst_ni     (power_on_rst_n),
    .rst_ni              (rst_n),
    .drained_o           (drained),
    .wide_read_i         (wide_read),
    .wide_write_i        (wide_write),
    .wide_address_i      (wide_address),
    .wide_burstcount_i   (wide_burstcount),
    .wide_writedata_i    (wide_writedata),
    .wide_byteenable_i   (wide_byteenable),
    .wide_waitrequest_o  (wide_waitrequest),
    .wide_readdata_o     (wide_readdata),
    .wide_readdatavalid_o(wide_readdatavalid),
    .read_i              (read),
    .write_i             (write),
    .address_i           (address),
    .burstcount_i        (burstcount),
    .writedata_i         (writedata),
    .byteenable_i        (byteenable),
    .waitrequest_o       (waitrequest),
    .readdata_o          (readdata),
    .readdatavalid_o     (readdatavalid)
  );

`ifdef FAB_WITH_DRAW
  localparam logic [31:0] DrawPages = 32'd1 << `FAB_DRAW_PAGE;
  logic unused_draw_busy;

  draw_core u_draw (
    .clk_i      (clk),
    .rst_ni     (rst_n),
    .map_hash_i (`FAB_MAP_HASH),
    .reg_write_i(reg_write[`FAB_DRAW_PAGE]),
    .reg_addr_i (reg_addr),
    .reg_wdata_i(reg_wdata),
    .reg_rdata_o(draw_rdata),
    .irq_o      (pulses[`FAB_DRAW_PAGE]),
    .busy_o     (unused_draw_busy),
    .mem_read_o         (wide_read),
    .mem_write_o        (wide_write),
    .mem_address_o      (wide_address),
    .mem_burstcount_o   (wide_burstcount),
    .mem_writedata_o    (wide_writedata),
    .mem_byteenable_o   (wide_byteenable),
    .mem_waitrequest_i  (wide_waitrequest),
    .mem_readdata_i     (wide_readdata),
    .mem_readdatavalid_i(wide_readdatavalid)
  );
`else
  localparam logic [31:0] DrawPages = 32'd0;
  assign {draw_rdata, pulses[`FAB_DRAW_PAGE]} = '0;
  assign {wide_read, wide_write, wide_address, wide_burstcount, wide_writedata,
          wide_byteenable} = '0;
`endif

`ifdef FAB_WITH_LIFE
  localparam logic [31:0] LifePages = 32'd1 << `FAB_LIFE_PAGE;
  logic unused_life_busy;

  life_core u_life (
    .clk_i      (clk),
    .rst_ni     (rst_n),
    .map_hash_i (`FAB_MAP_HASH),
    .reg_write_i(reg_write[`FAB_LIFE_PAGE]),
    .reg_addr_i (reg_addr),
    .reg_wdata_i(reg_wdata),
    .reg_rdata_o(life_rdata),
    .irq_o      (pulses[`FAB_LIFE_PAGE]),
    .busy_o     (unused_life_busy),
    .mem_read_o         (read[Life]),
    .mem_write_o        (write[Life]),
    .mem_address_o      (address[28*Life+:28]),
    .mem_burstcount_o   (burstcount[8*Life+:8]),
    .mem_writedata_o    (writedata[64*Life+:64]),
    .mem_byteenable_o   (byteenable[8*Life+:8]),
    .mem_waitrequest_i  (waitrequest[Life]),
    .mem_readdata_i     (readdata[64*(Life/2)+:64]),
    .mem_readdatavalid_i(readdatavalid[Life])
  );
`else
  localparam logic [31:0] LifePages = 32'd0;
  assign {life_rdata, pulses[`FAB_LIFE_PAGE]} = '0;
  assign {read[Life], write[Life], address[28*Life+:28], burstcount[8*Life+:8],
          writedata[64*Life+:64], byteenable[8*Life+:8]} = '0;
`endif

`ifdef FAB_WITH_QLEARN
  localparam logic [31:0] QlearnPages = 32'd1 << `FAB_QLEARN_PAGE;
  logic unused_qlearn_busy;

  qlearn_core u_qlearn (
    .clk_i      (clk),
    .rst_ni     (rst_n),
    .map_hash_i (`FAB_MAP_HASH),
    .reg_write_i(reg_write[`FAB_QLEARN_PAGE]),
    .reg_addr_i (reg_addr),
    .reg_wdata_i(reg_wdata),
    .reg_rdata_o(qlearn_rdata),
    .irq_o      (pulses[`FAB_QLEARN_PAGE]),
    .busy_o     (unused_qlearn_busy),
    .mem_read_o         (read[Qlearn]),
    .mem_write_o        (write[Qlearn]),
    .mem_address_o      (address[28*Qlearn+:28]),
    .mem_burstcount_o   (burstcount[8*Qlearn+:8]),
    .mem_writedata_o    (writedata[64*Qlearn+:64]),
    .mem_byteenable_o   (byteenable[8*Qlearn+:8]),
    .mem_waitrequest_i  (waitrequest[Qlearn]),
    .mem_readdata_i     (readdata[64*(Qlearn/2)+:64]),
    .mem_readdatavalid_i(readdatavalid[Qlearn])
  );
`else
  localparam logic [31:0] QlearnPages = 32'd0;
  assign {qlearn_rdata, pulses[`FAB_QLEARN_PAGE]} = '0;
  assign {read[Qlearn], write[Qlearn], address[28*Qlearn+:28], burstcount[8*Qlearn+:8],
          writedata[64*Qlearn+:64], byteenable[8*Qlearn+:8]} = '0;
`endif

`ifdef FAB_WITH_CONSOLE
  localparam logic [31:0] ConsolePages =
      32'd1 << `FAB_VIDEO_PAGE | 32'd1 << `FAB_AUDIO_PAGE | 32'h1F << `FAB_INPUTS_PAGE;
  logic       pixel_clk, pixel_locked, audio_locked, scl_pull, sda_pull, unused_video_busy;
  logic [1:0] ps2_clock_pull, ps2_data_pull;

  pll #(.Frequency("25.175000 MHz"), .Fractional("true")) u_pixel_pll (
    .reference_i(CLOCK2_50), .clk_o(pixel_clk), .locked_o(pixel_locked)
  );

  pll #(.Frequency("12.288000 MHz"), .Fractional("true")) u_audio_pll (
    .reference_i(CLOCK3_50), .clk_o(AUD_XCK), .locked_o(audio_locked)
  );

  assign console_locked = pixel_locked && audio_locked;

  video_core u_video (
    .clk_i      (clk),
    .rst_ni     (rst_n),
    .map_hash_i (`FAB_MAP_HASH),
    .reg_write_i(reg_write[`FAB_VIDEO_PAGE]),
    .reg_addr_i (reg_addr),
    .reg_wdata_i(reg_wdata),
    .reg_rdata_o(video_rdata),
    .irq_o      (pulses[`FAB_VIDEO_PAGE]),
    .busy_o     (unused_video_busy),
    .mem_read_o         (read[Video]),
    .mem_write_o        (write[Video]),
    .mem_address_o      (address[28*Video+:28]),
    .mem_burstcount_o   (burstcount[8*Video+:8]),
    .mem_writedata_o    (writedata[64*Video+:64]),
    .mem_byteenable_o   (byteenable[8*Video+:8]),
    .mem_waitrequest_i  (waitrequest[Video]),
    .mem_readdata_i     (readdata[64*(Video/2)+:64]),
    .mem_readdatavalid_i(readdatavalid[Video]),
    .pixel_clk_i (pixel_clk),
    .vga_rgb_o   ({VGA_R, VGA_G, VGA_B}),
    .vga_hsync_no(VGA_HS),
    .vga_vsync_no(VGA_VS),
    .vga_blank_no(VGA_BLANK_N)
  );

  // The DAC takes the pins half a pixel after they change.
  assign VGA_CLK    = !pixel_clk;
  assign VGA_SYNC_N = 1'b0;

  audio_core u_audio (
    .clk_i      (clk),
    .rst_ni     (rst_n),
    .map_hash_i (`FAB_MAP_HASH),
    .reg_write_i(reg_write[`FAB_AUDIO_PAGE]),
    .reg_addr_i (reg_addr),
    .reg_wdata_i(reg_wdata),
    .reg_rdata_o(audio_rdata),
    .irq_o      (pulses[`FAB_AUDIO_PAGE]),
    .mem_read_o         (read[Audio]),
    .mem_address_o      (address[28*Audio+:28]),
    .mem_waitrequest_i  (waitrequest[Audio]),
    .mem_readdata_i     (readdata[64*(Audio/2)+:64]),
    .mem_readdatavalid_i(readdatavalid[Audio]),
    .audio_clk_i   (AUD_XCK),
    .i2s_bclk_o    (AUD_BCLK),
    .i2s_lrclk_o   (AUD_DACLRCK),
    .i2s_data_o    (AUD_DACDAT),
    .i2c_scl_pull_o(scl_pull),
    .i2c_sda_pull_o(sda_pull),
    .i2c_sda_i     (FPGA_I2C_SDAT)
  );

  assign burstcount[8*Audio+:8] = 8'd1;
  assign byteenable[8*Audio+:8] = 8'hFF;
  assign {write[Audio], writedata[64*Audio+:64]} = '0;
  assign AUD_ADCLRCK = AUD_DACLRCK;

  io_blocks #(.ClockMHz(`FAB_CLOCK_MHZ)) u_io (
    .clk_i           (clk),
    .rst_ni          (rst_n),
    .reg_write_i     (reg_write[`FAB_INPUTS_PAGE+:5]),
    .reg_read_i      (reg_read[`FAB_INPUTS_PAGE+:5]),
    .reg_addr_i      (reg_addr),
    .reg_wdata_i     (reg_wdata),
    .reg_rdata_o     (io_rdata),
    .irq_o           (io_irqs),
    .keys_ni         (KEY),
    .switches_i      (SW),
    .leds_o          (LEDR),
    .digits_no       ({HEX5, HEX4, HEX3, HEX2, HEX1, HEX0}),
    .ps2_clock_i     ({PS2_CLK2, PS2_CLK}),
    .ps2_data_i      ({PS2_DAT2, PS2_DAT}),
    .ps2_clock_pull_o(ps2_clock_pull),
    .ps2_data_pull_o (ps2_data_pull)
  );

  // Open drain: the board has the pull-ups.
  assign FPGA_I2C_SCLK = scl_pull ? 1'b0 : 1'bz;
  assign FPGA_I2C_SDAT = sda_pull ? 1'b0 : 1'bz;
  assign PS2_CLK       = ps2_clock_pull[0] ? 1'b0 : 1'bz;
  assign PS2_DAT       = ps2_data_pull[0] ? 1'b0 : 1'bz;
  assign PS2_CLK2      = ps2_clock_pull[1] ? 1'b0 : 1'bz;
  assign PS2_DAT2      = ps2_data_pull[1] ? 1'b0 : 1'bz;
`else
  localparam logic [31:0] ConsolePages = 32'd0;
  logic unused_pins;

  assign console_locked = 1'b1;
  assign unused_pins    = ^{CLOCK2_50, CLOCK3_50, KEY, SW};
  assign {video_rdata, audio_rdata, io_rdata, io_irqs} = '0;
  assign {pulses[`FAB_VIDEO_PAGE], pulses[`FAB_AUDIO_PAGE]} = '0;
  assign {read[Audio:Video], write[Audio:Video], address[28*Video+:56], burstcount[8*Video+:16],
          writedata[64*Video+:128], byteenable[8*Video+:16]} = '0;
  assign {LEDR, VGA_R, VGA_G, VGA_B, VGA_CLK, VGA_HS, VGA_VS, VGA_BLANK_N, VGA_SYNC_N} = '0;
  assign {AUD_XCK, AUD_BCLK, AUD_DACLRCK, AUD_DACDAT, AUD_ADCLRCK} = '0;
  assign {HEX5, HEX4, HEX3, HEX2, HEX1, HEX0} = '1;
  assign {FPGA_I2C_SCLK, FPGA_I2C_SDAT, PS2_CLK, PS2_DAT, PS2_CLK2, PS2_DAT2} = 6'bzzzzzz;
`endif

  system_block #(
    .ClockHz(`FAB_CLOCK_MHZ * 1_000_000),
    .Pages  (32'd1 << `FAB_SYSTEM_PAGE | DrawPages | LifePages | QlearnPages | ConsolePages)
  ) u_system (
    .clk_i      (clk),
    .map_hash_i (`FAB_MAP_HASH),
    .reg_addr_i (reg_addr),
    .reg_rdata_o(system_rdata)
  );
endmodule
