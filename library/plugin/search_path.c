/* Finding plugins' files: in PENCILMARK_PLUGIN_PATH, then beside the program or the library. */
#include <ctype.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "core/base/text.h"
#include "library/plugin/platform.h"

static const char SUFFIX[] = ".so";

/* Letters, digits, `-` and `_` cannot lead out of a folder. */
static size_t plain_length(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    return length;
}

/* The program's real place, wherever a link to it may stand. A chroot may have no /proc. */
static bool find_program(char path[PATH_MAX])
{
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);
    if (length > 0) {
        path[length] = '\0';
        return true;
    }
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the address as a number */
    const char *started_as = (const char *)getauxval(AT_EXECFN);
    return started_as && realpath(started_as, path);
}

/* The library's real place, or false if this code is part of the program. The loader's origin is
 * absolute, so it holds even if the program has changed its folder since. */
static bool find_library(struct arena *arena, char path[PATH_MAX])
{
    Dl_info symbol;
    struct link_map *self;
    if (!dladdr1(SUFFIX, &symbol, (void **)&self, RTLD_DL_LINKMAP) || !*self->l_name)
        return false;
    return dlinfo(self, RTLD_DI_ORIGIN, path) == 0 &&
           realpath(arena_format(arena, "%s/%s", path, basename(self->l_name)), path);
}

/* PREFIX/lib/pencilmark, for PREFIX/lib/libpencilmark.so or PREFIX/bin/solve. */
static const char *own_folder(struct arena *arena)
{
    char path[PATH_MAX];
    if (!find_library(arena, path) && !find_program(path))
        return NULL;
    for (int level = 0; level < 2; level++) {
        char *slash = strrchr(path, '/');
        if (slash)
            *slash = '\0';
    }
    return arena_format(arena, "%s/lib/pencilmark", path);
}

struct strings plugin_folders(struct arena *arena)
{
    struct strings folders = {0};
    const char *rest = getenv("PENCILMARK_PLUGIN_PATH");
    while (rest && *rest) {
        size_t length = strcspn(rest, ":");
        if (length) /* in PATH an empty entry means the working directory, but never here */
            *PUSH(arena, folders) = arena_string(arena, rest, length);
        rest += length + (rest[length] == ':');
    }
    const char *own = own_folder(arena);
    if (own)
        *PUSH(arena, folders) = own;
    return folders;
}

const char *plugin_path(struct arena *arena, const char *name)
{
    if (!*name || name[plain_length(name)])
        return NULL;
    struct strings folders = plugin_folders(arena);
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = arena_format(arena, "%s/%s%s", folders.items[i], name, SUFFIX);
        if (access(path, F_OK) == 0)
            return path;
    }
    return NULL;
}

struct listing {
    struct arena *arena;
    DIR *folder;
    struct strings names;
};

static void read_folder(void *argument)
{
    struct listing *listing = argument;
    const struct dirent *entry;
    while ((entry = readdir(listing->folder))) {
        size_t length = plain_length(entry->d_name);
        if (length && strcmp(entry->d_name + length, SUFFIX) == 0) {
            const char *name = arena_string(listing->arena, entry->d_name, length);
            *PUSH(listing->arena, listing->names) = name;
        }
    }
}

static void list_folder(struct listing *listing, const char *path)
{
    struct workspace *workspace = listing->arena->workspace;
    listing->folder = opendir(path);
    if (!listing->folder && errno == ENOMEM)
        workspace_out_of_memory(workspace);
    if (!listing->folder)
        return;
    bool finished = workspace_attempt(workspace, read_folder, listing);
    closedir(listing->folder);
    if (!finished)
        workspace_abandon(workspace);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

struct strings plugin_names(struct arena *arena)
{
    struct listing listing = {.arena = arena};
    struct strings folders = plugin_folders(arena);
    for (size_t i = 0; i < folders.count; i++)
        list_folder(&listing, folders.items[i]);
    const char **found = listing.names.items;
    struct strings names = {0};
    if (found)
        qsort((void *)found, listing.names.count, sizeof *found, compare_names);
    for (size_t i = 0; found && i < listing.names.count; i++)
        if (i == 0 || strcmp(found[i - 1], found[i]) != 0)
            *PUSH(arena, names) = found[i];
    return names;
}
