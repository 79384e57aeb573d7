# Builds `solve` and its plugins under build/, laid out as they are when installed.
# The other targets are in mk/, and docs/contributing.md lists them.
VERSION = 2.0.0

# Each variant has a folder of its own, so that changing between them rebuilds nothing.
BUILD ?= build$(if $(VARIANT),/$(VARIANT))
ifeq ($(VARIANT),)
CFLAGS ?= -O2 -g
else ifeq ($(VARIANT),asan)
CFLAGS ?= -O1 -g
SANITIZE = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
else ifeq ($(VARIANT),tsan)
CFLAGS ?= -O1 -g
SANITIZE = -fsanitize=thread
else ifeq ($(VARIANT),fuzz)
CC = clang
CFLAGS ?= -O1 -g
SANITIZE = -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
else
$(error VARIANT is asan, tsan or fuzz, or is left out)
endif

WARNINGS = -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
           $(if $(WERROR),-Werror)
LANGUAGE = -std=c11 -D_GNU_SOURCE -DPENCILMARK_VERSION='"$(VERSION)"' -Icore/include
INCLUDES = -I.
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) -fPIC -fvisibility=hidden $(SANITIZE) \
          -fno-semantic-interposition \
          $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(SANITIZE) $(CFLAGS) -Wl,-z,now $(LDFLAGS)
EXPORTS = -Wl,--dynamic-list=mk/exports.list
# Loading a shared library takes as long as solving a puzzle, so an archive is used if there is one.
archive = $(or $(filter /%,$(shell $(CC) -print-file-name=lib$1.a)),-l$1)
library = $(if $(SHARED),-l$1,$(call archive,$1))
LIBRARIES = $(call library,yaml) $(call library,utf8proc) -Wl,--as-needed -lm -ldl -pthread

find = $(sort $(foreach entry,$(wildcard $(1:=/*)),$(filter $2,$(entry)) $(call find,$(entry),$2)))
objects = $(patsubst %,$(BUILD)/obj/%.o,$(basename $1))
# Prints a short line in place of a command, unless V=1.
say = $(if $(V),,@printf '  %-5s %s\n' $1 $2;) mkdir -p $(@D);

ASSETS := $(call find,formats,%.css %.js)
KERNEL_OBJECTS := $(call objects,$(call find,core formats library,%.c)) $(ASSETS:%=$(BUILD)/obj/%.o)
CLI_OBJECTS := $(call objects,$(call find,cli,%.c))
# tests/abi keeps sources as they were released, whatever today's rules for the rest.
sources = $(filter-out tests/abi/released/%,$(call find,cli core examples formats library plugins tests web,$1))
SOLVE = $(BUILD)/bin/solve
# plugins/translation is no plugin, but a part of two.
PLUGINS := $(patsubst plugins/%/,$(BUILD)/lib/pencilmark/%.so,\
                      $(filter-out plugins/translation/,$(sort $(dir $(wildcard plugins/*/*.c)))))

# In `make -j deps example`, nothing may start before the packages are there.
AFTER_DEPS = $(if $(filter deps% bench figures fuzz% lint% %playground test-browser test-minizinc,\
                           $(MAKECMDGOALS)),deps)

.PHONY: all example clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.SUFFIXES:

all: $(SOLVE) $(PLUGINS)

example: all
	$(SOLVE) examples/kakuro/newspaper.yaml
	$(SOLVE) --plugin countdown 7 8 50 8 1 3 923

clean:
	rm -rf $(BUILD)

$(SOLVE): $(CLI_OBJECTS) $(KERNEL_OBJECTS) mk/exports.list
	$(call say,LINK,$@) $(LINK) $(EXPORTS) $(filter %.o,$^) $(LIBRARIES) -o $@

$(BUILD)/lib/pencilmark/%.so: $$(call objects,$$(wildcard plugins/$$*/*.c))
	$(call say,LINK,$@) $(LINK) -shared $^ -o $@

$(filter %/model.so %/flatzinc.so,$(PLUGINS)): $(call objects,$(wildcard plugins/translation/*.c))

# A plugin sees the public header and nothing else of the kernel.
$(BUILD)/obj/plugins/%.o $(BUILD)/obj/examples/%.o: INCLUDES =

$(BUILD)/obj/%.o: %.c Makefile | $(AFTER_DEPS)
	$(call say,CC,$<) $(COMPILE) -MMD -MP -c $< -o $@

# formats/a/page.css becomes `const char embedded_page_css[]`.
$(ASSETS:%=$(BUILD)/obj/%.o): $(BUILD)/obj/%.o: % mk/embed | $(AFTER_DEPS)
	$(call say,EMBED,$<) sh mk/embed $< > $(@:.o=.c) && $(COMPILE) -c $(@:.o=.c) -o $@

include $(sort $(wildcard mk/*.mk))
-include $(call find,$(BUILD)/obj,%.d)
