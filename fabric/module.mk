# What every use of the RTL shares (the builds and their cores), Verilator's lint, and the bitstream.
#   BUILD=life, BUILD=qlearn   a fabric that holds only that core, at its largest. The RTL sees the
#                              macro FAB_BUILD_LIFE or FAB_BUILD_QLEARN.
#   CORES="draw video"         only these cores of the build, to save time

# Test scripts export BUILD with another meaning, so only the command line counts.
FABRIC_BUILD := $(if $(filter command line,$(origin BUILD)),$(BUILD),full)
FABRIC_BUILDS := full life qlearn
ifeq ($(filter $(FABRIC_BUILD),$(FABRIC_BUILDS)),)
$(error BUILD=$(FABRIC_BUILD) is none of: $(FABRIC_BUILDS))
endif

ALL_CORES := $(patsubst %_core.sv,%,$(notdir $(wildcard fabric/*/*_core.sv)))
CHOSEN_CORES := $(if $(filter command line,$(origin CORES)),$(CORES),$(ALL_CORES))

# These take a build's name.
build_cores = $(filter $(CHOSEN_CORES),$(if $(filter full,$(1)),$(ALL_CORES),$(1)))
build_macro = FAB_BUILD_$(subst full,FULL,$(subst life,LIFE,$(subst qlearn,QLEARN,$(1))))

# This takes a core's name. A core is made of its own folder and the bus's common parts.
BUS_PARTS := $(addprefix fabric/bus/,burst_guard.sv crossing_fifo.sv fifo.sv job_control.sv \
    synchronizer.sv)
core_sources = $(wildcard fabric/$(1)/*.sv fabric/$(1)/*.svh) $(BUS_PARTS) \
    $(addprefix $(GENERATED)/,$(addsuffix _registers.svh,$(1) job window))

# These take BUILD/CORE.
stem_build = $(firstword $(subst /, ,$(1)))
stem_core = $(word 2,$(subst /, ,$(1)))
verilator_flags = -D$(call build_macro,$(call stem_build,$(1))) -I$(GENERATED) \
    -y fabric/$(call stem_core,$(1)) -y fabric/bus

EVERY_BUILD_AND_CORE := $(foreach build,$(FABRIC_BUILDS), \
    $(addprefix $(build)/,$(call build_cores,$(build))))

.PHONY: lint-rtl $(EVERY_BUILD_AND_CORE:%=lint-rtl/%)
lint-all: lint-rtl
lint-rtl: $(EVERY_BUILD_AND_CORE:%=lint-rtl/%)
$(EVERY_BUILD_AND_CORE:%=lint-rtl/%): lint-rtl/%: $(GENERATED)/registers.stamp
	@verilator --lint-only -Wall $(call verilator_flags,$*) fabric/$(notdir $*)/$(notdir $*)_core.sv

# The top level for the DE1-SoC.
CLOCK ?= 100
PRIMITIVES := fabric/de1-soc/quartus_primitives.v
BUS_SOURCES := $(wildcard fabric/bus/*.sv fabric/de1-soc/*.sv fabric/de1-soc/*.svh)
TOP_SOURCES := $(wildcard fabric/*/*.sv fabric/*/*.svh) $(PRIMITIVES)
TOP_VERILATOR_FLAGS := -I$(GENERATED) $(addprefix -y ,$(wildcard fabric/*/)) -v $(PRIMITIVES)

.PHONY: bitstream $(FABRIC_BUILDS:%=lint-board/%)
bitstream: ## build build/fabricade.rbf with Quartus (CLOCK=50, BUILD=life)
	@command -v quartus_sh >/dev/null || { echo "quartus_sh is not on the path: install Quartus" \
	    "Prime Lite with Cyclone V support (docs/fabric.md)" >&2; exit 1; }
	quartus_sh -t fabric/de1-soc/build.tcl CLOCK=$(CLOCK) BUILD=$(FABRIC_BUILD)

lint-all: $(FABRIC_BUILDS:%=lint-board/%)
$(FABRIC_BUILDS:%=lint-board/%): lint-board/%: $(GENERATED)/registers.stamp
	@verilator --lint-only -Wall -D$(call build_macro,$*) $(TOP_VERILATOR_FLAGS) fabric/de1-soc/de1_soc.sv
