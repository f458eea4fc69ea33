# The Verilated test benches, bus/ and board/. Each is NAME_bench.sv with the C++ files beside it.
# board/ is built whole and without its job cores (console), behind the same class. The whole one is
# also linked as an rtl plug-in, so that real programs can run jobs through it.

TEST_PACKAGES += z3
RTL_BENCH := build/rtl/bench
bench_objects = $(patsubst tests/fabric/%.cpp,$(RTL_BENCH)/%.o,$(wildcard tests/fabric/$(1).cpp))

# Takes the model's name and flags.
define verilate_bench
@echo "  RTL   $(@D:build/rtl/%=%)"
@rm -rf $(@D)/src && mkdir -p $(@D)/src
@$(VERILATE) $(TOP_VERILATOR_FLAGS) --prefix V$(1) $(2) --Mdir $(@D)/src $<
$(call compile_verilated,)
endef

$(RTL_BENCH)/bus/model.o: tests/fabric/bus/bus_bench.sv $(wildcard fabric/bus/*.sv) \
    $(GENERATED)/job_registers.svh
	$(call verilate_bench,bus,)

$(RTL_BENCH)/board/model.o: tests/fabric/board/board_bench.sv $(TOP_SOURCES) $(GENERATED)/map_hash.svh
	$(call verilate_bench,board,-DFAB_BUILD_FULL \
	    $(foreach core,draw life qlearn,$(VERILATOR_FLAGS_$(core))))

$(RTL_BENCH)/console/model.o: tests/fabric/board/board_bench.sv $(TOP_SOURCES) \
    $(GENERATED)/map_hash.svh
	$(call verilate_bench,board,-DFAB_WITH_CONSOLE)

$(call bench_objects,*/*): $(RTL_BENCH)/%.o: tests/fabric/%.cpp \
    $$(wildcard tests/fabric/$$(*D)/*.hpp) userspace/sim/rtl/memory.hpp $$(@D)/model.o
	@echo "  CXX   $<"
	@$(CXX) $(RTL_HARNESS_FLAGS) -O1 -Wno-shadow -Itests -isystem $(@D)/src -c $< -o $@

RTL_SUITES := $(addprefix $(B)/tests/fabric/,bus/checks board/whole_suite board/console_suite)
board_objects = $(addprefix $(RTL_BENCH)/board/,$(addsuffix .o,board $(1)))

$(B)/tests/fabric/bus/checks: $(RTL_BENCH)/bus/model.o $(call bench_objects,bus/*)
$(B)/tests/fabric/board/whole_suite: \
    $(call board_objects,model whole_suite checks bus_checks video_checks audio_checks codec)
$(B)/tests/fabric/board/console_suite: $(RTL_BENCH)/console/model.o \
    $(call board_objects,console_suite checks ps2_checks panel_checks)
$(RTL_SUITES): $$(MEMORY_MODEL) $$(VERILATED_RUNTIME) $(call objects,tests/support/suite.c) $(LIBRARY)
	$(link) -lstdc++ $(shell $(PKG_CONFIG) --libs check)

$(LIBEXEC)/plugins/rtl-board.so: $(call board_objects,model board_port) $$(MEMORY_MODEL) \
    $$(VERILATED_RUNTIME)
	$(link_plugin)

.PHONY: test-benches
test-tools: test-benches
test-benches: $(RTL_SUITES) $(LIBEXEC)/plugins/rtl-board.so ## simulate the whole top level
