# What a game outside this repository is built from: the template, the headers and pkg-config's file.

VERSION := $(shell sed -n 's/.*FAB_VERSION "\(.*\)"/\1/p' userspace/include/fabricade/version.h)
TEMPLATE := $(addprefix $(SHARE)/template/,Makefile game.c data)

programs: $(TEMPLATE) $(B)/include/fabricade $(B)/lib/pkgconfig/fabricade.pc

$(TEMPLATE): $(SHARE)/template/%:
	@mkdir -p $(@D)
	@ln -sfnr userspace/template/$* $@

$(B)/include/fabricade:
	@mkdir -p $(@D)
	@ln -sfnr userspace/include/fabricade $@

# The library is static, so that a game runs wherever it is copied; hence Requires, not .private.
$(B)/lib/pkgconfig/fabricade.pc: mk/toolchain.mk userspace/include/fabricade/version.h
	@mkdir -p $(@D)
	@printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: fabricade' \
	    'Description: The library that Fabricade games are written on' 'Version: $(VERSION)' \
	    'Requires: $(LIBRARIES)' 'Cflags: -I$${prefix}/include' \
	    'Libs: -L$${prefix}/lib -pthread -Wl,--as-needed -lfabricade $(PLAIN_LIBS)' >$@

build/obj/lint/userspace/template/%.ok: EXTRA_CFLAGS := -DGAME_NAME='"template"'

# `make deploy` in a game's own folder comes here, with GAME_FOLDER and GAME_CFLAGS set.
.PHONY: deploy-game game-release
deploy-game:
	@tools/need-packages $(PLAY_PACKAGES) $(BOARD_PACKAGES)
	@$(MAKE) $(SYSROOT).stamp $(GENERATED)/registers.stamp
	@$(MAKE) VARIANT=arm game-release
	@SSH='$(SSH)' rootfs/deploy "build/arm/own/$${GAME_FOLDER##*/}/release" \
	    '$(if $(filter command line,$(origin HOST)),$(HOST),fabricade.local)'

game-release: $(LIBRARY)
	@CC='$(CC) $(TARGET_FLAGS) $(PUBLIC_INCLUDES) $(LIBRARY_CFLAGS) $(LDFLAGS)' \
	    LIBS='-pthread -Wl,--as-needed -Wl,--gc-sections $(LIBRARY) $(LIBRARY_LIBS)' \
	    packaging/stage-game "$$GAME_FOLDER" $(B)/own
