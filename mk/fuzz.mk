# Runs each tests/fuzz/fuzz_NAME.c under libFuzzer. What it finds is left in build/fuzz/findings.
FUZZ_SECONDS ?= 60
FUZZ_RUNS := $(patsubst tests/fuzz/fuzz_%.c,fuzz-%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_HELPERS := $(filter-out tests/fuzz/fuzz_% tests/fuzz/test_%,$(wildcard tests/fuzz/*.c))

.PHONY: fuzz $(FUZZ_RUNS)

ifneq ($(VARIANT),fuzz)

fuzz $(FUZZ_RUNS): deps-fuzz
	@$(MAKE) --no-print-directory VARIANT=fuzz $@

else

fuzz: $(FUZZ_RUNS)

# libFuzzer adds to the first folder that it is given, and only reads the others.
$(FUZZ_RUNS): fuzz-%: $(BUILD)/fuzz_% $(PLUGINS)
	@mkdir -p $(BUILD)/corpus/$* $(BUILD)/findings
	$(TEST_ENVIRONMENT) $< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=4096 \
	    -artifact_prefix=$(BUILD)/findings/$*- $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
	    $(FUZZ_FLAGS) $(BUILD)/corpus/$* $(wildcard examples tests/inputs tests/fuzz/corpus/$*)

$(BUILD)/fuzz_%: $(call objects,tests/fuzz/fuzz_%.c $(FUZZ_HELPERS)) $(KERNEL_OBJECTS)
	$(call say,LINK,$@) $(LINK) -fsanitize=fuzzer $(EXPORTS) $^ $(LIBRARIES) -o $@

endif
