// The two resets. The first ends for good once the clocks are steady. The second also follows the
// HPS's reset, and then lasts until the memory ports have finished what the cores began. Each is
// long enough to reach the slowest clock's domain. Configuration clears the registers here.
module reset_sequencer (
  input  logic clk_i,
  input  logic locked_i,    // from any clock
  input  logic hps_rst_ni,  // likewise
  input  logic drained_i,
  output logic power_on_rst_no,
  output logic rst_no
);
  logic       locked, hps_rst_n;
  logic [8:0] steady_q = 9'd0, released_q = 9'd0;
  logic       running_q = 1'b0;

  synchronizer #(.Width(2)) u_inputs (
    .clk_i, .async_i({locked_i, hps_rst_ni}), .sync_o({locked, hps_rst_n})
  );

  assign power_on_rst_no = steady_q[8];
  assign rst_no          = running_q;

  always_ff @(posedge clk_i) begin
    if (!steady_q[8]) steady_q <= locked ? steady_q + 9'd1 : 9'd0;
    if (!released_q[8]) released_q <= released_q + 9'd1;
    if (released_q[8] && drained_i) running_q <= 1'b1;
    if (!steady_q[8] || !hps_rst_n) begin
      released_q <= 9'd0;
      running_q  <= 1'b0;
    end
  end
endmodule
