# What MiniZinc needs to use Pencilmark as a solver: a program, a configuration and a library.
MINIZINC_SOURCE = plugins/flatzinc/minizinc
MINIZINC_FILES = $(BUILD)/bin/fzn-pencilmark $(BUILD)/share/minizinc/solvers/pencilmark.msc \
    $(patsubst $(MINIZINC_SOURCE)/mznlib/%,$(BUILD)/share/minizinc/pencilmark/%,\
               $(wildcard $(MINIZINC_SOURCE)/mznlib/*.mzn))

.PHONY: test-minizinc

all: $(MINIZINC_FILES)

test-minizinc: test-build deps-minizinc
	$(PYTEST) tests/minizinc

$(BUILD)/bin/fzn-pencilmark: $(call objects,$(MINIZINC_SOURCE)/fzn-pencilmark.c) $(LIBRARY)
	$(call say,LINK,$@) $(LINK) $^ -Wl,-rpath,'$$ORIGIN/../lib' -o $@

$(BUILD)/share/minizinc/solvers/pencilmark.msc: $(MINIZINC_SOURCE)/pencilmark.msc.in Makefile
	$(call say,WRITE,$@) sed 's/@VERSION@/$(VERSION)/' $< > $@

$(BUILD)/share/minizinc/pencilmark/%: $(MINIZINC_SOURCE)/mznlib/%
	$(call say,COPY,$@) cp $< $@
