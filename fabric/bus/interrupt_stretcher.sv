// Makes one-clock pulses eight clocks long, so that the GIC, on its own clock, sees their edges.
module interrupt_stretcher #(
  parameter int unsigned Lines = 1
) (
  input  logic             clk_i,
  input  logic [Lines-1:0] pulse_i,
  output logic [Lines-1:0] irq_o
);
  logic [7*Lines-1:0] later_q;

  always_ff @(posedge clk_i) begin
    {irq_o, later_q} <= {later_q, {Lines{1'b0}}} | {8{pulse_i}};
  end
endmodule
