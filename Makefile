BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMPILE = $(CC) -std=c11 -D_GNU_SOURCE -fvisibility=hidden $(WARNINGS) -Icore/include $(CFLAGS)
SOURCES = $(shell find core formats cli -name '*.c' 2>/dev/null)
OBJECTS = $(SOURCES:%.c=$(BUILD)/obj/%.o)
PLUGINS = $(patsubst plugins/%,$(BUILD)/lib/pencilmark/%.so,$(wildcard plugins/*))

all: $(BUILD)/bin/solve $(PLUGINS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -I. -MMD -c $< -o $@

$(BUILD)/bin/solve: $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -rdynamic $^ -lyaml -lgmp -ldl -pthread -o $@

.SECONDEXPANSION:
$(BUILD)/lib/pencilmark/%.so: $$(wildcard plugins/%/*) $(wildcard core/include/pencilmark/*)
	@mkdir -p $(@D)
	$(COMPILE) -shared -fPIC $(filter %.c,$^) -o $@

-include $(OBJECTS:.o=.d)
