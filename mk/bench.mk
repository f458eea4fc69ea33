# Benchmarks: our own commands, and then tests/bench/*.sh, which measure them beside outside peers.

.PHONY: bench bench-tools
bench: ## measure speed on the model, the RTL and ARM, beside Debian's peers (needs a quiet machine)
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(TEST_PACKAGES) $(BENCH_PACKAGES)
	@$(MAKE) programs rtl bench-tools
	$(B)/bin/fabricade bench --backend model
	$(B)/bin/fabricade bench --backend rtl
	@set -e; unset MAKEFLAGS MAKELEVEL; for script in $(sort $(wildcard tests/bench/*.sh)); do \
	    echo "$$script"; BUILD=$(CURDIR)/$(B) PATH=$(CURDIR)/$(B)/bin:$$PATH $$script; done

# Modules add the programs that their scripts call.
bench-tools:
