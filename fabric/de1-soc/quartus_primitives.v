// The ports of the Quartus primitives that this design uses, for lint, `make fit` and the test
// bench, which drives their outputs. Quartus has its own and does not read this file. They are
// marked to be kept, or yosys would drop all the logic that reaches no pin.

// The shells have no insides, and share a file.
// verilator lint_off UNUSEDSIGNAL
// verilator lint_off UNUSEDPARAM
// verilator lint_off UNDRIVEN
// verilator lint_off DECLFILENAME

module altera_pll #(
  parameter fractional_vco_multiplier = "false",
  parameter reference_clock_frequency = "0 MHz",
  parameter operation_mode            = "internal feedback",
  parameter number_of_clocks          = 1,
  parameter output_clock_frequency0   = "0 MHz",
  parameter phase_shift0              = "0 ps",
  parameter duty_cycle0               = 50,
  parameter pll_type                  = "General",
  parameter pll_subtype               = "General"
) (
  input  refclk, rst, fbclk,
  output outclk, fboutclk, locked
);
endmodule

(* keep *)
module cyclonev_hps_interface_clocks_resets (
  input  f2h_cold_rst_req_n, f2h_warm_rst_req_n, f2h_dbg_rst_req_n, f2h_pending_rst_ack,
  output h2f_rst_n, h2f_user0_clk
);
endmodule

(* keep *)
module cyclonev_hps_interface_interrupts (input [63:0] irq);
endmodule

(* keep *)
module cyclonev_hps_interface_dbg_apb (input DBG_APB_DISABLE, P_CLK_EN);
endmodule

(* keep *)
module cyclonev_hps_interface_tpiu_trace (input traceclk_ctl);
endmodule

(* keep *)
module cyclonev_hps_interface_boot_from_fpga (
  input       boot_from_fpga_ready, boot_from_fpga_on_failure, bsel_en, csel_en,
  input [1:0] csel,
  input [2:0] bsel
);
endmodule

(* keep *)
module cyclonev_hps_interface_hps2fpga (input [1:0] port_size_config);
endmodule

(* keep *)
module cyclonev_hps_interface_fpga2hps (input [1:0] port_size_config);
endmodule

(* keep *)
module cyclonev_hps_interface_hps2fpga_light_weight (
  input         clk, awready, wready, bvalid, arready, rlast, rvalid,
  input  [1:0]  bresp, rresp,
  input  [11:0] bid, rid,
  input  [31:0] rdata,
  output        awvalid, wlast, wvalid, bready, arvalid, rready,
  output [1:0]  awburst, awlock, arburst, arlock,
  output [2:0]  awsize, awprot, arsize, arprot,
  output [3:0]  awlen, awcache, arlen, arcache, wstrb,
  output [11:0] awid, wid, arid,
  output [20:0] awaddr, araddr,
  output [31:0] wdata
);
endmodule

(* keep *)
module cyclonev_hps_interface_fpga2sdram (
  input  [5:0]  cfg_axi_mm_select,
  input  [11:0] cfg_port_width, cfg_cport_type,
  input  [15:0] cfg_rfifo_cport_map, cfg_wfifo_cport_map,
  input  [17:0] cfg_cport_rfifo_map, cfg_cport_wfifo_map,
  input         cmd_port_clk_0, cmd_port_clk_1, cmd_port_clk_2,
  input         cmd_valid_0, cmd_valid_1, cmd_valid_2,
  input  [59:0] cmd_data_0, cmd_data_1, cmd_data_2,
  output        cmd_ready_0, cmd_ready_1, cmd_ready_2,
  input         wrack_ready_0, wrack_ready_1, wrack_ready_2,
  input         wr_clk_0, wr_clk_1, wr_clk_2, wr_clk_3,
  input  [89:0] wr_data_0, wr_data_1, wr_data_2, wr_data_3,
  input         rd_clk_0, rd_clk_1, rd_clk_2, rd_clk_3,
  input         rd_ready_0, rd_ready_1, rd_ready_2, rd_ready_3,
  output [63:0] rd_data_0, rd_data_1, rd_data_2, rd_data_3,
  output        rd_valid_1, rd_valid_2, rd_valid_3
);
endmodule
