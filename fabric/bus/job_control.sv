// The registers that every job core starts with, and the life of a job: start, run, drain the
// memory port, report. A reset from software takes the same way out, so it never cuts a burst.
`include "job_registers.svh"

module job_control #(
  parameter logic [31:0] CoreId = 32'h0  // four letters that name the core
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] map_hash_i,

  input  logic        reg_write_i,
  input  logic [11:0] reg_addr_i,
  input  logic [31:0] reg_wdata_i,
  output logic [31:0] reg_rdata_o,   // for the address of the clock before
  output logic        irq_o,         // one clock, when DONE or RESET_DONE changes
  output logic        busy_o,

  input  logic [31:0] core_rdata_i,  // the core's own register at reg_addr_i
  output logic        core_rst_no,   // for the core's logic, but not the registers it is given
  output logic        start_o,       // one clock
  input  logic        done_i,        // ends the job, on any clock after start_o
  input  logic [7:0]  status_i,      // taken with done_i

  output logic        drain_o,       // these three join the core's burst_guard
  input  logic        drained_i,
  input  logic        fault_i
);
  localparam logic [1:0] Idle = 2'd0, Running = 2'd1, Finishing = 2'd2, Resetting = 2'd3;

  logic [1:0]  state_q;
  logic [31:0] start_q, job_q, done_q, reset_q, reset_done_q;
  logic [7:0]  status_q;
  logic [31:0] clocks_low_q, clocks_high_q;
  logic        clocks_carry_q;
  logic        fault_q;

  // Comparing 32 bits takes a clock of its own, so the answers are stale just after a change.
  logic start_wanted_q, reset_wanted_q, written_q;

  always_ff @(posedge clk_i) begin
    written_q      <= reg_write_i;
    start_wanted_q <= start_q != done_q && !irq_o;
    reset_wanted_q <= reset_q != reset_done_q && !irq_o;
    if (reg_write_i && reg_addr_i == `FAB_JOB_START) start_q <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_JOB_RESET) reset_q <= reg_wdata_i;

    start_o <= 1'b0;
    irq_o   <= 1'b0;
    if (fault_i) fault_q <= 1'b1;
    if (state_q == Running || state_q == Finishing) begin
      clocks_low_q   <= clocks_low_q + 32'd1;
      clocks_carry_q <= clocks_low_q == 32'hFFFF_FFFE;
      if (clocks_carry_q) clocks_high_q <= clocks_high_q + 32'd1;
    end

    if (state_q == Resetting) begin
      if (drained_i) begin
        state_q      <= Idle;
        core_rst_no  <= 1'b1;
        drain_o      <= 1'b0;
        status_q     <= 8'd0;
        done_q       <= start_q;
        reset_done_q <= reset_q;
        irq_o        <= 1'b1;
      end
    end else if (reset_wanted_q && !irq_o) begin
      state_q     <= Resetting;
      core_rst_no <= 1'b0;
      drain_o     <= 1'b1;
    end else if (state_q == Idle) begin
      core_rst_no <= 1'b1;
      if (start_wanted_q && !irq_o) begin
        state_q        <= Running;
        start_o        <= 1'b1;
        job_q          <= start_q;
        fault_q        <= 1'b0;
        clocks_low_q   <= 32'd0;
        clocks_high_q  <= 32'd0;
        clocks_carry_q <= 1'b0;
      end
    end else if (state_q == Running) begin
      if (done_i && !start_o) begin
        state_q  <= Finishing;
        drain_o  <= 1'b1;
        status_q <= status_i;
      end
    end else if (drained_i) begin
      state_q <= Idle;
      drain_o <= 1'b0;
      done_q  <= job_q;
      irq_o   <= 1'b1;
      if (fault_q) status_q <= `FAB_JOB_BAD_BURST;
    end

    if (!rst_ni) begin
      state_q        <= Idle;
      core_rst_no    <= 1'b0;
      start_o        <= 1'b0;
      drain_o        <= 1'b0;
      irq_o          <= 1'b0;
      start_wanted_q <= 1'b0;
      reset_wanted_q <= 1'b0;
      start_q        <= 32'd0;
      done_q         <= 32'd0;
      reset_q        <= 32'd0;
      reset_done_q   <= 32'd0;
      status_q       <= 8'd0;
      clocks_low_q   <= 32'd0;
      clocks_high_q  <= 32'd0;
    end
  end

  // The two clocks after an interrupt count as busy: another request may be about to show.
  logic settling_q;
  always_ff @(posedge clk_i) settling_q <= irq_o;
  assign busy_o = state_q != Idle || start_wanted_q || reset_wanted_q || written_q || irq_o ||
                  settling_q;

  always_ff @(posedge clk_i) begin
    if (reg_addr_i[11:6] != 6'd0) begin
      reg_rdata_o <= core_rdata_i;
    end else begin
      case ({6'd0, reg_addr_i[5:0]})
        `FAB_JOB_ID:          reg_rdata_o <= CoreId;
        `FAB_JOB_MAP_HASH:    reg_rdata_o <= map_hash_i;
        `FAB_JOB_START:       reg_rdata_o <= start_q;
        `FAB_JOB_DONE:        reg_rdata_o <= done_q;
        `FAB_JOB_STATUS:      reg_rdata_o <= {24'd0, status_q};
        `FAB_JOB_RESET:       reg_rdata_o <= reset_q;
        `FAB_JOB_RESET_DONE:  reg_rdata_o <= reset_done_q;
        `FAB_JOB_CLOCKS_LOW:  reg_rdata_o <= clocks_low_q;
        `FAB_JOB_CLOCKS_HIGH: reg_rdata_o <= clocks_high_q;
        default:              reg_rdata_o <= 32'd0;
      endcase
    end
  end
endmodule
