// The course of a job: fill the tables, shift the lanes in, wait for them all, shift them out, and
// unload the tables. Lane n is lane n / Engines of engine n % Engines. Lanes move through the chain
// in whole groups of Engines, and those past the job's last are given no steps and not stored.
`include "qlearn_registers.svh"

module qlearn_sequencer #(
  parameter int unsigned EngineBits = 3  // there are 2^n engines
) (
  input  logic                  clk_i,
  input  logic                  rst_ni,
  input  logic                  start_i,
  input  logic                  finite_i,      // the walker runs, and no table moves
  input  logic [EngineBits+1:0] last_lane_i,
  output logic                  done_o,

  input  logic [1:0]            turn_i,        // the lane that the engines have in stage 0
  input  logic                  busy_i,        // a lane ran within the last four clocks
  output logic                  shift_o,
  output logic                  set_off_o,     // a turn after the shift that completes a group
  output logic                  spare_o,       // the lane being loaded is past the last
  output logic [EngineBits-1:0] engine_o,      // of the lane being stored
  output logic [3:0]            beat_o,        // of its record
  output logic                  load_o,

  output logic                  moving_rows_o,
  output logic [EngineBits:0]   pair_o,        // the tables whose row is filled or unloaded
  output logic [8:0]            row_o,
  output logic                  fill_o,

  output logic                  read_o,
  output logic                  write_o,
  output logic [19:0]           offset_o,      // in the region
  output logic [6:0]            count_o,       // right from a clock before a request
  input  logic                  wait_i,
  input  logic                  valid_i
);
  localparam logic [3:0] Idle = 4'd0, Fill = 4'd1, Ask = 4'd2, Load = 4'd3, ShiftIn = 4'd4,
                         Run = 4'd5, ShiftOut = 4'd6, Store = 4'd7, Unload = 4'd8;
  localparam logic [8:0] LastRow = `FAB_QLEARN_TABLE_ROWS - 1;
  localparam logic [19:0] RecordsAt = `FAB_QLEARN_RECORDS_AT, TablesAt = `FAB_QLEARN_TABLES_AT;
  localparam int unsigned LastWord = `FAB_QLEARN_LANE_Y_OFFSET;
  localparam logic [3:0] LastLoadBeat = LastWord[4:1];
  localparam logic [3:0] StoreBeats = `FAB_QLEARN_LANE_KEEP / 2;
  localparam logic [3:0] FiniteStoreBeats = `FAB_QLEARN_LANE_HOLDING / 2;

  logic [3:0]            phase_q;
  logic [EngineBits+1:0] lane_q;
  logic [8:0]            bus_row_q;  // of the next request or beat
  logic [EngineBits:0]   bus_pair_q;
  logic                  asked_q;    // for every table
  logic [3:0]            primed_q;   // rows on their way from the engines to the bus
  logic                  past_last_q, completes_q;  // of the lane that is shifting in
  logic [3:0]            completed_q;
  logic                  asking_q;   // the second clock of Fill, Ask or Store, or a later one

  logic my_turn, last_beat, last_lane, last_of_group, last_bus_pair, bus_step, bus_wraps;

  assign last_beat     = beat_o == (finite_i ? FiniteStoreBeats - 4'd1 : StoreBeats - 4'd1);
  // A shift comes a clock after it is decided, and must find the lane in stage 3.
  assign my_turn       = (turn_i ^ 2'd2) == lane_q[EngineBits+:2];
  assign last_lane     = lane_q == last_lane_i;
  assign last_of_group = finite_i || &lane_q[EngineBits-1:0];
  assign last_bus_pair = bus_pair_q == last_lane_i[EngineBits+1:1];

  assign set_off_o     = completed_q[3];
  assign engine_o      = lane_q[EngineBits-1:0];
  assign moving_rows_o = phase_q == Fill || phase_q == Unload;
  assign fill_o        = phase_q == Fill && valid_i;
  assign load_o        = phase_q == Load && valid_i;
  assign read_o        = asking_q && ((phase_q == Fill && !asked_q) || phase_q == Ask);
  assign write_o       = (phase_q == Store && asking_q) || (phase_q == Unload && primed_q[3]);
  assign count_o       = moving_rows_o ? 7'd64 :
      {3'd0, phase_q == Ask ? LastLoadBeat + 4'd1 : finite_i ? FiniteStoreBeats : StoreBeats};
  assign offset_o      = moving_rows_o ?
      TablesAt | {{7 - EngineBits{1'b0}}, bus_pair_q, bus_row_q[8:6], 9'd0} :
      RecordsAt | {{11 - EngineBits{1'b0}}, lane_q, 7'd0};

  // While filling, bus_row_q counts bursts; while unloading, beats.
  assign bus_step  = moving_rows_o && (read_o || write_o) && !wait_i;
  assign bus_wraps = bus_row_q[8:6] == LastRow[8:6] && (phase_q == Fill || &bus_row_q[5:0]);

  always_ff @(posedge clk_i) begin
    {done_o, shift_o} <= 2'd0;
    completed_q <= {completed_q[2:0], shift_o && completes_q};
    completes_q <= phase_q == ShiftIn && last_of_group;
    past_last_q <= phase_q == ShiftIn && last_lane;
    asking_q    <= phase_q == Fill || phase_q == Ask || phase_q == Store;
    primed_q    <= {primed_q[2:0], phase_q == Unload};

    if (bus_step) begin
      bus_row_q <= bus_wraps ? 9'd0 : bus_row_q + (phase_q == Fill ? 9'd64 : 9'd1);
      if (bus_wraps) bus_pair_q <= bus_pair_q + 1'b1;
      if (bus_wraps && last_bus_pair) asked_q <= 1'b1;
    end
    if (fill_o || phase_q == Unload) row_o <= row_o == LastRow ? 9'd0 : row_o + 9'd1;

    case (phase_q)
      Idle: begin
        {lane_q, row_o, pair_o, bus_row_q, bus_pair_q, asked_q, spare_o} <= '0;
        if (start_i) phase_q <= finite_i ? Ask : Fill;
      end
      Fill: if (valid_i && row_o == LastRow) begin
        pair_o <= pair_o + 1'b1;
        if (pair_o == last_lane_i[EngineBits+1:1]) {phase_q, asking_q} <= {Ask, 1'b0};
      end
      Ask: begin
        beat_o <= 4'd0;
        if (read_o && !wait_i) phase_q <= Load;
        if (past_last_q) spare_o <= 1'b1;
      end
      Load: if (valid_i) begin
        beat_o <= beat_o + 4'd1;
        if (beat_o == LastLoadBeat) phase_q <= ShiftIn;
      end
      ShiftIn: if (my_turn) begin
        shift_o   <= 1'b1;
        lane_q    <= lane_q + 1'b1;
        beat_o    <= 4'd0;
        phase_q   <= last_of_group && (last_lane || spare_o) ? Run : Ask;
      end
      // Eight quiet clocks cover both a lane's setting off and its last write.
      Run: begin
        {lane_q, row_o, pair_o, bus_row_q, bus_pair_q} <= '0;
        beat_o <= busy_i ? 4'd0 : beat_o + 4'd1;
        if (beat_o[3]) phase_q <= ShiftOut;
      end
      ShiftOut: if (my_turn) begin
        shift_o <= 1'b1;
        beat_o  <= 4'd0;
        phase_q <= Store;
      end
      Store: if (write_o && !wait_i) begin
        beat_o <= beat_o + 4'd1;
        if (last_beat) begin
          lane_q  <= lane_q + 1'b1;
          done_o  <= finite_i;
          phase_q <= finite_i ? Idle : last_lane ? Unload : ShiftOut;
        end
      end
      // The rows on their way cannot wait, so after a refusal or a table's end they start again.
      default: if (write_o && (wait_i || bus_wraps)) begin
        primed_q <= 4'd0;
        row_o    <= wait_i ? bus_row_q : 9'd0;
        if (!wait_i) pair_o <= pair_o + 1'b1;
        if (!wait_i && last_bus_pair) {done_o, phase_q} <= {1'b1, Idle};
      end
    endcase
    if (!rst_ni) {phase_q, completes_q, completed_q} <= {Idle, 5'd0};
  end
endmodule
