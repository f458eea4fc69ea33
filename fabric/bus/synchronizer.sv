// Brings signals into a clock's domain, two clocks late. The bits cross one by one, so they must
// be unrelated or Gray-coded.
module synchronizer #(
  parameter int unsigned Width = 1
) (
  input  logic             clk_i,
  input  logic [Width-1:0] async_i,
  output logic [Width-1:0] sync_o
);
  (* altera_attribute = "-name SYNCHRONIZER_IDENTIFICATION FORCED_IF_ASYNCHRONOUS" *)
  logic [Width-1:0] unsettled_q;

  always_ff @(posedge clk_i) begin
    unsettled_q <= async_i;
    sync_o      <= unsettled_q;
  end
endmodule
