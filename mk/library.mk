# libpencilmark: the objects of `solve`, less cli/. It always takes its own libraries shared.
SONAME = libpencilmark.so.1
LIBRARY = $(BUILD)/lib/$(SONAME)

all: $(BUILD)/lib/libpencilmark.so

$(BUILD)/lib/libpencilmark.so: $(LIBRARY)
	@ln -sf $(SONAME) $@

$(LIBRARY): override SHARED = 1
$(LIBRARY): $(KERNEL_OBJECTS)
	$(call say,LINK,$@) $(LINK) -shared -Wl,-soname,$(SONAME),-Bsymbolic-functions $^ $(LIBRARIES) -o $@
