# The library and the programs, found by their folders:
#   userspace/lib/, userspace/sim/model/   libfabricade.a
#   userspace/cli/fabricade/               the command, which starts the others
#   userspace/cli/NAME/                    `fabricade NAME`
#   userspace/games/NAME/                  a game, with its data/
#   userspace/plugins/NAME/                a plug-in, loaded only when it is wanted

LIBRARY := $(B)/lib/libfabricade.a
LIBEXEC := $(B)/libexec/fabricade
SHARE := $(B)/share/fabricade

folders = $(notdir $(patsubst %/,%,$(wildcard $(1)/*/)))
COMMANDS := $(filter-out fabricade,$(call folders,userspace/cli))
GAMES := $(call folders,userspace/games)
PLUGINS := $(filter-out $(if $(filter arm,$(VARIANT)),window),$(call folders,userspace/plugins))

.PHONY: programs rtl
programs: $(LIBRARY) $(B)/bin/fabricade $(SHARE)/common \
    $(COMMANDS:%=$(LIBEXEC)/commands/%) $(PLUGINS:%=$(LIBEXEC)/plugins/%.so) \
    $(GAMES:%=$(LIBEXEC)/games/%) $(GAMES:%=$(SHARE)/games/%)

# A module adds objects by naming them as prerequisites of $(LIBRARY).
$(LIBRARY): $(call objects,$(call sources,userspace/lib userspace/sim/model))
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

define link
@mkdir -p $(@D)
@echo "  LINK  $@"
@$(LINK)
endef

$(B)/bin/fabricade: $(call objects,$(call sources,userspace/cli/fabricade)) $(LIBRARY)
	$(link)

$(COMMANDS:%=$(LIBEXEC)/commands/%): $(LIBEXEC)/commands/%: \
    $$(call objects,$$(call sources,userspace/cli/$$*)) $(LIBRARY)
	$(link)

$(GAMES:%=$(LIBEXEC)/games/%): $(LIBEXEC)/games/%: \
    $$(call objects,$$(call sources,userspace/games/$$*)) $(LIBRARY)
	$(link)

$(PLUGINS:%=$(LIBEXEC)/plugins/%.so): $(LIBEXEC)/plugins/%.so: \
    $$(call objects,$$(call sources,userspace/plugins/$$*)) $(LIBRARY)
	$(link) -shared -Wl,--no-undefined -Wl,--exclude-libs,ALL

# Games see the public headers only.
$(B)/obj/userspace/games/%.o: PRIVATE_INCLUDES :=

# Links, so that an edit to the checkout's data shows in the running game.
$(SHARE)/games/%:
	@mkdir -p $(@D)
	@ln -sfnr userspace/games/$*/data $@

$(SHARE)/common:
	@mkdir -p $(@D)
	@ln -sfnr userspace/data $@
