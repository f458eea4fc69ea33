TEST_PACKAGES += parallel
