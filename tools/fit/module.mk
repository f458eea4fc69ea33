# `make fit`: does the build fit the part, and should it reach 100 MHz? docs/fabric.md has the method.

FIT_PACKAGES := tcl yosys
FIT := build/fit
TEST_PACKAGES += yosys

# Takes the top module and its sources.
define measure_fit
@mkdir -p $(@D)
@echo "  YOSYS $(@:$(FIT)/%.fit=%)"
@tools/fit/synthesize $(@:.fit=.blif) $(1) \
    "-D$(call build_macro,$(notdir $(@D))) -I$(GENERATED) $(addprefix -I,$(wildcard fabric/*/))" $(2)
@tclsh tools/fit/measure.tcl $(@:.fit=.blif) >$@
endef
FIT_TOOLS := $(addprefix tools/fit/,synthesize luts.txt measure.tcl)

$(EVERY_BUILD_AND_CORE:%=$(FIT)/%.fit): $(FIT)/%.fit: $$(call core_sources,$$(notdir $$*)) \
    $(FIT_TOOLS)
	$(call measure_fit,$(notdir $*)_core,$(filter %.sv,$^))

# The top level, less the parts that have a row of their own.
$(FABRIC_BUILDS:%=$(FIT)/%/bus.fit): $(BUS_SOURCES) $(PRIMITIVES) $(GENERATED)/map_hash.svh $(FIT_TOOLS)
	$(call measure_fit,de1_soc,$(filter %.sv,$^) \
	    $(addprefix box:,$(PRIMITIVES) $(wildcard fabric/*/*_core.sv) fabric/io/io_blocks.sv))

$(FIT)/full/io.fit: $(wildcard fabric/io/*.sv) $(BUS_PARTS) $(FIT_TOOLS)
	$(call measure_fit,io_blocks,$(filter %.sv,$^))

FIT_PARTS := $(call build_cores,$(FABRIC_BUILD)) $(filter \
    $(if $(filter command line,$(origin CORES)),$(CORES),%),bus $(if $(filter full,$(FABRIC_BUILD)),io))

.PHONY: fit fit-report
fit: ## estimate the fabric's size and speed with yosys (BUILD=life, CORES=draw)
	@tools/need-packages $(FIT_PACKAGES)
	@$(MAKE) fit-report

fit-report: $(FIT_PARTS:%=$(FIT)/$(FABRIC_BUILD)/%.fit)
	@tclsh tools/fit/report.tcl $(FABRIC_BUILD) $(filter %.fit,$^)
