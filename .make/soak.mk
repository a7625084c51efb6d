# `make soak` runs two of the tests for far longer: 200 kills in mid-play, and 120 runs of random keys.

SOAKED := build/asan/tests/screen/test_loss build/asan/tests/tui/test_monkey

.PHONY: soak

soak:
	@sh .make/setup build test
	@$(MAKE) --no-print-directory -j$(JOBS) test-programs $(SOAKED)
	@set -e; for test in $(SOAKED); do DARO_KILLS=200 DARO_SEEDS=120 $$test; done
