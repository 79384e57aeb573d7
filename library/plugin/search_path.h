/* Where plugins are looked for by name: in PENCILMARK_PLUGIN_PATH, then beside the program. */
#ifndef LIBRARY_PLUGIN_SEARCH_PATH_H
#define LIBRARY_PLUGIN_SEARCH_PATH_H

#include <stdbool.h>

#include "core/base/arena.h"

struct strings {
    const char **items;
    size_t count, capacity;
};

/* Whether a name is just letters, digits, `-` and `_`, and so cannot lead out of a folder. */
bool is_plain_name(const char *name);

/* The folders, in the order searched. */
struct strings plugin_folders(struct arena *arena);

/* The first NAME.so in those folders, for a plain name. NULL if there is none. */
const char *plugin_path(struct arena *arena, const char *name);

/* The name of every plugin in them, sorted, each once. Nothing is loaded. */
struct strings plugin_names(struct arena *arena);

#endif
