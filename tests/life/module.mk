TEST_PACKAGES += golly
test-tools: rtl-life
