# Fabricade. `make help` lists the targets; everything built goes under build/.
# A folder that needs rules of its own has a module.mk.

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDEXPANSION:

include mk/toolchain.mk
include mk/programs.mk
include mk/test.mk
include mk/lint.mk
include mk/bench.mk
include $(sort $(shell find . -name build -prune -o -name module.mk -print))

GAME ?= platformer

.PHONY: all run help clean
all: ## build everything for this PC, the simulated RTL included
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(MANUAL_PACKAGES)
	@$(MAKE) programs rtl manual

run: ## install what playing needs, build and play (GAME=tower ARGS="--seed 1")
	@tools/need-packages $(PLAY_PACKAGES)
	@$(MAKE) programs
	$(B)/bin/fabricade play $(GAME) $(ARGS)

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(filter-out %.d,$(MAKEFILE_LIST)) | sort | expand -t 14

clean: ## remove all that was built
	rm -rf build

-include $(shell find $(B)/obj -name '*.d' 2>/dev/null)
