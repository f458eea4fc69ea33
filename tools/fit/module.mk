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

.PHONY: fit fit-report
fit: ## estimate the fabric's size and speed with yosys (BUILD=life, CORES=draw)
	@tools/need-packages $(FIT_PACKAGES)
	@$(MAKE) fit-report

fit-report: $(patsubst %,$(FIT)/$(FABRIC_BUILD)/%.fit,$(call build_cores,$(FABRIC_BUILD)))
	@tclsh tools/fit/report.tcl $(FABRIC_BUILD) $(filter %.fit,$^)
