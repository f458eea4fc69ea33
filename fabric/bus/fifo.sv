// A first-in, first-out queue in one RAM. Its head waits in data_o; a word pushed into an empty
// queue gets there two clocks later. The user keeps it from overflowing, with count_o or by credit.
module fifo #(
  parameter int unsigned Width     = 8,
  parameter int unsigned DepthBits = 5   // it holds 2 ** DepthBits words
) (
  input  logic               clk_i,
  input  logic               rst_ni,
  input  logic               push_i,
  input  logic [Width-1:0]   data_i,
  output logic               valid_o,
  output logic [Width-1:0]   data_o,
  input  logic               pop_i,    // ignored without valid_o
  output logic [DepthBits:0] count_o   // words pushed and not yet popped
);
  // The head has left the RAM, so the two places meet only when the RAM is empty.
  (* ramstyle = "no_rw_check", no_rw_check *) logic [Width-1:0] words[2**DepthBits];
  logic [DepthBits-1:0] write_q, read_q;
  logic                 popped, load;

  assign popped = pop_i && valid_o;
  assign load   = write_q != read_q && (pop_i || !valid_o);

  always_ff @(posedge clk_i) begin
    if (push_i) words[write_q] <= data_i;
    if (load) data_o <= words[read_q];
  end

  always_ff @(posedge clk_i) begin
    if (push_i) write_q <= write_q + 1'b1;
    if (load) read_q <= read_q + 1'b1;
    if (push_i && !popped) count_o <= count_o + 1'b1;
    if (popped && !push_i) count_o <= count_o - 1'b1;
    valid_o <= load || (valid_o && !pop_i);
    if (!rst_ni) begin
      write_q <= '0;
      read_q  <= '0;
      count_o <= '0;
      valid_o <= 1'b0;
    end
  end
endmodule
