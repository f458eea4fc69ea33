test-tools: rtl-qlearn
