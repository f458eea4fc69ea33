// One clock from one of the board's 50 MHz inputs. It is never reset, so it never stops.
module pll #(
  parameter Frequency  = "100.000000 MHz",
  parameter Fractional = "false"            // "true" for rates that are no simple ratio of 50 MHz
) (
  input  logic reference_i,
  output logic clk_o,
  output logic locked_o
);
  logic unused_feedback;

  altera_pll #(
    .fractional_vco_multiplier(Fractional),
    .reference_clock_frequency("50.0 MHz"),
    .operation_mode           ("direct"),
    .number_of_clocks         (1),
    .output_clock_frequency0  (Frequency),
    .phase_shift0             ("0 ps"),
    .duty_cycle0              (50),
    .pll_type                 ("General"),
    .pll_subtype              ("General")
  ) u_primitive (
    .refclk  (reference_i),
    .rst     (1'b0),
    .fbclk   (1'b0),
    .fboutclk(unused_feedback),
    .outclk  (clk_o),
    .locked  (locked_o)
  );
endmodule
