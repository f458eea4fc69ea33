// Input or output lines in the layout of Linux's altr,pio-1.0. Inputs capture both edges, and
// interrupt while a captured edge is unmasked. The direction register is kept, but moves no pin.
module pio #(
  parameter int unsigned      Lines   = 8,     // fewer than 32
  parameter bit               IsInput = 1'b0,
  parameter logic [Lines-1:0] Rest    = '0     // the outputs after a reset
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             reg_write_i,
  input  logic [11:0]      reg_addr_i,
  input  logic [Lines-1:0] reg_wdata_i,
  output logic [31:0]      reg_rdata_o,
  output logic             irq_o,
  input  logic [Lines-1:0] lines_i,
  output logic [Lines-1:0] lines_o
);
  localparam logic [11:0] Data = 12'h0, Direction = 12'h4, Mask = 12'h8, Edges = 12'hC;

  logic [Lines-1:0] direction_q, mask_q, edges_q, cleared, word;

  assign cleared = reg_write_i && reg_addr_i == Edges ? reg_wdata_i : '0;

  always_comb begin
    case (reg_addr_i)
      Data:      word = lines_o;
      Direction: word = direction_q;
      Mask:      word = mask_q;
      Edges:     word = edges_q;
      default:   word = '0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    reg_rdata_o <= {{(32 - Lines){1'b0}}, word};
    irq_o       <= |(edges_q & mask_q);
    if (reg_write_i && reg_addr_i == Direction) direction_q <= reg_wdata_i;
    if (IsInput) begin
      lines_o <= lines_i;
      edges_q <= (edges_q & ~cleared) | (lines_o ^ lines_i);
      if (reg_write_i && reg_addr_i == Mask) mask_q <= reg_wdata_i;
    end else if (reg_write_i && reg_addr_i == Data) begin
      lines_o <= reg_wdata_i;
    end
    if (!rst_ni) begin
      lines_o     <= Rest;
      direction_q <= '0;
      mask_q      <= '0;
      edges_q     <= '0;
    end
  end
endmodule
