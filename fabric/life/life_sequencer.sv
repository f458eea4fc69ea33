// Takes a job through its passes, and each pass through its strips. Between sweeps the datapath is
// held in reset while the plan settles. Passes go from buffer to buffer, and a pass of no
// generations copies a result that has ended up in the wrong one.
module life_sequencer #(
  parameter int unsigned Stages = 34
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        start_i,
  input  logic        refused_i,
  input  logic        target_i,
  input  logic [31:0] generations_i,
  output logic        done_o,

  output logic        planning_o,
  output logic [31:0] generations_left_o,
  output logic [8:0]  core_start_o,
  input  logic [9:0]  pass_generations_i,
  input  logic        in_place_i,
  input  logic        chained_i,
  input  logic        last_strip_i,
  input  logic [8:0]  core_words_i,

  output logic        sweep_rst_no,
  output logic        source_o,
  output logic        destination_o,
  output logic        another_pass_o,  // follows within this sweep
  input  logic        pass_ended_i,    // and the next has begun
  input  logic        sweep_ended_i,
  input  logic        reads_due_i
);
  localparam logic [2:0] Idle = 3'd0, Planning = 3'd1, Sweeping = 3'd2, Draining = 3'd3,
                         Deciding = 3'd4;
  localparam int unsigned TwoPasses = 2 * Stages;

  logic [2:0] state_q;
  logic [3:0] wait_q;
  logic       none_left_q, count_pass_q;

  assign planning_o = state_q == Planning;

  always_ff @(posedge clk_i) begin
    done_o         <= 1'b0;
    count_pass_q   <= pass_ended_i;
    wait_q         <= wait_q + 4'd1;
    none_left_q    <= generations_left_o == 32'd0;
    another_pass_o <= chained_i && (|generations_left_o[31:11] ||
                                    generations_left_o[10:0] >= TwoPasses[10:0]);
    if (count_pass_q) generations_left_o <= generations_left_o - {22'd0, pass_generations_i};

    case (state_q)
      Planning: begin
        destination_o <= in_place_i ? target_i : !source_o;
        if (&wait_q) begin
          state_q      <= refused_i ? Idle : Sweeping;
          done_o       <= refused_i;
          sweep_rst_no <= !refused_i;
        end
      end
      Sweeping: begin
        if (sweep_ended_i) begin
          state_q      <= Draining;
          sweep_rst_no <= 1'b0;
          count_pass_q <= last_strip_i;
          core_start_o <= last_strip_i ? 9'd0 : core_start_o + core_words_i;
          if (last_strip_i) source_o <= destination_o;
          wait_q <= 4'd12;
        end
      end
      Draining: if (&wait_q) state_q <= Deciding;
      Deciding: begin
        wait_q <= 4'd0;
        if (last_strip_i && none_left_q && source_o == target_i) begin
          state_q <= Idle;
          done_o  <= 1'b1;
        end else if (!reads_due_i) begin
          state_q <= Planning;
        end
      end
      default: begin
        wait_q             <= 4'd0;
        generations_left_o <= generations_i;
        core_start_o       <= 9'd0;
        source_o           <= !target_i;
        if (start_i) state_q <= Planning;
      end
    endcase

    if (!rst_ni) begin
      state_q      <= Idle;
      sweep_rst_no <= 1'b0;
      done_o       <= 1'b0;
    end
  end
endmodule
