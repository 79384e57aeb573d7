# The tests: a Check program for each tests/AREA/test_NAME.c, and pytest for the rest.
SUITES := $(basename $(wildcard tests/*/test_*.c))
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))

# Plugins that only the tests load are kept apart from those that are installed.
TEST_PLUGIN_SOURCES := $(wildcard examples/plugins/*/*.c tests/*/plugins/*.c)
test_plugin = $(patsubst %.c,$(BUILD)/test-plugins/%.so,$(notdir $1))
TEST_PLUGINS := $(call test_plugin,$(TEST_PLUGIN_SOURCES))

# A sanitizer's exit code must not pass for one of solve's own.
TEST_ENVIRONMENT = PENCILMARK_BUILD=$(abspath $(BUILD)) PENCILMARK_VARIANT=$(VARIANT) CC='$(CC)' \
                   ASAN_OPTIONS=exitcode=99:allocator_may_return_null=1 \
                   UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
                   TSAN_OPTIONS=exitcode=99:halt_on_error=1
PYTEST = $(TEST_ENVIRONMENT) $(PYTHON) -m pytest $(PYTEST_FLAGS)
PYTEST_FLAGS ?= $(shell $(PYTHON) -c 'import xdist; print("-n auto")' 2>/dev/null)
PYTHON_TESTS := $(wildcard tests/*/test_*.py)

.PHONY: test test-unit test-cli test-project test-threads test-browser test-build compile \
        $(SUITES) $(PYTHON_TESTS:.py=)

test: test-unit test-cli test-project

test-unit: $(SUITES)

test-build: all $(TEST_PLUGINS)

# Every source file, for its warnings; nothing is run.
compile: $(call objects,$(call sources,%.c))

test-cli: test-build
	$(PYTEST) tests/cli

test-project: test-build
	$(PYTEST) tests/project tests/abi

test-threads: test-build tests/library/test_calls
	$(PYTEST) -m threads tests/cli

test-browser: test-build deps-browser
	$(PYTEST) tests/browser

# `make tests/read/test_splitter` or `make tests/cli/test_batches` runs just that file.
$(SUITES): %: $(BUILD)/% $(PLUGINS) $(TEST_PLUGINS)
	@$(TEST_ENVIRONMENT) $<

$(PYTHON_TESTS:.py=): %: test-build
	$(PYTEST) $*.py

# A suite is linked with the files beside it that are not suites. It takes the whole kernel,
# since a plugin that it loads may call any pm_ function.
helpers = $(call objects,$(filter-out $1test_%,$(wildcard $1*.c)))
$(SUITES:%=$(BUILD)/%): $(BUILD)/%: $(BUILD)/obj/%.o $$(call helpers,$$(dir $$*)) \
                                    $(SUPPORT_OBJECTS) $(KERNEL_OBJECTS)
	$(call say,LINK,$@) $(LINK) $(EXPORTS) $^ $(LIBRARIES) $$(pkg-config --libs check) -o $@

$(foreach source,$(TEST_PLUGIN_SOURCES),\
    $(eval $(call test_plugin,$(source)): $(call objects,$(source))))
$(TEST_PLUGINS):
	$(call say,LINK,$@) $(LINK) -shared $^ -o $@
