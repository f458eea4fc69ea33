# `make` builds the game, which takes the name of this folder. `fabricade play .` runs it.
NAME := $(notdir $(CURDIR))

# Where the console was when `fabricade new` made this folder.
include console.mk
FLAGS = $(shell PKG_CONFIG_PATH='$(FABRICADE)/lib/pkgconfig' pkg-config --cflags --libs fabricade)
CFLAGS ?= -O2 -g -Wall -Wextra

$(NAME): $(wildcard *.c *.h) $(FABRICADE)/lib/libfabricade.a
	$(CC) $(CFLAGS) -DGAME_NAME='"$(NAME)"' -o $@ $(filter %.c,$^) $(FLAGS)
