# The README's picture: each game at a frame of one of its routes, and the menu.

.PHONY: picture
picture: ## remake docs/games.png from real runs
	@tools/need-packages $(PLAY_PACKAGES) imagemagick
	@$(MAKE) programs
	tools/make-picture $(B)/bin/fabricade docs/games.png
