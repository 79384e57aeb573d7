/* Opening one shared object, and checking that it is a plugin which this kernel can run. */
#ifndef LIBRARY_PLUGIN_SHARED_OBJECT_H
#define LIBRARY_PLUGIN_SHARED_OBJECT_H

#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

/* Fills in `plugin` at today's size, or refuses the file. The code stays loaded until exit. */
void shared_object_open(struct workspace *workspace, const char *path, pm_plugin *plugin);

#endif
