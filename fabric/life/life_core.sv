// The Life accelerator. A world streams from memory through a pipeline of stages, a generation
// each, and back, so a cell crosses the memory port once for every Stages generations:
//
//   reader -> aligner -> input ring -> feeder -> pipeline -> gatherer -+-> trimmer -> output ring
//                                                                soup -+      |            |
//                                                                           census       writer
//
// Only two rows a stage are ever on the chip. A world wider than they can be goes in strips.
`include "life_config.svh"
`include "life_registers.svh"

module life_core #(
  parameter int unsigned MemBits   = 64,  // the only width that it takes
  parameter int unsigned Lanes     = `LIFE_LANES,
  parameter int unsigned Stages    = `LIFE_STAGES,
  parameter int unsigned Rows      = `LIFE_ROWS,
  parameter int unsigned FixedRule = `LIFE_FIXED_RULE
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
  localparam int unsigned HaloWords = (Stages + 63) / 64;
  // The pipeline cannot stall, so the output ring keeps room for all that may be in it.
  localparam int unsigned StageClocks = FixedRule == `LIFE_CONWAY ? 3 : 5;
  localparam int unsigned UnderWay    = (Stages * StageClocks + 64) * Lanes / 64 + 32;
  localparam int unsigned RingBits    = $clog2(UnderWay + 256);
  localparam int unsigned RingLimit   = 2 ** RingBits - UnderWay;

  logic        core_rst_n, start, done, drain, drained, fault;
  logic [31:0] core_rdata, generations, seed;
  logic [7:0]  status;
  logic        soup, target, wrap, two_species;
  logic [14:0] width, height;
  logic [35:0] tables;
  logic [1:0]  squirrel_need;
  logic [16:0] density;
  logic [28:0] population, trees, squirrels;

  job_control #(.CoreId(`FAB_LIFE_CORE_ID)) u_job (
    .clk_i, .rst_ni, .map_hash_i, .reg_write_i, .reg_addr_i, .reg_wdata_i, .reg_rdata_o, .irq_o,
    .busy_o, .core_rdata_i(core_rdata), .core_rst_no(core_rst_n), .start_o(start), .done_i(done),
    .status_i(status), .drain_o(drain), .drained_i(drained), .fault_i(fault)
  );

  life_registers #(.Stages(Stages), .FixedRule(FixedRule)) u_registers (
    .clk_i, .rst_ni, .reg_write_i, .reg_addr_i, .reg_wdata_i, .reg_rdata_o(core_rdata),
    .soup_o(soup), .target_o(target), .wrap_o(wrap), .width_o(width), .height_o(height),
    .two_species_o(two_species), .tables_o(tables), .squirrel_need_o(squirrel_need),
    .generations_o(generations), .seed_o(seed), .density_o(density), .status_o(status),
    .population_i(population), .trees_i(trees), .squirrels_i(squirrels)
  );

  // Control

  logic        planning, sweep_rst_n, source, destination, another_pass, pass_ended;
  logic        sweep_ended_q, reads_due_q;
  logic [31:0] generations_left;
  logic [9:0]  pass_generations;
  logic        in_place, chained, last_strip, wraps_left, wraps_right, dead_right;
  logic [2:0]  band_lines, band_rows;
  logic [8:0]  row_words, stride, core_start, core_words, left_words, line_words;
  logic [8:0]  body_start, body_words;
  logic [15:0] first_row, first_result, last_band, restart_row;

  life_sequencer #(.Stages(Stages)) u_sequencer (
    .clk_i, .rst_ni(core_rst_n), .start_i(start), .refused_i(status != 8'd0), .target_i(target),
    .generations_i(generations), .done_o(done), .planning_o(planning),
    .generations_left_o(generations_left), .core_start_o(core_start),
    .pass_generations_i(pass_generations), .in_place_i(in_place), .chained_i(chained),
    .last_strip_i(last_strip), .core_words_i(core_words), .sweep_rst_no(sweep_rst_n),
    .source_o(source), .destination_o(destination), .another_pass_o(another_pass),
    .pass_ended_i(pass_ended), .sweep_ended_i(sweep_ended_q), .reads_due_i(reads_due_q)
  );

  life_plan #(.Lanes(Lanes), .Stages(Stages), .Rows(Rows), .HaloWords(HaloWords)) u_plan (
    .clk_i, .enable_i(planning), .width_i(width), .height_i(height), .wrap_i(wrap), .soup_i(soup),
    .two_species_i(two_species), .generations_left_i(generations_left), .core_start_i(core_start),
    .generations_o(pass_generations), .in_place_o(in_place), .chained_o(chained),
    .row_words_o(row_words), .stride_o(stride), .band_lines_o(band_lines), .band_rows_o(band_rows),
    .last_strip_o(last_strip), .core_words_o(core_words), .left_words_o(left_words),
    .line_words_o(line_words), .body_start_o(body_start), .body_words_o(body_words),
    .wraps_left_o(wraps_left), .wraps_right_o(wraps_right), .dead_right_o(dead_right),
    .first_row_o(first_row), .first_result_o(first_result), .last_band_o(last_band),
    .restart_row_o(restart_row)
  );

  // From memory to the pipeline

  logic        step_rst_n, room_q;
  logic        read, read_accepted, read_valid;
  logic [27:0] read_address;
  logic [6:0]  read_count;
  logic [15:0] rows_written;
  logic [9:0]  words_ready, words_taken;
  logic        aligned, fetch;
  logic [8:0]  aligned_address;
  logic [63:0] aligned_word, fetched_word;

  assign step_rst_n = sweep_rst_n && !soup;

  life_reader #(.Rows(Rows), .HaloWords(HaloWords)) u_reader (
    .clk_i, .rst_ni(step_rst_n), .source_i(source), .destination_i(destination), .height_i(height),
    .wrap_i(wrap), .chained_i(chained), .row_words_i(row_words), .stride_i(stride),
    .band_lines_i(band_lines), .line_words_i(line_words), .body_start_i(body_start),
    .body_words_i(body_words), .wraps_left_i(wraps_left), .wraps_right_i(wraps_right),
    .first_row_i(first_row), .restart_row_i(restart_row), .words_taken_i(words_taken),
    .rows_written_i(rows_written), .read_o(read), .address_o(read_address),
    .burstcount_o(read_count), .accepted_i(read_accepted)
  );

  life_aligner #(.HaloWords(HaloWords)) u_aligner (
    .clk_i, .rst_ni(step_rst_n), .tail_bits_i(width[5:0]), .band_lines_i(band_lines),
    .body_words_i(body_words), .wraps_left_i(wraps_left), .wraps_right_i(wraps_right),
    .valid_i(read_valid), .word_i(mem_readdata_i), .write_o(aligned), .address_o(aligned_address),
    .word_o(aligned_word), .words_ready_o(words_ready)
  );

  life_ram #(.Width(64), .AddressBits(9)) u_input_ring (
    .clk_i, .write_i(aligned), .write_address_i(aligned_address), .write_data_i(aligned_word),
    .read_i(fetch), .read_address_i(words_taken[8:0]), .read_data_o(fetched_word)
  );

  logic                  fed, fed_last, fed_edge, advanced;
  logic [Rows-1:0]       fed_beyond;
  logic [Lanes-1:0]      fed_cells, advanced_cells;
  logic [Lanes/Rows-1:0] edge_mask;

  life_feeder #(.Lanes(Lanes), .Rows(Rows)) u_feeder (
    .clk_i, .rst_ni(step_rst_n), .two_species_i(two_species), .tail_bits_i(width[5:0]),
    .height_i(height), .wrap_i(wrap), .line_words_i(line_words), .dead_right_i(dead_right),
    .first_row_i(first_row), .restart_row_i(restart_row), .room_i(room_q),
    .words_ready_i(words_ready), .words_taken_o(words_taken), .read_o(fetch), .word_i(fetched_word),
    .edge_mask_o(edge_mask), .valid_o(fed), .last_o(fed_last), .edge_o(fed_edge),
    .beyond_o(fed_beyond), .cells_o(fed_cells)
  );

  life_pipeline #(.Lanes(Lanes), .Stages(Stages), .Rows(Rows), .FixedRule(FixedRule)) u_pipeline (
    .clk_i, .rst_ni(sweep_rst_n), .generations_i(pass_generations), .two_species_i(two_species),
    .tables_i(tables), .squirrel_need_i(squirrel_need), .edge_mask_i(edge_mask), .valid_i(fed),
    .last_i(fed_last), .edge_i(fed_edge), .beyond_i(fed_beyond), .cells_i(fed_cells),
    .valid_o(advanced), .cells_o(advanced_cells)
  );

  // From the pipeline to memory

  logic              gathered, seeded, trimmed, second_line, world_begins, finished;
  logic [63:0]       gathered_word, seeded_word, trimmed_word, write_word;
  logic [RingBits:0] words_kept_q, words_freed, words_held_q;
  logic              write, final_beat, write_accepted, unload;
  logic [RingBits-1:0] unload_address;
  logic [27:0]       write_address;
  logic [5:0]        write_count;
  logic [1:0]        finished_q;

  life_gatherer #(.Lanes(Lanes), .Rows(Rows)) u_gatherer (
    .clk_i, .rst_ni(sweep_rst_n), .two_species_i(two_species), .valid_i(advanced),
    .cells_i(advanced_cells), .valid_o(gathered), .word_o(gathered_word)
  );

  life_soup u_soup (
    .clk_i, .rst_ni(sweep_rst_n), .seed_i(seed), .density_i(density), .room_i(room_q && soup),
    .valid_o(seeded), .word_o(seeded_word)
  );

  life_trimmer u_trimmer (
    .clk_i, .rst_ni(sweep_rst_n), .tail_bits_i(width[5:0]), .height_i(height),
    .band_lines_i(band_lines), .band_rows_i(band_rows), .first_strip_i(core_start == 9'd0),
    .last_strip_i(last_strip), .core_words_i(core_words), .left_words_i(left_words),
    .line_words_i(line_words), .first_result_i(first_result), .last_band_i(last_band),
    .another_pass_i(another_pass), .pass_ended_o(pass_ended), .finished_o(finished),
    .valid_i(gathered || seeded), .word_i(soup ? seeded_word : gathered_word), .valid_o(trimmed),
    .word_o(trimmed_word), .second_line_o(second_line), .world_begins_o(world_begins)
  );

  life_census u_census (
    .clk_i, .clear_i(start || !rst_ni), .valid_i(trimmed), .restart_i(world_begins),
    .two_species_i(two_species), .second_line_i(second_line), .word_i(trimmed_word),
    .population_o(population), .trees_o(trees), .squirrels_o(squirrels)
  );

  life_ram #(.Width(64), .AddressBits(RingBits)) u_output_ring (
    .clk_i, .write_i(trimmed), .write_address_i(words_kept_q[RingBits-1:0]),
    .write_data_i(trimmed_word), .read_i(unload), .read_address_i(unload_address),
    .read_data_o(write_word)
  );

  life_writer #(.RingBits(RingBits)) u_writer (
    .clk_i, .rst_ni(sweep_rst_n), .destination_i(destination), .two_species_i(two_species),
    .height_i(height), .stride_i(stride), .band_lines_i(band_lines), .band_rows_i(band_rows),
    .core_start_i(core_start), .core_words_i(core_words), .last_band_i(last_band),
    .rows_written_o(rows_written), .words_held_i(words_held_q), .words_freed_o(words_freed),
    .ring_read_o(unload), .ring_address_o(unload_address), .write_o(write),
    .final_beat_o(final_beat),
    .address_o(write_address), .burstcount_o(write_count), .accepted_i(write_accepted)
  );

  always_ff @(posedge clk_i) begin
    if (trimmed) words_kept_q <= words_kept_q + {{RingBits{1'b0}}, 1'b1};
    words_held_q  <= words_kept_q - words_freed;
    room_q        <= words_held_q < RingLimit[RingBits:0];
    finished_q    <= {finished_q[0], finished};
    sweep_ended_q <= finished_q[1] && words_held_q == {(RingBits + 1){1'b0}};
    if (!sweep_rst_n) begin
      words_kept_q  <= {(RingBits + 1){1'b0}};
      finished_q    <= 2'd0;
      sweep_ended_q <= 1'b0;
    end
  end

  // The memory port. A read takes one clock of it, so it goes between any two writes.

  logic       waitrequest, reading_q;
  logic [6:0] just_asked_q;
  logic       just_read_q;
  logic [9:0] words_due_q;

  assign read_accepted  = reading_q && !waitrequest;
  assign write_accepted = !reading_q && !waitrequest;

  always_ff @(posedge clk_i) begin
    if (!waitrequest) reading_q <= read && !reading_q && (!write || final_beat);
    if (!sweep_rst_n) reading_q <= 1'b0;
  end

  burst_guard #(.MemBits(MemBits)) u_guard (
    .clk_i, .rst_ni, .drain_i(drain), .drained_o(drained), .fault_o(fault), .read_i(reading_q),
    .write_i(write && !reading_q), .address_i(reading_q ? read_address : write_address),
    .burstcount_i(reading_q ? {1'b0, read_count} : {2'd0, write_count}), .writedata_i(write_word),
    .byteenable_i({(MemBits / 8){1'b1}}), .waitrequest_o(waitrequest), .readdatavalid_o(read_valid),
    .mem_read_o, .mem_write_o, .mem_address_o, .mem_burstcount_o, .mem_writedata_o,
    .mem_byteenable_o, .mem_waitrequest_i, .mem_readdatavalid_i
  );

  // The reader runs ahead, and the next sweep must not take its leftovers for its own.
  always_ff @(posedge clk_i) begin
    just_asked_q <= read_accepted ? read_count : 7'd0;
    just_read_q  <= read_valid;
    words_due_q  <= words_due_q + {3'd0, just_asked_q} - {9'd0, just_read_q};
    reads_due_q  <= words_due_q != 10'd0;
    if (!core_rst_n || start) words_due_q <= 10'd0;
  end
endmodule
