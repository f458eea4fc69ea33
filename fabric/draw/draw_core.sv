// The draw engine: it runs a command list, composing the picture in strips on the chip.
//
//   list reader -> decoder -> queue of tasks -------------> stepper -> compositor -> writer
//                          -> fetcher -> queue of sources ->
//
// The fetcher runs ahead of the stepper, which hides the memory's latency. Between jobs all of it
// is held in reset. docs/draw-engine.md has the commands.
`include "draw_types.svh"

module draw_core #(
  parameter int unsigned MemBits = 128  // no other width works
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
  logic [31:0] own_rdata;
  logic        core_rst_n, start, done, drain, drained, bad_burst;
  logic [7:0]  status;

  job_control #(.CoreId(`FAB_DRAW_CORE_ID)) u_job (
    .clk_i, .rst_ni, .map_hash_i, .reg_write_i, .reg_addr_i, .reg_wdata_i, .reg_rdata_o, .irq_o,
    .busy_o, .core_rdata_i(own_rdata), .core_rst_no(core_rst_n), .start_o(start), .done_i(done),
    .status_i(status), .drain_o(drain), .drained_i(drained), .fault_i(bad_burst)
  );

  logic        running, source_fault, list_done;
  logic [2:0]  list_status;
  logic [23:0] list, target, background;
  logic [24:0] list_beats;

  draw_setup u_setup (
    .clk_i, .rst_ni, .reg_write_i, .reg_addr_i, .reg_wdata_i, .reg_rdata_o(own_rdata),
    .core_rst_ni(core_rst_n), .start_i(start), .done_o(done), .status_o(status),
    .running_o(running), .list_o(list), .list_beats_o(list_beats), .target_o(target),
    .background_o(background), .source_fault_i(source_fault), .list_done_i(list_done),
    .list_status_i(list_status)
  );

  logic         list_request, list_granted, list_expecting, list_arrived;
  logic         list_valid, list_pop, list_ended;
  logic [23:0]  list_address;
  logic [6:0]   list_count;
  logic [127:0] list_beat;

  draw_list_reader u_list_reader (
    .clk_i, .rst_ni(running), .list_i(list), .list_beats_i(list_beats), .request_o(list_request),
    .address_o(list_address), .count_o(list_count), .granted_i(list_granted),
    .expecting_o(list_expecting), .arrived_i(list_arrived), .data_i(mem_readdata_i),
    .valid_o(list_valid), .beat_o(list_beat), .pop_i(list_pop), .ended_o(list_ended)
  );

  logic        decoded, dispatch, fetching;
  logic [25:0] source;
  logic [15:0] stride;
  logic [8:0]  last_beat;
  logic [3:0]  runs;
  logic [6:0]  scale;
  logic [5:0]  phase;
  logic [4:0]  task_count;
  logic        task_valid, task_pop;
  logic [`DRAW_TASK_BITS-1:0] decoded_task, next_task;

  draw_decoder u_decoder (
    .clk_i, .rst_ni(running), .list_valid_i(list_valid), .list_beat_i(list_beat),
    .list_pop_o(list_pop), .list_ended_i(list_ended), .valid_o(decoded), .taken_i(dispatch),
    .task_o(decoded_task), .source_o(source), .stride_o(stride), .last_beat_o(last_beat),
    .runs_o(runs), .scale_o(scale), .phase_o(phase), .status_o(list_status)
  );

  assign dispatch = decoded && !fetching && task_count != 5'd16;

  fifo #(.Width(`DRAW_TASK_BITS), .DepthBits(4)) u_tasks (
    .clk_i, .rst_ni(running), .push_i(dispatch), .data_i(decoded_task), .valid_o(task_valid),
    .data_o(next_task), .pop_i(task_pop), .count_o(task_count)
  );

  logic         source_request, source_granted, source_arrived, source_valid, source_pop;
  logic [23:0]  source_address;
  logic [5:0]   source_count;
  logic [127:0] source_beat;
  logic [8:0]   unused_source_count;

  draw_fetcher u_fetcher (
    .clk_i, .rst_ni(running), .start_i(dispatch), .busy_o(fetching), .source_i(source),
    .stride_i(stride), .last_beat_i(last_beat), .runs_i(runs), .scale_i(scale), .phase_i(phase),
    .request_o(source_request), .address_o(source_address), .count_o(source_count),
    .granted_i(source_granted), .fault_o(source_fault)
  );

  fifo #(.Width(128), .DepthBits(8)) u_sources (
    .clk_i, .rst_ni(running), .push_i(source_arrived), .data_i(mem_readdata_i),
    .valid_o(source_valid), .data_o(source_beat), .pop_i(source_pop), .count_o(unused_source_count)
  );

  logic         strips_ready, writer_idle, flush, chunk_valid, mirrored, loading;
  logic [127:0] chunk_beat;
  logic [6:0]   chunk_bit, bank;
  logic [12:0]  place, left, right;
  logic [3:0]   width;
  logic [3:1]   format;
  logic [2:0]   depth, repeats;
  logic [8:0]   gain;
  logic [31:0]  colour;

  draw_stepper u_stepper (
    .clk_i, .rst_ni(running), .task_valid_i(task_valid && strips_ready), .task_i(next_task),
    .task_pop_o(task_pop), .source_valid_i(source_valid), .source_i(source_beat),
    .source_pop_o(source_pop), .writer_idle_i(writer_idle), .flush_o(flush), .end_o(list_done),
    .valid_o(chunk_valid), .beat_o(chunk_beat), .bit_o(chunk_bit), .place_o(place), .left_o(left),
    .right_o(right), .width_o(width), .mirrored_o(mirrored), .loading_o(loading),
    .format_o(format), .depth_o(depth), .repeats_o(repeats), .bank_o(bank), .gain_o(gain),
    .colour_o(colour)
  );

  logic         drawn_strip, strip_read, upper, strip_request, strip_taken;
  logic [9:0]   read_word, clear_word;
  logic [1:0]   clear;
  logic [23:0]  strip_address;
  logic [127:0] pixels;

  draw_compositor u_compositor (
    .clk_i, .valid_i(chunk_valid), .beat_i(chunk_beat), .bit_i(chunk_bit), .place_i(place),
    .left_i(left), .right_i(right), .width_i(width), .mirrored_i(mirrored), .loading_i(loading),
    .format_i(format), .depth_i(depth), .repeats_i(repeats), .bank_i(bank), .gain_i(gain),
    .colour_i(colour), .drawn_strip_i(drawn_strip), .read_i(strip_read), .read_word_i(read_word),
    .upper_i(upper), .pixels_o(pixels), .clear_i(clear), .clear_word_i(clear_word),
    .background_i(background)
  );

  draw_writer u_writer (
    .clk_i, .rst_ni(running), .target_i(target), .ready_o(strips_ready), .idle_o(writer_idle),
    .flush_i(flush), .drawn_strip_o(drawn_strip), .read_o(strip_read), .read_word_o(read_word),
    .upper_o(upper), .clear_o(clear), .clear_word_o(clear_word), .request_o(strip_request),
    .address_o(strip_address), .taken_i(strip_taken)
  );

  logic        read, write, waitrequest, readdatavalid;
  logic [27:0] address;
  logic [7:0]  burstcount;

  draw_port u_port (
    .clk_i, .rst_ni(running), .list_request_i(list_request), .list_address_i(list_address),
    .list_count_i(list_count), .list_granted_o(list_granted), .list_expecting_i(list_expecting),
    .list_arrived_o(list_arrived), .source_hungry_i(source_request || fetching || dispatch),
    .source_request_i(source_request && !source_fault), .source_address_i(source_address),
    .source_count_i(source_count), .source_granted_o(source_granted),
    .source_arrived_o(source_arrived), .source_used_i(source_pop), .strip_request_i(strip_request),
    .strip_address_i(strip_address), .strip_taken_o(strip_taken), .read_o(read), .write_o(write),
    .address_o(address), .burstcount_o(burstcount), .waitrequest_i(waitrequest),
    .readdatavalid_i(readdatavalid)
  );

  burst_guard #(.MemBits(MemBits)) u_guard (
    .clk_i, .rst_ni, .drain_i(drain), .drained_o(drained), .fault_o(bad_burst), .read_i(read),
    .write_i(write), .address_i(address), .burstcount_i(burstcount), .writedata_i(pixels),
    .byteenable_i({(MemBits / 8) {1'b1}}), .waitrequest_o(waitrequest),
    .readdatavalid_o(readdatavalid), .mem_read_o, .mem_write_o, .mem_address_o, .mem_burstcount_o,
    .mem_writedata_o, .mem_byteenable_o, .mem_waitrequest_i, .mem_readdatavalid_i
  );
endmodule
