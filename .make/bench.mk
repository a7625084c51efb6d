# Each tests/bench/NAME.c is one optimised program that prints its figures, and fails if it misses its goal.
# `make bench` runs them one at a time, from the project's root (ONLY=odds picks some). plain.c is no benchmark
# but the baseline of one.

PLAIN := build/release/tests/bench/plain
BENCHES := $(filter-out $(PLAIN),$(patsubst %.c,build/release/%,$(sort $(wildcard tests/bench/*.c))))
PICKED_BENCHES = $(foreach bench,$(BENCHES),$(if $(findstring $(or $(ONLY),/),$(bench)),$(bench)))

.PHONY: bench

$(BENCHES) $(PLAIN): %: %.o build/release/libsupport.a build/release/libdaro.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(if $(filter $(PLAIN),$@),-lm,$(LIBS) -lcmocka -lutil) -o $@

bench:
	@sh .make/setup build test
	@$(MAKE) --no-print-directory -j$(JOBS) build/daro $(PLAIN) $(PICKED_BENCHES)
	@status=0; for bench in $(PICKED_BENCHES); do echo "== $${bench##*/}"; $$bench || status=1; done; exit $$status
