/* dlopen, and a clear message for each way that it can go wrong. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "library/plugin/platform.h"
#include "library/puzzle/sized.h"

static const char ENTRY[] = "pencilmark_plugin";
static const char UNDEFINED[] = "undefined symbol: ";

/* Why a file is no shared object, or NULL. dlopen would wait for ever on a pipe, and would crash on
 * a copy that was cut short. A linker puts the table of sections last, so that shows the length. */
static const char *file_fault(int file)
{
    struct stat status;
    ElfW(Ehdr) header;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return "it is not a file";
    if (read(file, &header, sizeof header) != sizeof header ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return "it is not a shared object (build one with `cc -shared -fPIC`)";
    bool is_native = header.e_ehsize == sizeof header;
    if (is_native && header.e_shoff > (uint64_t)status.st_size)
        return "the file has been cut short";
    return NULL;
}

static void check_file(struct workspace *workspace, const char *path)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        workspace_fail(workspace, "cannot load the plugin %s: %s", path, strerror(errno));
    const char *fault = file_fault(file);
    close(file);
    if (fault)
        workspace_fail(workspace, "%s is not a plugin: %s", path, fault);
}

static _Noreturn void refuse_unloadable(struct workspace *workspace, const char *path)
{
    bool lacked_memory = errno == ENOMEM;
    const char *reason = dlerror();
    if (lacked_memory || !reason)
        workspace_out_of_memory(workspace);
    const char *symbol = strstr(reason, UNDEFINED);
    if (symbol && strncmp(symbol + strlen(UNDEFINED), "pm_", strlen("pm_")) == 0)
        workspace_fail(workspace,
                       "the plugin %s calls %s, which version " PENCILMARK_VERSION
                       " does not have. Check its spelling in plugin.h, unless the plugin is for a "
                       "newer interface",
                       path, symbol + strlen(UNDEFINED));
    size_t length = strlen(path);
    if (strncmp(reason, path, length) == 0 && strncmp(reason + length, ": ", 2) == 0)
        reason += length + 2;
    workspace_fail(workspace, "cannot load the plugin %s: %s", path, reason);
}

static void adopt(struct workspace *workspace, const char *path, const pm_plugin *entry,
                  pm_plugin *plugin)
{
    if (entry->size < offsetof(pm_plugin, name) || entry->interface < 1)
        workspace_fail(workspace,
                       "the plugin %s does not give its size and interface: declare it with "
                       "PM_PLUGIN",
                       path);
    if (entry->interface > PM_INTERFACE || !copy_sized(plugin, sizeof *plugin, entry))
        workspace_fail(workspace,
                       "the plugin %s was built for a newer interface than this version's, which "
                       "is %d. Upgrade Pencilmark, or rebuild the plugin",
                       path, PM_INTERFACE);
    plugin->size = sizeof *plugin;
}

/* A plugin links nothing, and finds what it calls in the global scope. Two things may be missing
 * there: the pm_ functions, if this library was loaded locally, as Python does; and libm, which
 * `solve` starts sooner without. Symbols are bound now, so that nothing fails in mid-puzzle. */
static void *open_object(const char *path)
{
    Dl_info symbol;
    struct link_map *self;
    if (dladdr1(ENTRY, &symbol, (void **)&self, RTLD_DL_LINKMAP) && *self->l_name)
        (void)dlopen(self->l_name, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
    void *object = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (object)
        return object;
    (void)dlopen(LIBM_SO, RTLD_NOW | RTLD_GLOBAL);
    errno = 0;
    return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

void plugin_open(struct workspace *workspace, const char *path, pm_plugin *plugin)
{
    check_file(workspace, path);
    void *object = open_object(path);
    if (!object)
        refuse_unloadable(workspace, path);
    const pm_plugin *entry = dlsym(object, ENTRY);
    if (!entry)
        workspace_fail(workspace, "%s is not a plugin: it has no `%s`, which PM_PLUGIN declares",
                       path, ENTRY);
    adopt(workspace, path, entry, plugin);
    if (!plugin->name || !*plugin->name)
        workspace_fail(workspace, "the plugin %s has no `name`", path);
    if (!plugin->build)
        workspace_fail(workspace, "the plugin `%s` (%s) has no `build` function", plugin->name,
                       path);
    if (plugin->moves && (plugin->draw || plugin->repair))
        workspace_fail(workspace, "the plugin `%s` (%s) has `moves`, so it cannot have `%s`",
                       plugin->name, path, plugin->draw ? "draw" : "repair");
}
