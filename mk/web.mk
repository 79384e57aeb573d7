# The playground: the library and every plugin as WebAssembly, in one page. See docs/playground.md.
WEB = $(BUILD)/web
PLAYGROUND = $(BUILD)/playground.html
PACKAGES_web = dpkg-dev emscripten

# Debian's Emscripten keeps its modules where only Debian's own Node.js looks.
EMCC = NODE_PATH=/usr/share/nodejs emcc
WEB_FLAGS = -O2 -fvisibility=hidden
WEB_COMPILE = $(EMCC) $(LANGUAGE) $(WARNINGS) $(WEB_FLAGS) -MMD -MP
# One of the tools of the LLVM that Emscripten uses, which need not be on the PATH.
llvm = $$($$(em-config LLVM_ROOT)/clang-$$(em-config CLANG_ADD_VERSION) -print-prog-name=$1)

WEB_SOURCES := $(filter-out library/plugin/search_path.c library/plugin/shared_object.c,\
                            $(call find,core formats library web,%.c))
WEB_PLUGINS := $(basename $(notdir $(PLUGINS)))
WEB_OBJECTS := $(WEB_SOURCES:%.c=$(WEB)/obj/%.o) $(ASSETS:%=$(WEB)/obj/%.o) $(WEB)/table.o \
               $(WEB_PLUGINS:%=$(WEB)/plugins/%.o) $(WEB)/utf8proc.o \
               $(patsubst %,$(WEB)/yaml/%.o,api parser reader scanner)
FETCHED = $(WEB)/sources/fetched

.PHONY: playground test-playground deps-web

playground: $(PLAYGROUND)

test-playground: all $(PLAYGROUND) deps-browser
	$(PYTEST) tests/web

$(basename $(wildcard tests/web/test_*.py)): $(PLAYGROUND)

deps-web: deps
	@sh mk/need $(PACKAGES_web)

$(PLAYGROUND): $(WEB)/kernel.js $(call find,web,%.py %.html %.css %.js) $(ASSETS) \
               $(wildcard examples/*/*.yaml)
	$(call say,PAGE,$@) $(PYTHON) web/bundle.py $(WEB) > $@

$(WEB)/kernel.js: $(WEB_OBJECTS)
	$(call say,LINK,$@) $(EMCC) -O1 $^ -o $@ --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 \
	    -sMODULARIZE -sEXPORT_NAME=loadKernel -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 -sWASM_BIGINT \
	    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB \
	    -sEXPORTED_FUNCTIONS=_pm_solve,_web_kinds,_web_board,_malloc,_free \
	    -sEXPORTED_RUNTIME_METHODS=addFunction

$(FETCHED): web/fetch-sources | deps-web
	$(call say,FETCH,'libyaml utf8proc') sh $< $(@D) libyaml utf8proc && touch $@

$(WEB)/yaml/%.o: $(FETCHED)
	$(call say,EMCC,$@) $(EMCC) $(WEB_FLAGS) -w -I$(WEB)/sources/libyaml/include \
	    -DYAML_VERSION_STRING='""' $(patsubst %,-DYAML_VERSION_%=0,MAJOR MINOR PATCH) \
	    -c $(WEB)/sources/libyaml/src/$*.c -o $@

$(WEB)/utf8proc.o: $(FETCHED)
	$(call say,EMCC,$@) $(EMCC) $(WEB_FLAGS) -w -c $(WEB)/sources/utf8proc/utf8proc.c -o $@

$(WEB)/obj/%.o: %.c | $(FETCHED)
	$(call say,EMCC,$<) $(WEB_COMPILE) -I. -isystem $(WEB)/sources/libyaml/include \
	    -isystem $(WEB)/sources/utf8proc -c $< -o $@

$(ASSETS:%=$(WEB)/obj/%.o): $(WEB)/obj/%.o: % mk/embed | deps-web
	$(call say,EMBED,$<) sh mk/embed $< > $(@:.o=.c) && $(EMCC) -c $(@:.o=.c) -o $@

# Plugins are written as shared objects, so their names may clash. Each one's files are joined as
# LLVM bitcode, in which every name but the entry's can be made private.
bitcode = $(patsubst %.c,$(WEB)/obj/%.bc,$(wildcard plugins/$1/*.c))

$(WEB)/obj/plugins/%.bc: plugins/%.c | deps-web
	$(call say,EMCC,$<) $(WEB_COMPILE) -Dpencilmark_plugin=plugin_$(*D) -emit-llvm -c $< -o $@

$(WEB)/plugins/%.o: $$(call bitcode,$$*)
	$(call say,JOIN,$@) $(call llvm,llvm-link) $^ | $(call llvm,opt) -passes=internalize \
	    -internalize-public-api-list=plugin_$* -o $(@:.o=.bc) && \
	    $(EMCC) $(WEB_FLAGS) -c $(@:.o=.bc) -o $@

$(WEB)/plugins/model.o $(WEB)/plugins/flatzinc.o: $(call bitcode,translation)

$(WEB)/table.o: plugins | deps-web
	$(call say,EMCC,$@) { echo '#include "web/built_in.h"'; \
	    printf 'extern const pm_plugin plugin_%s;\n' $(WEB_PLUGINS); \
	    echo 'const pm_plugin *const built_in_plugins[] = {$(WEB_PLUGINS:%=&plugin_%,) NULL};'; \
	} | $(EMCC) $(LANGUAGE) -I. -x c -c - -o $@

-include $(call find,$(WEB)/obj,%.d)
