# Installing, removing, and the Debian package. `solve` and the library look in ../lib/pencilmark.
PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

# What is copied, as SOURCE:PLACE with PLACE under the prefix.
LIBRARY_LINK = lib/libpencilmark.so
PROGRAMS = $(SOLVE):bin/solve $(foreach file,$(LIBRARY) $(PLUGINS) $(MINIZINC_FILES),$(file):$(file:$(BUILD)/%=%))
DOCUMENTS = \
    $(foreach file,$(wildcard core/include/pencilmark/*.h),$(file):$(file:core/%=%)) \
    $(foreach file,$(call find,examples,%.yaml %.mzn %.txt %.c %.h %.sh %.py),$(file):share/pencilmark/$(file)) \
    $(foreach file,README.md $(call find,docs,%.md %.svg %.png),$(file):share/doc/pencilmark/$(file)) \
    docs/solve.1:share/man/man1/solve.1
PKG_CONFIG_FILES = share/pkgconfig/pencilmark.pc share/pkgconfig/libpencilmark.pc
# Outside /usr, a program has to be told where the library is.
RPATH = -Wl,-rpath,$${libdir}
OWN_FOLDERS = lib/pencilmark include/pencilmark share/pencilmark share/doc/pencilmark \
              share/minizinc/pencilmark

# A link into the source tree would lead nowhere once it is installed, so it becomes the path.
UNLINK_SOURCES = 's,\[([^]]*)\]\((\.\./)*((core|plugins|examples|tests)/[^)]*)\),\1 (`\3`),g'

copy = for pair in $1; do \
           source=$${pair%:*}; [ -x $$source ] && mode=755 || mode=644; \
           install -D -m $$mode $$source "$(ROOT)/$${pair\#*:}" || exit; \
       done

.PHONY: install uninstall deb

install: all
	@$(call copy,$(PROGRAMS) $(DOCUMENTS))
	@find "$(ROOT)/share/doc/pencilmark" -name "*.md" -exec sed -i -E $(UNLINK_SOURCES) {} +
	@ln -sf $(SONAME) "$(ROOT)/$(LIBRARY_LINK)"
	@for file in $(PKG_CONFIG_FILES); do \
	    { echo 'prefix=$(subst $() ,\ ,$(PREFIX))'; \
	      sed 's/@VERSION@/$(VERSION)/; s/@RPATH@/$(if $(filter /usr,$(PREFIX)),,$(RPATH))/' mk/$${file##*/}.in; } | \
	    install -D -m 644 /dev/stdin "$(ROOT)/$$file" || exit; \
	done
	@echo "Installed $(ROOT)/bin/solve"

# Plugins that the user has put beside ours stay, and so does their folder.
uninstall:
	@for pair in $(PROGRAMS) $(DOCUMENTS) $(LIBRARY_LINK) $(PKG_CONFIG_FILES); do \
	    rm -f "$(ROOT)/$${pair#*:}"; \
	done
	@for folder in $(OWN_FOLDERS); do \
	    [ ! -d "$(ROOT)/$$folder" ] || find "$(ROOT)/$$folder" -type d -empty -delete; \
	done
	@echo "Removed Pencilmark from $(ROOT)"

# The package holds nobody else's code, so its `solve` is linked afresh, with shared libraries.
deb: all
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/pencilmark \
	    SHARED=1 SOLVE=$(BUILD)/deb/solve
	@sh mk/package $(BUILD)/deb $(VERSION)
