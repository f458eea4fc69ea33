# Installing, the manual pages and the Debian packages.

PREFIX ?= /usr/local
MANUAL_PACKAGES := help2man
TEST_PACKAGES += $(MANUAL_PACKAGES) bash-completion dpkg-dev git mandoc
MANUAL := build/share/man/man1/fabricade.1

.PHONY: manual installable install uninstall deb deb-pc deb-armhf
manual: $(MANUAL)
test-tools: manual
$(MANUAL): packaging/write-manual packaging/fabricade.bash packaging/fabricade.help2man \
    build/bin/fabricade $(COMMANDS:%=$(LIBEXEC)/commands/%) $(GAMES:%=$(LIBEXEC)/games/%) \
    | $(SHARE)/common
	@echo "  MAN   $(@D)"
	@PATH="$(CURDIR)/build/bin:$$PATH" packaging/write-manual $(@D)

# All that `make` builds, less the link that it makes each time.
installable:
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(MANUAL_PACKAGES)
	@$(MAKE) --silent programs manual rtl-$(FABRIC_BUILD)

# No shell has expanded the tilde of PREFIX=~/.local unless it was bash.
DESTINATION = '$(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))'
install: installable ## install under PREFIX=/usr/local (and DESTDIR)
	@packaging/install build $(DESTINATION) $(FABRIC_BUILD)
	@echo Installed in $(DESTINATION).

uninstall: ## remove what `make install` wrote, given the same PREFIX
	@packaging/uninstall $(DESTINATION)

# What a game of your own is built with.
DEVELOPMENT_PACKAGES = make gcc pkg-config \
    $(filter-out libsdl2-dev libvncserver-dev,$(filter %-dev,$(PLAY_PACKAGES)))

deb: ## build Debian packages in build/deb/ (deb-pc or deb-armhf for one)
	@$(MAKE) deb-pc
	@$(MAKE) deb-armhf

deb-pc: installable
	@tools/need-packages dpkg-dev
	@packaging/make-deb build "$$(dpkg --print-architecture)" $(VERSION) $(DEVELOPMENT_PACKAGES)

deb-armhf:
	@tools/need-packages $(PLAY_PACKAGES) $(BOARD_PACKAGES) $(MANUAL_PACKAGES)
	@$(MAKE) manual arm-programs build/deb/armhf-libraries
	@LIBRARIES=build/deb/armhf-libraries packaging/make-deb build/arm armhf $(VERSION) \
	    $(DEVELOPMENT_PACKAGES) libgpiod-dev

build/deb/armhf-libraries: build/fingerprints/sysroot packaging/unpack-libraries
	@echo "  GET   $@"
	@packaging/unpack-libraries $@ $(ARM_LIBRARY_PACKAGES)

.PHONY: test-install
test-install: installable ## prove that a fresh clone builds, installs and plays (slow)
	@tests/support/run-one build tests/install/clone_proof.sh build/tests/install/clone.result
	@tests/support/summarise build/tests/install/clone.result
