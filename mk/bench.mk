# Times `solve` beside its peers. docs/performance.md has the method and the variables.
PEERS := $(patsubst tests/bench/%,$(BUILD)/bench/%,\
                    $(basename $(wildcard tests/bench/*.c tests/bench/*.cpp)))
GECODE = -lgecodesearch -lgecodeint -lgecodekernel -lgecodesupport
PEER_FLAGS = -O2 -DNDEBUG -Wall -Wextra $(if $(WERROR),-Werror)
option = $(foreach value,$2,--$1 '$(value)')

.PHONY: bench figures bench-peers

EARLIER_TREE = $(EARLIER:%=$(BUILD)/earlier/%)

bench figures: all bench-peers $(BUILD)/test-plugins/jugs.so $(BUILD)/test-plugins/pegs.so \
               $(EARLIER_TREE:=/build/bin/solve)
	@$(PYTHON) tests/bench/bench.py --build $(BUILD) $(call option,runs,$(RUNS)) \
	    $(call option,kakuro,$(KAKURO)) $(call option,kakuro-hard,$(KAKURO_HARD)) \
	    $(call option,kakuro-search,$(KAKURO_SEARCH)) \
	    $(call option,sudoku,$(SUDOKU)) $(call option,countdown,$(COUNTDOWN)) \
	    $(call option,grids,$(GRIDS)) $(call option,sample,$(SAMPLE)) \
	    $(call option,models,$(MODELS)) $(call option,killer,$(KILLER)) \
	    $(call option,earlier,$(EARLIER_TREE)) \
	    $(if $(QUICK),--quick) $(if $(filter figures,$@),--record docs/performance.md) $(SECTIONS)

bench-peers: $(PEERS)

$(BUILD)/earlier/%/build/bin/solve:
	mkdir -p $(BUILD)/earlier/$* && git archive $* | tar -x -C $(BUILD)/earlier/$*
	$(MAKE) -C $(BUILD)/earlier/$* BUILD=build

$(BUILD)/bench/%: tests/bench/%.c $(wildcard tests/bench/*.h) | deps-bench
	$(call say,CC,$<) $(CC) $(LANGUAGE) -I. $(PEER_FLAGS) $< -o $@

$(BUILD)/bench/%: tests/bench/%.cpp | deps-bench
	$(call say,CXX,$<) $(CXX) -std=c++17 $(PEER_FLAGS) $< $(GECODE) -o $@
