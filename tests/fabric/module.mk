# The Verilated test benches, bus/ and board/. Each is NAME_bench.sv with the C++ files beside it.
# board/ is also linked as an rtl plug-in, so that real programs can run jobs through the top level.

TEST_PACKAGES += z3
RTL_BENCHES := bus board
RTL_BENCH := build/rtl/bench
bench_objects = $(patsubst tests/fabric/%.cpp,$(RTL_BENCH)/%.o,$(wildcard tests/fabric/$(1)/*.cpp))
RTL_BENCH_RUNTIME = $(MEMORY_MODEL) $(VERILATED_RUNTIME)

$(RTL_BENCH)/bus/model.o: $(wildcard fabric/bus/*.sv) $(GENERATED)/job_registers.svh
$(RTL_BENCH)/board/model.o: $(TOP_SOURCES) $(GENERATED)/map_hash.svh
$(RTL_BENCHES:%=$(RTL_BENCH)/%/model.o): $(RTL_BENCH)/%/model.o: tests/fabric/%/$$*_bench.sv
	@echo "  RTL   bench/$*"
	@rm -rf $(@D)/src && mkdir -p $(@D)/src
	@$(VERILATE) $(call board_verilator_flags,full) --prefix V$* --Mdir $(@D)/src \
	    $(foreach core,draw life qlearn,$(VERILATOR_FLAGS_$(core))) $<
	$(call compile_verilated,)

$(foreach bench,$(RTL_BENCHES),$(call bench_objects,$(bench))): $(RTL_BENCH)/%.o: tests/fabric/%.cpp \
    $$(wildcard tests/fabric/$$(*D)/*.hpp) userspace/sim/rtl/memory.hpp $$(@D)/model.o
	@echo "  CXX   $<"
	@$(CXX) $(RTL_HARNESS_FLAGS) -O1 -Wno-shadow -Itests -isystem $(@D)/src -c $< -o $@

$(RTL_BENCHES:%=$(B)/tests/fabric/%/checks): $(B)/tests/fabric/%/checks: $(RTL_BENCH)/%/model.o \
    $$(filter-out $(RTL_BENCH)/board/board_port.o,$$(call bench_objects,$$*)) $$(RTL_BENCH_RUNTIME) \
    $(call objects,tests/support/suite.c) $(LIBRARY)
	$(link) -lstdc++ $(shell $(PKG_CONFIG) --libs check)

$(LIBEXEC)/plugins/rtl-board.so: $(addprefix $(RTL_BENCH)/board/,board_port.o board.o model.o) \
    $$(RTL_BENCH_RUNTIME)
	$(link_plugin)

.PHONY: test-benches
test-tools: test-benches
test-benches: $(RTL_BENCHES:%=$(B)/tests/fabric/%/checks) $(LIBEXEC)/plugins/rtl-board.so ## build the top level's simulation (FABRICADE_RTL=board)
