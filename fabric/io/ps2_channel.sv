// A PS/2 channel in the layout of Linux's altr,ps2-1.0. Reading word 0 pops a byte, under a count
// that includes it; writing it sends one. Bit 0 of word 1 lets waiting bytes interrupt.
//
// That bit stays set. Linux clears it when it finds a channel empty, and would then never hear a
// device that is plugged in later; any byte makes it probe the channel again.
//
// Linux cannot see a parity error through that layout, so the channel itself asks a keyboard for
// the byte again: a lost release would leave a key stuck. A mouse would repeat its whole packet,
// so its byte is dropped, and the driver finds its place again.
module ps2_channel (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        microsecond_i,

  input  logic        reg_write_i,
  input  logic        reg_read_i,
  input  logic [11:0] reg_addr_i,
  input  logic [7:0]  reg_wdata_i,
  output logic [31:0] reg_rdata_o,
  output logic        irq_o,

  output logic        keyboard_o,
  output logic        mouse_o,

  input  logic        clock_i,
  input  logic        data_i,
  output logic        clock_pull_o,
  output logic        data_pull_o
);
  localparam logic [11:0] Data = 12'h0, Control = 12'h4;
  localparam logic [7:0]  Resend = 8'hFE;

  logic       irq_enabled_q, send_q, was_sending_q;
  logic [7:0] send_byte_q, received_byte, oldest_byte;
  logic [5:0] count;
  logic       sending, began_sending, received, garbled, unanswered, waiting;

  assign began_sending = sending && !was_sending_q;

  ps2_link u_link (
    .clk_i, .rst_ni, .microsecond_i, .clock_i, .data_i, .clock_pull_o, .data_pull_o,
    .send_i      (send_q),
    .byte_i      (send_byte_q),
    .sending_o   (sending),
    .hold_off_i  (count >= 6'd30),
    .byte_o      (received_byte),
    .received_o  (received),
    .garbled_o   (garbled),
    .unanswered_o(unanswered)
  );

  fifo #(.Width(8), .DepthBits(5)) u_received (
    .clk_i,
    .rst_ni,
    .push_i (received && !count[5]),
    .data_i (received_byte),
    .valid_o(waiting),
    .data_o (oldest_byte),
    .pop_i  (reg_read_i && reg_addr_i == Data),
    .count_o(count)
  );

  ps2_identity u_identity (
    .clk_i, .rst_ni, .keyboard_o, .mouse_o,
    .sent_i         (began_sending),
    .sent_byte_i    (send_byte_q),
    .unanswered_i   (unanswered),
    .received_i     (received),
    .received_byte_i(received_byte)
  );

  always_ff @(posedge clk_i) begin
    was_sending_q <= sending;
    if (began_sending) send_q <= 1'b0;
    if (reg_write_i && reg_addr_i == Data) begin
      send_q      <= 1'b1;
      send_byte_q <= reg_wdata_i;
    end else if (garbled && keyboard_o && !send_q) begin
      send_q      <= 1'b1;
      send_byte_q <= Resend;
    end
    if (reg_write_i && reg_addr_i == Control && reg_wdata_i[0]) irq_enabled_q <= 1'b1;

    irq_o       <= irq_enabled_q && waiting;
    reg_rdata_o <= 32'd0;
    if (reg_addr_i == Data && waiting) reg_rdata_o <= {10'd0, count, 8'h80, oldest_byte};
    if (reg_addr_i == Control) reg_rdata_o <= {23'd0, irq_o, 7'd0, irq_enabled_q};

    if (!rst_ni) begin
      send_q        <= 1'b0;
      irq_enabled_q <= 1'b0;
    end
  end
endmodule
