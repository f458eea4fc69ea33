// The core's own registers, and whether they describe a job that it can run.
`include "qlearn_registers.svh"
`include "qlearn_lane.svh"

module qlearn_registers #(
  parameter int unsigned Slots = 32  // lanes that the core holds
) (
  input  logic                 clk_i,
  input  logic                 rst_ni,
  input  logic                 write_i,
  input  logic [11:0]          addr_i,
  input  logic [9:0]           wdata_i,
  output logic [31:0]          rdata_o,

  output logic                 valid_o,
  output logic [8:0]           lanes_o,
  output logic [1:0]           mode_o,
  output logic [4:0]           history_o,
  output logic [`QLEARN_RULES] rules_o,
  output logic [3:0]           actions_o,
  output logic [8:0]           start_state_o
);
  always_ff @(posedge clk_i) begin
    if (write_i) begin
      case (addr_i)
        `FAB_QLEARN_LANES:        lanes_o <= wdata_i[8:0];
        `FAB_QLEARN_MODE:         mode_o <= wdata_i[1:0];
        `FAB_QLEARN_HISTORY:      history_o <= wdata_i[4:0];
        `FAB_QLEARN_SKY:          rules_o[`QLEARN_SKY] <= wdata_i;
        `FAB_QLEARN_GROUND:       rules_o[`QLEARN_GROUND] <= wdata_i;
        `FAB_QLEARN_ROOM:         rules_o[`QLEARN_ROOM] <= wdata_i[8:0];
        `FAB_QLEARN_START_Y:      rules_o[`QLEARN_START_Y] <= wdata_i;
        `FAB_QLEARN_FLAP:         rules_o[`QLEARN_FLAP] <= wdata_i[7:0];
        `FAB_QLEARN_RISE_GRAVITY: rules_o[`QLEARN_RISE_GRAVITY] <= wdata_i[4:0];
        `FAB_QLEARN_FALL_GRAVITY: rules_o[`QLEARN_FALL_GRAVITY] <= wdata_i[4:0];
        `FAB_QLEARN_TOP_SPEED:    rules_o[`QLEARN_TOP_SPEED] <= wdata_i[6:0];
        `FAB_QLEARN_DRIFT:        rules_o[`QLEARN_DRIFT] <= wdata_i[4:0];
        `FAB_QLEARN_SPACING:      rules_o[`QLEARN_SPACING] <= wdata_i[8:0];
        `FAB_QLEARN_START_AHEAD:  rules_o[`QLEARN_START_AHEAD] <= wdata_i[8:0];
        `FAB_QLEARN_NEAR:         rules_o[`QLEARN_NEAR] <= wdata_i;
        `FAB_QLEARN_PASSED:       rules_o[`QLEARN_PASSED] <= wdata_i;
        `FAB_QLEARN_GAPS:         rules_o[`QLEARN_GAPS] <= wdata_i[8:0];
        `FAB_QLEARN_ACTIONS:      actions_o <= wdata_i[3:0];
        `FAB_QLEARN_START_STATE:  start_state_o <= wdata_i[8:0];
        default: ;
      endcase
    end
    if (!rst_ni) {lanes_o, mode_o, history_o, rules_o, actions_o, start_state_o} <= '0;

    valid_o <= mode_o == `FAB_QLEARN_MODE_FINITE ?
        lanes_o == 9'd1 && actions_o != 4'd0 && actions_o <= 4'd8 :
        mode_o < `FAB_QLEARN_MODE_FINITE && lanes_o != 9'd0 && lanes_o <= Slots[8:0];
  end

  always_comb begin
    rdata_o = 32'd0;
    case (addr_i)
      `FAB_QLEARN_SLOTS:        rdata_o = Slots;
      `FAB_QLEARN_LANES:        rdata_o[8:0] = lanes_o;
      `FAB_QLEARN_MODE:         rdata_o[1:0] = mode_o;
      `FAB_QLEARN_HISTORY:      rdata_o[4:0] = history_o;
      `FAB_QLEARN_SKY:          rdata_o[9:0] = rules_o[`QLEARN_SKY];
      `FAB_QLEARN_GROUND:       rdata_o[9:0] = rules_o[`QLEARN_GROUND];
      `FAB_QLEARN_ROOM:         rdata_o[8:0] = rules_o[`QLEARN_ROOM];
      `FAB_QLEARN_START_Y:      rdata_o[9:0] = rules_o[`QLEARN_START_Y];
      `FAB_QLEARN_FLAP:         rdata_o[7:0] = rules_o[`QLEARN_FLAP];
      `FAB_QLEARN_RISE_GRAVITY: rdata_o[4:0] = rules_o[`QLEARN_RISE_GRAVITY];
      `FAB_QLEARN_FALL_GRAVITY: rdata_o[4:0] = rules_o[`QLEARN_FALL_GRAVITY];
      `FAB_QLEARN_TOP_SPEED:    rdata_o[6:0] = rules_o[`QLEARN_TOP_SPEED];
      `FAB_QLEARN_DRIFT:        rdata_o[4:0] = rules_o[`QLEARN_DRIFT];
      `FAB_QLEARN_SPACING:      rdata_o[8:0] = rules_o[`QLEARN_SPACING];
      `FAB_QLEARN_START_AHEAD:  rdata_o[8:0] = rules_o[`QLEARN_START_AHEAD];
      `FAB_QLEARN_NEAR:         rdata_o[9:0] = rules_o[`QLEARN_NEAR];
      `FAB_QLEARN_PASSED:       rdata_o[9:0] = rules_o[`QLEARN_PASSED];
      `FAB_QLEARN_GAPS:         rdata_o[8:0] = rules_o[`QLEARN_GAPS];
      `FAB_QLEARN_ACTIONS:      rdata_o[3:0] = actions_o;
      `FAB_QLEARN_START_STATE:  rdata_o[8:0] = start_state_o;
      default: ;
    endcase
  end
endmodule
