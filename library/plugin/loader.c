/* From a name to a plugin, by way of a list of those already loaded. */
#include "library/plugin/loader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"

/* Never changed once it is on the list, so threads read the list without a lock. */
struct loaded_plugin {
    struct loaded_plugin *older;
    pm_plugin plugin;
    char name[]; /* as it was asked for */
};

static const char *join(struct arena *arena, struct strings strings, const char *last)
{
    struct text text = {.arena = arena};
    for (size_t i = 0; i < strings.count; i++) {
        text_add_separator(&text, i, strings.count, last);
        text_add(&text, strings.items[i]);
    }
    return text_string(&text);
}

const char *describe_plugins(struct arena *arena)
{
    struct strings names = plugin_names(arena);
    if (names.count)
        return arena_format(arena, "The plugins are %s", join(arena, names, " and "));
    return arena_format(arena, "There are no plugins in %s",
                        join(arena, plugin_folders(arena), " or "));
}

static const char *lower_case(struct arena *arena, const char *name)
{
    char *lower = arena_string(arena, name, strlen(name));
    for (char *letter = lower; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return lower;
}

static _Noreturn void refuse_missing(struct workspace *workspace, const char *name)
{
    struct arena *arena = &workspace->arena;
    const char *advice = "";
    if (strstr(name, ".so"))
        advice = arena_format(arena, ". For a file in this folder, write ./%s", name);
    workspace_fail(workspace, "there is no plugin `%s`. %s%s", name, describe_plugins(arena),
                   advice);
}

static const char *locate(struct workspace *workspace, const char *name)
{
    if (strchr(name, '/'))
        return name;
    const char *path = plugin_path(&workspace->arena, name);
    if (!path)
        path = plugin_path(&workspace->arena, lower_case(&workspace->arena, name));
    if (!path)
        refuse_missing(workspace, name);
    return path;
}

/* Two threads may load one plugin at once. Both entries then describe the same code. */
static const pm_plugin *load(struct loader *loader, struct workspace *workspace, const char *name)
{
    pm_plugin plugin;
    plugin_open(workspace, locate(workspace, name), &plugin);
    size_t name_size = strlen(name) + 1;
    struct loaded_plugin *entry = malloc(sizeof *entry + name_size);
    if (!entry)
        workspace_out_of_memory(workspace);
    entry->plugin = plugin;
    memcpy(entry->name, name, name_size);
    entry->older = atomic_load(&loader->newest);
    while (!atomic_compare_exchange_weak(&loader->newest, &entry->older, entry))
        continue;
    return &entry->plugin;
}

const pm_plugin *loader_get(struct loader *loader, struct workspace *workspace, const char *name)
{
    for (struct loaded_plugin *entry = atomic_load(&loader->newest); entry; entry = entry->older)
        if (strcmp(entry->name, name) == 0)
            return &entry->plugin;
    return load(loader, workspace, name);
}

void loader_destroy(struct loader *loader)
{
    for (struct loaded_plugin *entry; (entry = loader->newest); free(entry))
        loader->newest = entry->older;
}
