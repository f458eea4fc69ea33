// Gives every core the same ports for simulation. The inputs are those of the next clock and pass
// through registers, so that Verilator evaluates the core's logic once a clock, not on each change.
// CORE is the core's module and MEM_BITS the width of its memory port.
module core_harness (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic [31:0]  map_hash_i,
  input  logic         reg_write_i,
  input  logic [11:0]  reg_addr_i,
  input  logic [31:0]  reg_wdata_i,
  output logic [31:0]  reg_rdata_o,
  output logic         irq_o,
  output logic         busy_o,
  output logic         mem_read_o,
  output logic         mem_write_o,
  output logic [27:0]  mem_address_o,
  output logic [7:0]   mem_burstcount_o,
  output logic [`MEM_BITS-1:0]   mem_writedata_o,
  output logic [`MEM_BITS/8-1:0] mem_byteenable_o,
  input  logic                   mem_waitrequest_i,
  input  logic [`MEM_BITS-1:0]   mem_readdata_i,
  input  logic                   mem_readdatavalid_i
);
  logic                 rst_nq, reg_write_q, waitrequest_q, readdatavalid_q;
  logic [11:0]          reg_addr_q;
  logic [31:0]          reg_wdata_q, map_hash_q;
  logic [`MEM_BITS-1:0] readdata_q;

  always_ff @(posedge clk_i) begin
    rst_nq          <= rst_ni;
    map_hash_q      <= map_hash_i;
    reg_write_q     <= reg_write_i;
    reg_addr_q      <= reg_addr_i;
    reg_wdata_q     <= reg_wdata_i;
    waitrequest_q   <= mem_waitrequest_i;
    readdata_q      <= mem_readdata_i;
    readdatavalid_q <= mem_readdatavalid_i;
  end

`ifdef CORE_HAS_SCREEN
  // 25.175 MHz on average, from 100.
  logic [15:0] pixel_phase_q;
  logic [26:0] unused_pins;
  always_ff @(posedge clk_i) pixel_phase_q <= pixel_phase_q + 16'd16499;
`endif

  `CORE u_core (
    .clk_i,
    .rst_ni             (rst_nq),
    .map_hash_i         (map_hash_q),
    .reg_write_i        (reg_write_q),
    .reg_addr_i         (reg_addr_q),
    .reg_wdata_i        (reg_wdata_q),
    .reg_rdata_o,
    .irq_o,
    .busy_o,
`ifdef CORE_HAS_SCREEN
    .pixel_clk_i        (pixel_phase_q[15]),
    .vga_rgb_o          (unused_pins[23:0]),
    .vga_hsync_no       (unused_pins[24]),
    .vga_vsync_no       (unused_pins[25]),
    .vga_blank_no       (unused_pins[26]),
`endif
    .mem_read_o,
    .mem_write_o,
    .mem_address_o,
    .mem_burstcount_o,
    .mem_writedata_o,
    .mem_byteenable_o,
    .mem_waitrequest_i  (waitrequest_q),
    .mem_readdata_i     (readdata_q),
    .mem_readdatavalid_i(readdatavalid_q)
  );
endmodule
