# Formatting and static checks, of every file or of some: make lint FILES='core/base/*.c'
FILES ?= $(call sources,%.c %.h %.cpp %.py %.js %.sh) mk/embed mk/need mk/package .ci/run \
         web/fetch-sources
linted = $(filter $1,$(wildcard $(FILES)))
# Runs a command on the files that match, if any do.
check = $(if $(call linted,$2),@echo '  LINT  $3'; $1 $(call linted,$2))

TIDY_TARGETS := $(addprefix tidy/,$(call linted,%.c %.cpp))
TIDY_FLAGS = $(if $(filter %.cpp,$*),-std=c++17 -Icore/include,$(LANGUAGE) -I. $(WARNINGS))

# The scripts of a page share one scope, so they are always checked together.
TSC = tsc --allowJs --checkJs --noEmit --strict --target es2019 --lib es2019,dom,dom.iterable

.PHONY: lint lint-format lint-scripts format $(TIDY_TARGETS)

lint: lint-format lint-scripts $(TIDY_TARGETS)

lint-format: deps-lint
	$(call check,clang-format --dry-run --Werror,%.c %.h %.cpp,clang-format)

# Debian's eslint keeps its modules where only Debian's own Node.js looks.
lint-scripts: deps-lint
	$(call check,$(PYTHON) -m flake8,%.py,flake8)
	$(call check,$(PYTHON) -m mypy,tests/bench/%.py examples/%.py web/%.py,mypy)
	$(call check,NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0,%.js,eslint)
	$(call check,$(TSC) $(wildcard formats/write/html/*.js web/*.js web/*/*.js),%.js,tsc)
	$(call check,shellcheck,%.sh mk/embed mk/need mk/package .ci/run web/fetch-sources,shellcheck)

$(TIDY_TARGETS): tidy/%: deps-lint
	@echo '  TIDY  $*'; clang-tidy --quiet $* -- $(TIDY_FLAGS) -fno-caret-diagnostics

format: deps-lint
	clang-format -i $(call linted,%.c %.h %.cpp)
