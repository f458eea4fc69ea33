// The board's keys, switches, LEDs, digits and PS/2 channels. Its five pages follow each other in
// the order of the register map: inputs, leds, digits, ps2a, ps2b.
module io_blocks #(
  parameter logic [7:0] ClockMHz = 8'd100
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic [4:0]      reg_write_i,
  input  logic [4:0]      reg_read_i,
  input  logic [11:0]     reg_addr_i,
  input  logic [31:0]     reg_wdata_i,
  output logic [5*32-1:0] reg_rdata_o,
  output logic [4:0]      irq_o,        // levels

  input  logic [3:0]      keys_ni,
  input  logic [9:0]      switches_i,
  output logic [9:0]      leds_o,
  output logic [6*7-1:0]  digits_no,
  input  logic [1:0]      ps2_clock_i,
  input  logic [1:0]      ps2_data_i,
  output logic [1:0]      ps2_clock_pull_o,
  output logic [1:0]      ps2_data_pull_o
);
  logic [7:0]  clocks_q;
  logic [10:0] microseconds_q;
  logic        microsecond_q, two_milliseconds_q;

  always_ff @(posedge clk_i) begin
    clocks_q           <= clocks_q == ClockMHz - 8'd1 ? 8'd0 : clocks_q + 8'd1;
    microsecond_q      <= clocks_q == 8'd0;
    two_milliseconds_q <= microsecond_q && microseconds_q == 11'd0;
    if (microsecond_q) microseconds_q <= microseconds_q + 11'd1;
    if (!rst_ni) begin
      clocks_q       <= 8'd1;
      microseconds_q <= 11'd0;
    end
  end

  logic [13:0] inputs, unused_inputs;
  logic [23:0] digits;
  logic [1:0]  keyboard, mouse;
  logic        unused_bus;

  assign unused_bus  = ^{reg_read_i[2:0], reg_wdata_i[31:24]};
  assign leds_o[9:8] = {|keyboard, |mouse};

  debouncer #(.Width(14)) u_debouncer (
    .clk_i,
    .rst_ni,
    .sample_i(two_milliseconds_q),
    .pins_i  ({switches_i, ~keys_ni}),
    .steady_o(inputs)
  );

  pio #(.Lines(14), .IsInput(1'b1)) u_inputs (
    .clk_i, .rst_ni, .reg_addr_i,
    .reg_write_i(reg_write_i[0]),
    .reg_wdata_i(reg_wdata_i[13:0]),
    .reg_rdata_o(reg_rdata_o[0*32+:32]),
    .irq_o      (irq_o[0]),
    .lines_i    (inputs),
    .lines_o    (unused_inputs)
  );

  pio #(.Lines(8)) u_leds (
    .clk_i, .rst_ni, .reg_addr_i,
    .reg_write_i(reg_write_i[1]),
    .reg_wdata_i(reg_wdata_i[7:0]),
    .reg_rdata_o(reg_rdata_o[1*32+:32]),
    .irq_o      (irq_o[1]),
    .lines_i    (8'd0),
    .lines_o    (leds_o[7:0])
  );

  pio #(.Lines(24), .Rest(24'hFF_FFFF)) u_digits (
    .clk_i, .rst_ni, .reg_addr_i,
    .reg_write_i(reg_write_i[2]),
    .reg_wdata_i(reg_wdata_i[23:0]),
    .reg_rdata_o(reg_rdata_o[2*32+:32]),
    .irq_o      (irq_o[2]),
    .lines_i    (24'd0),
    .lines_o    (digits)
  );

  genvar i;
  generate
    for (i = 0; i < 6; i = i + 1) begin : gen_digit
      seven_segments u_segments (.digit_i(digits[4*i+:4]), .segments_no(digits_no[7*i+:7]));
    end

    for (i = 0; i < 2; i = i + 1) begin : gen_ps2
      ps2_channel u_channel (
        .clk_i, .rst_ni, .reg_addr_i,
        .microsecond_i(microsecond_q),
        .reg_write_i  (reg_write_i[3+i]),
        .reg_read_i   (reg_read_i[3+i]),
        .reg_wdata_i  (reg_wdata_i[7:0]),
        .reg_rdata_o  (reg_rdata_o[(3+i)*32+:32]),
        .irq_o        (irq_o[3+i]),
        .keyboard_o   (keyboard[i]),
        .mouse_o      (mouse[i]),
        .clock_i      (ps2_clock_i[i]),
        .data_i       (ps2_data_i[i]),
        .clock_pull_o (ps2_clock_pull_o[i]),
        .data_pull_o  (ps2_data_pull_o[i])
      );
    end
  endgenerate
endmodule
