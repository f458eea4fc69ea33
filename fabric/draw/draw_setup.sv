// The draw engine's own registers, and a job's start and end. A job runs only if its list and its
// target lie in the window. It works from copies, so a register that changes cannot undo the check.
`include "draw_registers.svh"
`include "window_registers.svh"

module draw_setup (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        reg_write_i,
  input  logic [11:0] reg_addr_i,
  input  logic [31:0] reg_wdata_i,
  output logic [31:0] reg_rdata_o,

  input  logic        core_rst_ni,
  input  logic        start_i,
  output logic        done_o,
  output logic [7:0]  status_o,

  output logic        running_o,
  output logic [23:0] list_o,        // addresses and lengths count beats
  output logic [24:0] list_beats_o,
  output logic [23:0] target_o,
  output logic [23:0] background_o,
  input  logic        source_fault_i,
  input  logic        list_done_i,
  input  logic [2:0]  list_status_i
);
  localparam logic [28:0] WindowBeats  = `FAB_WINDOW_SIZE / 16;
  localparam logic [28:0] PictureBeats =
      `FAB_DRAW_STRIPS * `FAB_DRAW_STRIP_ROWS * `FAB_DRAW_WIDTH / 4;

  logic [31:0] list_q, list_bytes_q, target_q, background_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      list_q       <= 32'd0;
      list_bytes_q <= 32'd0;
      target_q     <= 32'd0;
      background_q <= 32'd0;
    end else if (reg_write_i) begin
      if (reg_addr_i == `FAB_DRAW_LIST) list_q <= reg_wdata_i;
      if (reg_addr_i == `FAB_DRAW_LIST_BYTES) list_bytes_q <= reg_wdata_i;
      if (reg_addr_i == `FAB_DRAW_TARGET) target_q <= reg_wdata_i;
      if (reg_addr_i == `FAB_DRAW_BACKGROUND) background_q <= reg_wdata_i;
    end
  end

  always_comb begin
    case (reg_addr_i)
      `FAB_DRAW_LIST:       reg_rdata_o = list_q;
      `FAB_DRAW_LIST_BYTES: reg_rdata_o = list_bytes_q;
      `FAB_DRAW_TARGET:     reg_rdata_o = target_q;
      `FAB_DRAW_BACKGROUND: reg_rdata_o = background_q;
      default:              reg_rdata_o = 32'd0;
    endcase
  end

  logic        checking_q, target_fits_q;
  logic [28:0] list_end_q;
  logic        fits;

  assign fits = target_fits_q && (list_end_q[28:24] == 5'd0 || list_end_q == WindowBeats);

  always_ff @(posedge clk_i) begin
    done_o     <= 1'b0;
    checking_q <= start_i;
    if (start_i) begin
      list_o        <= list_q[27:4];
      list_beats_o  <= list_bytes_q[28:4];
      target_o      <= target_q[27:4];
      background_o  <= background_q[23:0];
      list_end_q    <= {1'b0, list_q[31:4]} + {1'b0, list_bytes_q[31:4]};
      target_fits_q <= {1'b0, target_q[31:4]} <= WindowBeats - PictureBeats;
    end
    if (checking_q) begin
      running_o <= fits;
      done_o    <= !fits;
      status_o  <= `FAB_DRAW_ERROR_ADDRESS;
    end else if (running_o && (source_fault_i || list_done_i)) begin
      running_o <= 1'b0;
      done_o    <= 1'b1;
      if (!source_fault_i) status_o <= {5'd0, list_status_i};
    end
    if (!core_rst_ni) begin
      checking_q <= 1'b0;
      running_o  <= 1'b0;
      done_o     <= 1'b0;
    end
  end
endmodule
