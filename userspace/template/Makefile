# `make` builds the game, which takes the name of this folder. `fabricade play .` runs it.
# `make deploy HOST=fabricade.local` puts it in the menu of a board.
NAME := $(lastword $(subst /, ,$(CURDIR)))

# Where the console was when `fabricade new` made this folder.
include console.mk
LIBRARY := $(subst $() ,\ ,$(FABRICADE))/lib/libfabricade.a
FLAGS = $(shell PKG_CONFIG_PATH='$(FABRICADE)/lib/pkgconfig' pkg-config --cflags --libs fabricade)
CFLAGS ?= -O2 -g -Wall -Wextra

$(NAME): $(wildcard *.c *.h) $(LIBRARY)
	$(CC) $(CFLAGS) -DGAME_NAME='"$(NAME)"' -o $@ $(filter %.c,$^) $(FLAGS)

# The board's compiler and libraries come with Fabricade's source.
CHECKOUT ?= $(FABRICADE)/..
.PHONY: deploy
deploy:
	@test -e '$(CHECKOUT)/rootfs/deploy' || { echo "To build for the board, name the folder of" \
	    "Fabricade's source: make deploy CHECKOUT=/path/to/fabricade" >&2; exit 1; }
	@MAKELEVEL=0 GAME_FOLDER="$$PWD" GAME_CFLAGS='$(CFLAGS)' $(MAKE) -C '$(CHECKOUT)' deploy-game
