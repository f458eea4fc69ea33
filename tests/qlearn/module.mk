test-tools bench-tools: rtl-qlearn
