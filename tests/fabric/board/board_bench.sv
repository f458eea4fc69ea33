// The DE1-SoC round its FPGA: pull-ups on the open-drain lines, and the far side of the PLLs and the
// HPS primitives, brought out for board.cpp. What the HPS drives is for the next clock.
`define BRIDGE u_board.u_registers.u_primitive
`define SDRAM u_board.u_memory.u_hps.u_primitive

module board_bench (
  input  logic core_clock, pixel_clock, audio_clock, clocks_locked, hps_reset,
  output int   core_hz, pixel_hz, audio_hz,
  output logic [63:0] irq,

  input  logic        awvalid, wvalid, bready, arvalid, rready,
  input  logic [11:0] axi_id,
  input  logic [20:0] axi_address,
  input  logic [3:0]  axi_length, wstrb,
  input  logic [1:0]  axi_burst,
  input  logic [31:0] wdata,
  output logic        awready, wready, bvalid, arready, rvalid, rlast,
  output logic [11:0] bid, rid,
  output logic [1:0]  bresp, rresp,
  output logic [31:0] rdata,

  input  logic [2:0]  command_ready, read_valid,
  input  logic [63:0] read_data[4],
  output logic [2:0]  command_valid,
  output logic [59:0] command[3],
  output logic [63:0] write_data[4],
  output logic [7:0]  write_enables[4],

  input  logic [3:0] KEY,
  input  logic [9:0] SW,
  output logic [9:0] LEDR,
  output logic [6:0] HEX[6],
  output logic [7:0] VGA_R, VGA_G, VGA_B,
  output logic       VGA_CLK, VGA_HS, VGA_VS, VGA_BLANK_N, VGA_SYNC_N,
  output logic       AUD_XCK, AUD_BCLK, AUD_DACLRCK, AUD_DACDAT, AUD_ADCLRCK,
  input  logic       codec_pulls_sda,
  output logic       scl, sda,
  input  logic [1:0] device_pulls_clock, device_pulls_data,
  output logic [1:0] ps2_clock, ps2_data
);
  tri1 FPGA_I2C_SCLK, FPGA_I2C_SDAT, PS2_CLK, PS2_DAT, PS2_CLK2, PS2_DAT2;

  assign FPGA_I2C_SDAT = codec_pulls_sda ? 1'b0 : 1'bz;
  assign PS2_CLK       = device_pulls_clock[0] ? 1'b0 : 1'bz;
  assign PS2_DAT       = device_pulls_data[0] ? 1'b0 : 1'bz;
  assign PS2_CLK2      = device_pulls_clock[1] ? 1'b0 : 1'bz;
  assign PS2_DAT2      = device_pulls_data[1] ? 1'b0 : 1'bz;
  assign {scl, sda}    = {FPGA_I2C_SCLK, FPGA_I2C_SDAT};
  assign ps2_clock     = {PS2_CLK2, PS2_CLK};
  assign ps2_data      = {PS2_DAT2, PS2_DAT};

  de1_soc u_board (
    .CLOCK_50(1'b0), .CLOCK2_50(1'b0), .CLOCK3_50(1'b0),
    .HEX0(HEX[0]), .HEX1(HEX[1]), .HEX2(HEX[2]), .HEX3(HEX[3]), .HEX4(HEX[4]), .HEX5(HEX[5]),
    .*
  );

  // The clocks run at the rates that the design asks of its PLLs.
  function automatic int hertz(string megahertz);
    return int'(megahertz.atoreal() * 1e6);
  endfunction

  initial begin
    core_hz  = hertz(string'(u_board.u_core_pll.u_primitive.output_clock_frequency0));
    pixel_hz = hertz(string'(u_board.u_pixel_pll.u_primitive.output_clock_frequency0));
    audio_hz = hertz(string'(u_board.u_audio_pll.u_primitive.output_clock_frequency0));
  end

  assign u_board.u_core_pll.u_primitive.outclk  = core_clock;
  assign u_board.u_pixel_pll.u_primitive.outclk = pixel_clock;
  assign u_board.u_audio_pll.u_primitive.outclk = audio_clock;
  assign u_board.u_core_pll.u_primitive.locked  = clocks_locked;
  assign u_board.u_pixel_pll.u_primitive.locked = clocks_locked;
  assign u_board.u_audio_pll.u_primitive.locked = clocks_locked;
  assign u_board.u_control.u_resets.h2f_rst_n   = !hps_reset;
  assign irq = u_board.u_control.u_interrupts.irq;

  logic [40:0] address_q;
  logic [40:0] controls_q;

  always_ff @(posedge `BRIDGE.clk) begin
    address_q  <= {axi_id, axi_address, axi_length, 2'd2, axi_burst};
    controls_q <= {awvalid, wvalid, bready, arvalid, rready, wstrb, wdata};
  end

  assign {`BRIDGE.awvalid, `BRIDGE.wvalid, `BRIDGE.bready, `BRIDGE.arvalid, `BRIDGE.rready,
          `BRIDGE.wstrb, `BRIDGE.wdata} = controls_q;
  // A channel that is not valid carries the opposite, so that mixing the two up shows.
  assign {`BRIDGE.awid, `BRIDGE.awaddr, `BRIDGE.awlen, `BRIDGE.awsize[1:0], `BRIDGE.awburst} =
      controls_q[40] ? address_q : ~address_q;
  assign {`BRIDGE.arid, `BRIDGE.araddr, `BRIDGE.arlen, `BRIDGE.arsize[1:0], `BRIDGE.arburst} =
      controls_q[37] ? address_q : ~address_q;
  assign {`BRIDGE.awsize[2], `BRIDGE.arsize[2]} = 2'b00;
  assign {awready, wready, bvalid, bid, bresp} =
      {`BRIDGE.awready, `BRIDGE.wready, `BRIDGE.bvalid, `BRIDGE.bid, `BRIDGE.bresp};
  assign {arready, rvalid, rlast, rid, rresp, rdata} =
      {`BRIDGE.arready, `BRIDGE.rvalid, `BRIDGE.rlast, `BRIDGE.rid, `BRIDGE.rresp, `BRIDGE.rdata};

  logic [2:0]  ready_q, valid_q;
  logic [63:0] data_q[4];

  always_ff @(posedge `SDRAM.cmd_port_clk_0) begin
    ready_q <= command_ready;
    valid_q <= read_valid;
    data_q  <= read_data;
  end

  assign {`SDRAM.cmd_ready_2, `SDRAM.cmd_ready_1, `SDRAM.cmd_ready_0} = ready_q;
  assign {`SDRAM.rd_valid_3, `SDRAM.rd_valid_2, `SDRAM.rd_valid_1}    = valid_q;
  assign `SDRAM.rd_data_0 = data_q[0];
  assign `SDRAM.rd_data_1 = data_q[1];
  assign `SDRAM.rd_data_2 = data_q[2];
  assign `SDRAM.rd_data_3 = data_q[3];
  assign command_valid = {`SDRAM.cmd_valid_2, `SDRAM.cmd_valid_1, `SDRAM.cmd_valid_0};
  assign command       = '{`SDRAM.cmd_data_0, `SDRAM.cmd_data_1, `SDRAM.cmd_data_2};
  assign write_data    = '{`SDRAM.wr_data_0[63:0], `SDRAM.wr_data_1[63:0],
                           `SDRAM.wr_data_2[63:0], `SDRAM.wr_data_3[63:0]};
  assign write_enables = '{`SDRAM.wr_data_0[87:80], `SDRAM.wr_data_1[87:80],
                           `SDRAM.wr_data_2[87:80], `SDRAM.wr_data_3[87:80]};
endmodule
