TEST_PACKAGES += bsdutils giflib-tools git netpbm rsync socat sox strace xxhash zstd
