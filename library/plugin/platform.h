/* All that loading plugins asks of the system. search_path.c and shared_object.c answer with files
 * and dlopen. A build that has neither replaces those two, and answers from a table. */
#ifndef LIBRARY_PLUGIN_PLATFORM_H
#define LIBRARY_PLUGIN_PLATFORM_H

#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

struct strings {
    const char **items;
    size_t count, capacity;
};

/* The folders, in the order searched, and the plugins in them: sorted, each once, none loaded. */
struct strings plugin_folders(struct arena *arena);
struct strings plugin_names(struct arena *arena);

/* Where the plugin of this name is. NULL if there is none. */
const char *plugin_path(struct arena *arena, const char *name);

/* Fills in `plugin` at today's size, or refuses the file. The code stays loaded until exit. */
void plugin_open(struct workspace *workspace, const char *path, pm_plugin *plugin);

#endif
