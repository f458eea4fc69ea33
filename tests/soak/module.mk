SOAK_FRAMES ?= 1000000
SOAK_GAMES ?= $(GAMES)

.PHONY: soak
soak: ## play a million frames of each game under the sanitizers (SOAK_GAMES=tower SOAK_FRAMES=N)
	@tools/need-packages $(PLAY_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) programs sanitized
	@$(MAKE) --keep-going $(SOAK_GAMES:%=soak-in-%)

soak-in-%:
	@tests/soak/soak $* $(SOAK_FRAMES)
