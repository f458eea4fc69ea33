.PHONY: lint-layers
lint-all: lint-layers
lint-layers:
	@tools/check-layers tools/layers.txt userspace
