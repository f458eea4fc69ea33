$(GENERATED)/registers.stamp: $(wildcard fabric/registers/*.tcl)
	@tclsh fabric/registers/generate.tcl $(GENERATED)
	@touch $@

# The generator touches only the files that change, and the stamp stands for them all.
$(GENERATED)/%.h: $(GENERATED)/registers.stamp ;
$(GENERATED)/%.svh: $(GENERATED)/registers.stamp ;

.PHONY: register-page lint-register-page
register-page: $(GENERATED)/registers.stamp ## rewrite docs/registers.md from the map
	cp $(GENERATED)/registers.md docs/registers.md

lint-all: lint-register-page
lint-register-page: $(GENERATED)/registers.stamp
	@cmp -s $(GENERATED)/registers.md docs/registers.md \
	    || { echo "docs/registers.md is out of date: run make register-page"; exit 1; }
