// The HPS's SDRAM controller as three Avalon-MM ports into the window. Port 0 has 128 bits and
// takes two of the controller's four data FIFOs; ports 1 and 2 have 64 bits and one each. The
// signals of port 0 are lowest. The window's address is joined on here, where no register can
// reach it.
`include "system_registers.svh"

module hps_memory (
  input  logic            clk_i,
  input  logic [2:0]      read_i,
  input  logic [2:0]      write_i,
  input  logic [3*28-1:0] address_i,
  input  logic [3*8-1:0]  burstcount_i,
  input  logic [4*64-1:0] writedata_i,
  input  logic [4*8-1:0]  byteenable_i,
  output logic [2:0]      waitrequest_o,
  output logic [4*64-1:0] readdata_o,
  output logic [2:0]      readdatavalid_o
);
  localparam logic [31:0] Window = `FAB_SYSTEM_WINDOW_BASE;

  logic [2:0]      ready;
  logic [3*60-1:0] commands;
  logic [4*90-1:0] beats;

  assign waitrequest_o = ~ready;

  genvar i;
  generate
    for (i = 0; i < 3; i = i + 1) begin : gen_command
      logic [31:0] word_address;
      assign word_address = {Window[31:28], address_i[28*i+:28]} >> (i == 0 ? 4 : 3);
      assign commands[60*i+:60] =
          {18'd0, burstcount_i[8*i+:8], word_address, write_i[i], read_i[i]};
    end
    for (i = 0; i < 4; i = i + 1) begin : gen_beat
      assign beats[90*i+:90] = {2'd0, byteenable_i[8*i+:8], 16'd0, writedata_i[64*i+:64]};
    end
  endgenerate

  cyclonev_hps_interface_fpga2sdram u_primitive (
    .cfg_port_width     (12'h016),
    .cfg_cport_type     (12'h03F),
    .cfg_axi_mm_select  (6'h00),
    .cfg_rfifo_cport_map(16'h2100),
    .cfg_wfifo_cport_map(16'h2100),
    .cfg_cport_rfifo_map(18'h000D0),
    .cfg_cport_wfifo_map(18'h000D0),

    .cmd_port_clk_0(clk_i), .cmd_valid_0(read_i[0] || write_i[0]), .cmd_ready_0(ready[0]),
    .cmd_port_clk_1(clk_i), .cmd_valid_1(read_i[1] || write_i[1]), .cmd_ready_1(ready[1]),
    .cmd_port_clk_2(clk_i), .cmd_valid_2(read_i[2] || write_i[2]), .cmd_ready_2(ready[2]),
    .cmd_data_0(commands[0*60+:60]), .wrack_ready_0(1'b1),
    .cmd_data_1(commands[1*60+:60]), .wrack_ready_1(1'b1),
    .cmd_data_2(commands[2*60+:60]), .wrack_ready_2(1'b1),

    .wr_clk_0(clk_i), .wr_data_0(beats[0*90+:90]),
    .wr_clk_1(clk_i), .wr_data_1(beats[1*90+:90]),
    .wr_clk_2(clk_i), .wr_data_2(beats[2*90+:90]),
    .wr_clk_3(clk_i), .wr_data_3(beats[3*90+:90]),

    .rd_clk_0(clk_i), .rd_ready_0(1'b1), .rd_data_0(readdata_o[0*64+:64]),
    .rd_clk_1(clk_i), .rd_ready_1(1'b1), .rd_data_1(readdata_o[1*64+:64]),
    .rd_clk_2(clk_i), .rd_ready_2(1'b1), .rd_data_2(readdata_o[2*64+:64]),
    .rd_clk_3(clk_i), .rd_ready_3(1'b1), .rd_data_3(readdata_o[3*64+:64]),
    .rd_valid_1(readdatavalid_o[0]), .rd_valid_2(readdatavalid_o[1]),
    .rd_valid_3(readdatavalid_o[2])
  );
endmodule
