// A queue whose first word shows at the output. It holds 2^AddressBits words, and the writer must
// see to it that there is room.
module draw_fifo #(
  parameter int unsigned Width       = 128,
  parameter int unsigned AddressBits = 8
) (
  input  logic                 clk_i,
  input  logic                 rst_ni,
  input  logic                 push_i,
  input  logic [Width-1:0]     data_i,
  output logic [AddressBits:0] waiting_o,  // words behind the one that shows
  output logic                 valid_o,
  output logic [Width-1:0]     data_o,
  input  logic                 pop_i
);
  // A word is never read in the clock that writes it.
  (* no_rw_check, ramstyle = "no_rw_check" *) logic [Width-1:0] words[2**AddressBits];
  logic [AddressBits:0] write_q, read_q;
  logic                 refill;

  assign waiting_o = write_q - read_q;
  assign refill    = write_q != read_q && (!valid_o || pop_i);

  always_ff @(posedge clk_i) begin
    if (refill) data_o <= words[read_q[AddressBits-1:0]];
    if (push_i) words[write_q[AddressBits-1:0]] <= data_i;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      write_q <= '0;
      read_q  <= '0;
      valid_o <= 1'b0;
    end else begin
      if (push_i) write_q <= write_q + 1'b1;
      if (refill) read_q <= read_q + 1'b1;
      valid_o <= refill || (valid_o && !pop_i);
    end
  end
endmodule
