// The HPS's reset and interrupt lines, and the tie-offs for its interfaces that the fabric does not
// use. The boot loader sets up the HPS's own pins and memory, so they are not in this design.
module hps_control (
  output logic        hps_rst_no,
  input  logic [15:0] irq_i  // line n is shared peripheral interrupt 40 + n
);
  logic unused_clock;

  cyclonev_hps_interface_clocks_resets u_resets (
    .h2f_rst_n          (hps_rst_no),
    .h2f_user0_clk      (unused_clock),
    .f2h_cold_rst_req_n (1'b1),
    .f2h_warm_rst_req_n (1'b1),
    .f2h_dbg_rst_req_n  (1'b1),
    .f2h_pending_rst_ack(1'b1)
  );

  cyclonev_hps_interface_interrupts u_interrupts (.irq({48'd0, irq_i}));

  cyclonev_hps_interface_dbg_apb u_debug (.DBG_APB_DISABLE(1'b0), .P_CLK_EN(1'b0));

  cyclonev_hps_interface_tpiu_trace u_trace (.traceclk_ctl(1'b1));

  cyclonev_hps_interface_boot_from_fpga u_boot (
    .boot_from_fpga_ready     (1'b0),
    .boot_from_fpga_on_failure(1'b0),
    .bsel_en                  (1'b0),
    .csel_en                  (1'b0),
    .csel                     (2'b01),
    .bsel                     (3'b001)
  );

  cyclonev_hps_interface_hps2fpga u_wide_bridge (.port_size_config(2'b11));

  cyclonev_hps_interface_fpga2hps u_coherent_bridge (.port_size_config(2'b11));
endmodule
