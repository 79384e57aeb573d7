/* The plugins of a run. Each is loaded once, when first asked for, by whichever thread asks. */
#ifndef LIBRARY_PLUGIN_LOADER_H
#define LIBRARY_PLUGIN_LOADER_H

#include "library/plugin/platform.h"

/* Start one zeroed. */
struct loader {
    _Atomic(struct loaded_plugin *) newest;
};

/* The plugin with a plain name, or at a path that has a `/`. Refuses one that is missing or unfit.
 * Only --plugin may give a path: definition_plugin checks a name from a file. */
const pm_plugin *loader_get(struct loader *loader, struct workspace *workspace, const char *name);

/* A sentence that lists the plugins there are, or says where they were looked for. */
const char *describe_plugins(struct arena *arena);

void loader_destroy(struct loader *loader);

#endif
