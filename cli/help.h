/* What `solve` says about itself and its plugins. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "core/base/text.h"
#include "library/plugin/loader.h"

void help_usage(struct text *out); /* a few lines, for someone who gave nothing to solve */
void help_command(struct text *out);

/* `name` is what --plugin was given. */
void help_plugin(struct text *out, const pm_plugin *plugin, const char *name);

/* A plugin that cannot be loaded is left out, with a note that says why. */
void help_list_plugins(struct text *out, struct loader *loader);

#endif
