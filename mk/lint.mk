# Linters. Each C file is checked once, until it or a header changes. ONLY=FOLDER narrows the run.

LINT_PACKAGES := clang-format clang-tidy shellcheck
lint_files = $(sort $(shell find $(if $(filter tests,$(ONLY)),.,$(ONLY)) \
    \( -name build -o -name .git \) -prune -o -type f $(1) -print | sed 's|^\./||'))
FORMATTED := $(call lint_files,\( -name '*.[ch]' -o -name '*.cpp' -o -name '*.hpp' \))
# The kernel's files follow the kernel's own style and build; kernel/ checks them.
TIDIED := $(filter-out kernel/%,$(filter %.c,$(FORMATTED)))
SCRIPTS = $(shell grep -lIE '^\#!.*(/| )(ba)?sh$$|^\# shellcheck shell=' /dev/null \
    $(call lint_files,\( -name '*.sh' -o -name '*.bash' -o -not -name '*.*' \)))

.PHONY: lint lint-all lint-format lint-c lint-shell format
lint: ## run every linter, with warnings as errors
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)
	@$(MAKE) --keep-going lint-all

# Modules add their own checks.
lint-all: lint-format lint-c lint-shell

lint-format:
	@clang-format --dry-run --Werror $(FORMATTED)

lint-c: $(TIDIED:%=build/obj/lint/%.ok)

build/obj/lint/%.ok: INCLUDES += -Itests -Iuserspace/games
build/obj/lint/%.ok: % .clang-tidy | $(GENERATED)/registers.stamp
	@mkdir -p $(@D)
	@$(CC) $(COMPILE_FLAGS) -Werror -fsyntax-only -MMD -MP -MT $@ -MF $@.d $<
	@clang-tidy --quiet $< -- $(COMPILE_FLAGS) -Wno-unknown-warning-option >$@.log 2>&1 \
	    || { cat $@.log; exit 1; }
	@touch $@

lint-shell:
	@$(if $(SCRIPTS),shellcheck --external-sources $(SCRIPTS))

format: ## reformat the C and C++ files
	@clang-format -i $(FORMATTED)
