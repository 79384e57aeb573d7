/* A page has no files and no dlopen, so the loader's questions are answered from a table. */
#include "web/built_in.h"

#include <string.h>

#include "library/plugin/platform.h"

const pm_plugin *built_in_plugin(const char *name)
{
    const pm_plugin *const *each = built_in_plugins;
    while (*each && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}

struct strings plugin_folders(struct arena *arena)
{
    (void)arena;
    return (struct strings){0};
}

struct strings plugin_names(struct arena *arena)
{
    struct strings names = {0};
    for (const pm_plugin *const *each = built_in_plugins; *each; each++)
        *PUSH(arena, names) = (*each)->name;
    return names;
}

const char *plugin_path(struct arena *arena, const char *name)
{
    (void)arena;
    return built_in_plugin(name) ? name : NULL;
}

void plugin_open(struct workspace *workspace, const char *path, pm_plugin *plugin)
{
    const pm_plugin *found = built_in_plugin(path);
    if (!found)
        workspace_fail(workspace, "the playground cannot load the plugin %s", path);
    *plugin = *found;
}
