# Tiled's tmxrasterizer judges the pictures, and its examples are among the maps.
TEST_PACKAGES += tiled
BENCH_PACKAGES += tiled
