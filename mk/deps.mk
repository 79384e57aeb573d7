# The Debian packages that each job needs. The heavy ones wait until their target is asked for.
PACKAGES = build-essential libutf8proc-dev libyaml-dev \
           check git parallel pkg-config python3-pytest python3-pytest-xdist python3-yaml
PACKAGES_bench = libgecode-dev minizinc qqwing
PACKAGES_browser = chromium chromium-driver firefox-esr fonts-dejavu-core poppler-utils \
                   python3-selenium python3-websocket
PACKAGES_fuzz = clang libclang-rt-dev
PACKAGES_lint = clang clang-format clang-tidy libclang-rt-dev libgecode-dev \
                eslint flake8 mypy node-typescript shellcheck
PACKAGES_minizinc = minizinc
OPTIONAL_DEPS = deps-minizinc deps-bench deps-browser deps-fuzz deps-lint

# Debian's modules are for Debian's Python, which need not be the first on the PATH.
PYTHON ?= $(if $(wildcard /etc/debian_version),/usr/bin/python3,python3)

.PHONY: deps $(OPTIONAL_DEPS)

deps:
	@sh mk/need $(PACKAGES)

$(OPTIONAL_DEPS): deps-%: deps
	@sh mk/need $(PACKAGES_$*)
