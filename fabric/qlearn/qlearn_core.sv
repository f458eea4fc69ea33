// The Q-learning core: lanes that each play Flappy and learn a table of their own, and one lane for
// a finite world. The world, the choice of action and the update are all here; memory is touched
// only at the two ends of a Flappy job. docs/qlearn.md describes the whole.
`include "qlearn_registers.svh"
`include "qlearn_config.svh"
`include "qlearn_lane.svh"

module qlearn_core #(
  parameter int unsigned MemBits = 64  // the only width that it supports
) (
  input  logic                 clk_i,
  input  logic                 rst_ni,
  input  logic [31:0]          map_hash_i,

  input  logic                 reg_write_i,
  input  logic [11:0]          reg_addr_i,
  input  logic [31:0]          reg_wdata_i,
  output logic [31:0]          reg_rdata_o,
  output logic                 irq_o,
  output logic                 busy_o,

  output logic                 mem_read_o,
  output logic                 mem_write_o,
  output logic [27:0]          mem_address_o,
  output logic [7:0]           mem_burstcount_o,
  output logic [MemBits-1:0]   mem_writedata_o,
  output logic [MemBits/8-1:0] mem_byteenable_o,
  input  logic                 mem_waitrequest_i,
  input  logic [MemBits-1:0]   mem_readdata_i,
  input  logic                 mem_readdatavalid_i
);
  localparam int unsigned EngineBits = `QLEARN_ENGINE_BITS;
  localparam logic [31:0] Region = `FAB_QLEARN_REGION_OFFSET;
  localparam logic [19:0] WorldAt = `FAB_QLEARN_WORLD_AT;
  localparam logic [7:0]  BadJob = `FAB_QLEARN_BAD_JOB;

  logic [31:0]          rdata;
  logic [`QLEARN_RULES] rules;
  logic [8:0]           start_state;
  logic [4:0]           history;
  logic [3:0]           actions;
  logic [1:0]           mode;
  logic                 valid, rst_n, start, done, drain, drained, fault;

  // The bits above those that count the slots matter only to `valid`.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [8:0] lanes;
  /* verilator lint_on UNUSEDSIGNAL */

  qlearn_registers #(.Slots(4 << EngineBits)) u_registers (
    .clk_i, .rst_ni, .write_i(reg_write_i), .addr_i(reg_addr_i), .wdata_i(reg_wdata_i[9:0]),
    .rdata_o(rdata), .valid_o(valid), .lanes_o(lanes), .mode_o(mode), .history_o(history),
    .rules_o(rules), .actions_o(actions), .start_state_o(start_state)
  );

  logic [EngineBits+1:0] last_lane_q;
  logic [63:0]           read_data_q;
  logic                  refused_q, finite_q, replay_q, read_valid, read_valid_q;

  always_ff @(posedge clk_i) begin
    refused_q    <= start && !valid;
    finite_q     <= mode == `FAB_QLEARN_MODE_FINITE;
    replay_q     <= mode == `FAB_QLEARN_MODE_REPLAY;
    last_lane_q  <= lanes[EngineBits+1:0] - 1'b1;
    read_valid_q <= read_valid;
    read_data_q  <= mem_readdata_i;
  end

  job_control #(.CoreId(`FAB_QLEARN_CORE_ID)) u_job (
    .clk_i, .rst_ni, .map_hash_i, .reg_write_i, .reg_addr_i, .reg_wdata_i, .reg_rdata_o, .irq_o,
    .busy_o, .core_rdata_i(rdata), .core_rst_no(rst_n), .start_o(start), .done_i(done || refused_q),
    .status_i(refused_q ? BadJob : 8'd0),
    .drain_o(drain), .drained_i(drained), .fault_i(fault)
  );

  logic [EngineBits-1:0] engine;
  logic [EngineBits:0]   pair;
  logic [19:0]           offset;
  logic [8:0]            row;
  logic [6:0]            count;
  logic [3:0]            beat;
  logic [1:0]            turn;
  logic                  flying, walking, shift, set_off, spare, load, moving_rows, fill;
  logic                  read, write, refuse;

  qlearn_sequencer #(.EngineBits(EngineBits)) u_sequencer (
    .clk_i, .rst_ni(rst_n), .start_i(start && valid), .finite_i(finite_q),
    .last_lane_i(last_lane_q), .done_o(done), .turn_i(turn), .busy_i(flying || walking),
    .shift_o(shift), .set_off_o(set_off), .spare_o(spare), .engine_o(engine), .beat_o(beat),
    .load_o(load), .moving_rows_o(moving_rows), .pair_o(pair), .row_o(row), .fill_o(fill),
    .read_o(read), .write_o(write), .offset_o(offset), .count_o(count), .wait_i(refuse),
    .valid_i(read_valid_q)
  );

  logic [`QLEARN_STATE]    loaded, entering, leaving, stored_q;
  logic [`QLEARN_SETTINGS] settings;
  logic [`QLEARN_TALLY]    flappy_tally, finite_tally, tally_q;
  logic [63:0]             record_data, table_data;

  qlearn_record u_record (
    .clk_i, .beat_i(beat), .load_i(load), .data_i(read_data_q), .state_o(loaded),
    .settings_o(settings), .state_i(stored_q), .tally_i(tally_q), .data_o(record_data)
  );

  always_comb begin
    entering = loaded;
    if (spare) entering[`QLEARN_STEPS_LEFT] = 16'd0;
  end

  qlearn_array #(.EngineBits(EngineBits)) u_array (
    .clk_i, .rst_ni(rst_n), .rules_i(rules), .replay_i(replay_q), .history_i(history),
    .turn_o(turn), .busy_o(flying), .shift_i(shift), .start_i(set_off && !finite_q),
    .state_i(entering), .settings_i(settings), .state_o(leaving), .engine_i(engine),
    .tally_o(flappy_tally), .moving_rows_i(moving_rows), .pair_i(pair), .row_i(row), .fill_i(fill),
    .values_i(read_data_q), .values_o(table_data)
  );

  logic [31:0] finite_random;
  logic [15:0] finite_left, finite_value;
  logic [11:0] finite_word;
  logic [8:0]  finite_state;
  logic        finite_read, finite_write, updating;

  // A state needs one bit fewer than an entry.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [9:0] loaded_state;
  /* verilator lint_on UNUSEDSIGNAL */
  assign loaded_state = loaded[`QLEARN_HELD];

  qlearn_walker u_walker (
    .clk_i, .rst_ni(rst_n), .actions_i(actions), .start_state_i(start_state),
    .start_i(set_off && finite_q), .busy_o(walking),
    .keep_i(settings[`QLEARN_KEEP]), .look_i(settings[`QLEARN_LOOK]),
    .epsilon_i(settings[`QLEARN_EPSILON]), .one_episode_i(settings[`QLEARN_ONE_EPISODE]),
    .random_i(loaded[`QLEARN_RANDOM]), .left_i(loaded[`QLEARN_STEPS_LEFT]),
    .state_i(loaded_state[8:0]), .random_o(finite_random), .left_o(finite_left),
    .state_o(finite_state), .tally_o(finite_tally), .read_o(finite_read), .write_o(finite_write),
    .updating_o(updating),
    .word_o(finite_word), .value_o(finite_value), .wait_i(refuse), .valid_i(read_valid_q),
    .value_i(read_data_q[15:0]), .next_i(read_data_q[24:16]), .ends_i(read_data_q[25]),
    .gain_i(read_data_q[51:32])
  );

  always_ff @(posedge clk_i) begin
    if (shift) begin
      stored_q <= leaving;
      tally_q  <= finite_q ? finite_tally : flappy_tally;
      if (finite_q) begin
        stored_q[`QLEARN_RANDOM]     <= finite_random;
        stored_q[`QLEARN_STEPS_LEFT] <= finite_left;
        stored_q[`QLEARN_HELD]       <= {1'b0, finite_state};
      end
    end
  end

  logic [63:0] write_data;
  logic [6:0]  count_q;
  logic        walking_q;

  always_ff @(posedge clk_i) begin
    walking_q <= walking;
    count_q   <= !walking ? count : updating ? 7'd1 : {3'd0, actions};
  end

  always_comb begin
    write_data = moving_rows ? table_data : record_data;
    if (walking_q) write_data[15:0] = finite_value;
  end

  burst_guard #(.MemBits(MemBits)) u_guard (
    .clk_i, .rst_ni, .drain_i(drain), .drained_o(drained), .fault_o(fault),
    .read_i(read || finite_read), .write_i(write || finite_write),
    .address_i({Region[27:20], walking_q ? WorldAt | {5'd0, finite_word, 3'd0} : offset}),
    .burstcount_i({1'b0, count_q}),
    .writedata_i(write_data), .byteenable_i(walking_q ? 8'h03 : 8'hFF),
    .waitrequest_o(refuse), .readdatavalid_o(read_valid),
    .mem_read_o, .mem_write_o, .mem_address_o, .mem_burstcount_o, .mem_writedata_o,
    .mem_byteenable_o, .mem_waitrequest_i, .mem_readdatavalid_i
  );
endmodule
