// The beam of 640x480 at 60 Hz: 800 pixel times a line and 525 lines a frame. It moves a pixel on
// each clock with step_i, and the outputs describe the pixel that it stands on. It starts on the
// last visible line, so that the first vertical blank comes at once.
module vga_timing (
  input  logic clk_i,
  input  logic rst_ni,
  input  logic step_i,
  output logic visible_o,
  output logic odd_o,            // the second pixel of a pair
  output logic hsync_o,
  output logic vsync_o,
  output logic picture_end_o,    // the vertical blank comes next
  output logic picture_near_o    // five lines come before the next picture
);
  logic [9:0] x_q, y_q;
  logic       visible_x_q, visible_y_q, line_end_q;

  assign visible_o      = visible_x_q && visible_y_q;
  assign odd_o          = x_q[0];
  assign picture_end_o  = line_end_q && y_q == 10'd479;
  assign picture_near_o = line_end_q && y_q == 10'd519;

  always_ff @(posedge clk_i) begin
    if (step_i) begin
      x_q        <= line_end_q ? 10'd0 : x_q + 10'd1;
      line_end_q <= x_q == 10'd798;
      if (x_q == 10'd639) visible_x_q <= 1'b0;
      if (x_q == 10'd655) hsync_o <= 1'b1;
      if (x_q == 10'd751) hsync_o <= 1'b0;
      // The vertical pulse begins and ends with a horizontal one.
      if (x_q == 10'd655) vsync_o <= y_q == 10'd489 || y_q == 10'd490;
      if (line_end_q) begin
        visible_x_q <= 1'b1;
        y_q         <= y_q == 10'd524 ? 10'd0 : y_q + 10'd1;
        if (y_q == 10'd479) visible_y_q <= 1'b0;
        if (y_q == 10'd524) visible_y_q <= 1'b1;
      end
    end
    if (!rst_ni) begin
      x_q         <= 10'd0;
      y_q         <= 10'd479;
      visible_x_q <= 1'b1;
      visible_y_q <= 1'b1;
      line_end_q  <= 1'b0;
      hsync_o     <= 1'b0;
      vsync_o     <= 1'b0;
    end
  end
endmodule
