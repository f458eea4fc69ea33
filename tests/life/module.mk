TEST_PACKAGES += golly
BENCH_PACKAGES += golly
test-tools bench-tools: rtl-life

.PHONY: test-golly
test-golly: ## compare Life with bgolly on every pattern of Golly's that fits (several minutes)
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) programs rtl
	@EVERY_PATTERN=1 TESTS=gollys_patterns $(MAKE) test-built ONLY=tests/life/golly_test.sh
