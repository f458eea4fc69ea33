# The DE1-SoC's top level: its lint, its share of `make fit`, and the bitstream.

CLOCK ?= 100
PRIMITIVES := fabric/de1-soc/quartus_primitives.v
BUS_SOURCES := $(wildcard fabric/bus/*.sv fabric/de1-soc/*.sv fabric/de1-soc/*.svh)
TOP_SOURCES := $(wildcard fabric/*/*.sv fabric/*/*.svh) $(PRIMITIVES)
# Takes a build's name.
board_verilator_flags = -D$(call build_macro,$(1)) -I$(GENERATED) \
    $(addprefix -y ,$(wildcard fabric/*/)) -v $(PRIMITIVES)

.PHONY: bitstream $(FABRIC_BUILDS:%=lint-board/%)
bitstream: ## build build/fabricade.rbf with Quartus (CLOCK=50, BUILD=life)
	@command -v quartus_sh >/dev/null || { echo "quartus_sh is not on the path: install Quartus" \
	    "Prime Lite with Cyclone V support (docs/fabric.md)" >&2; exit 1; }
	quartus_sh -t fabric/de1-soc/build.tcl CLOCK=$(CLOCK) BUILD=$(FABRIC_BUILD)

lint-all: $(FABRIC_BUILDS:%=lint-board/%)
$(FABRIC_BUILDS:%=lint-board/%): lint-board/%: $(GENERATED)/registers.stamp
	@verilator --lint-only -Wall $(call board_verilator_flags,$*) fabric/de1-soc/de1_soc.sv
