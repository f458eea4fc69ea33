// Brings pins into the clock's domain. An output follows its pin once four samples in a row agree.
module debouncer #(
  parameter int unsigned      Width = 1,
  parameter logic [Width-1:0] Rest  = '0  // the outputs after a reset
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             sample_i,
  input  logic [Width-1:0] pins_i,
  output logic [Width-1:0] steady_o
);
  logic [Width-1:0] now, last_q, second_last_q, third_last_q;

  synchronizer #(.Width(Width)) u_pins (.clk_i, .async_i(pins_i), .sync_o(now));

  always_ff @(posedge clk_i) begin
    if (sample_i) begin
      {third_last_q, second_last_q, last_q} <= {second_last_q, last_q, now};
      steady_o <= (steady_o & (now | last_q | second_last_q | third_last_q)) |
                  (now & last_q & second_last_q & third_last_q);
    end
    if (!rst_ni) {steady_o, third_last_q, second_last_q, last_q} <= {4{Rest}};
  end
endmodule
