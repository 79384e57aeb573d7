/* Write, sync, rename: at every moment the name holds either the old file or the whole new one. */
#include "cli/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/random.h"
#include "core/base/text.h"

enum { MOST_LINKS = 40, ANYONE_MAY_WRITE = 0666, PERMISSIONS = 0777 };

static _Noreturn void refuse(struct workspace *workspace, const char *name)
{
    workspace_fail(workspace, "cannot write %s: %s", name, strerror(errno));
}

/* With its closing slash. */
static const char *folder_of(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? arena_string(arena, path, (size_t)(slash + 1 - path)) : "./";
}

/* The links in /proc, where /dev/stderr and /dev/fd/3 lead, stand for files that are open. */
static bool is_descriptor_link(const struct stat *link)
{
    struct stat proc;
    return stat("/proc/self", &proc) == 0 && proc.st_dev == link->st_dev;
}

/* The file behind any symbolic links, which need not exist yet. NULL for an open descriptor. */
static const char *follow_links(struct arena *arena, const char *path)
{
    struct stat link;
    for (int hops = 0; hops < MOST_LINKS && lstat(path, &link) == 0 && S_ISLNK(link.st_mode);
         hops++) {
        if (is_descriptor_link(&link))
            return NULL;
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            break;
        target[length] = '\0';
        path = arena_format(arena, "%s%s", *target == '/' ? "" : folder_of(arena, path), target);
    }
    return path;
}

/* If standard error was closed, a new file would take its number, and messages would land in it. */
static int above_standard(int descriptor)
{
    if (descriptor < 0 || descriptor > STDERR_FILENO)
        return descriptor;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

static int open_to_write(const char *path, int how)
{
    return above_standard(open(path, how | O_WRONLY | O_CLOEXEC, ANYONE_MAY_WRITE));
}

int open_temporary(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/solve-XXXXXX", folder && *folder ? folder : P_tmpdir);
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0)
        unlink(path);
    return above_standard(descriptor);
}

static void open_draft(struct arena *arena, struct destination *destination)
{
    const char *folder = folder_of(arena, destination->path);
    uint64_t unique = scramble((uint64_t)(clock_seconds() * 1e9)) ^ (uint64_t)getpid();
    destination->draft = arena_format(arena, "%s.solve-%llx", folder, (unsigned long long)unique);
    destination->partial = arena_format(arena, "%s.partial", destination->path);
    /* A draft without a name leaves nothing behind, even after kill -9. Naming it takes /proc. */
    bool can_name = access("/proc/self/fd", X_OK) == 0;
    destination->descriptor = can_name ? open_to_write(folder, O_TMPFILE) : -1;
    if (destination->descriptor >= 0)
        return;
    destination->descriptor = open_to_write(destination->draft, O_CREAT | O_EXCL);
    destination->draft_is_named = destination->descriptor >= 0;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

/* Only some users may give a file away, so failing to is no fault. */
static bool inherit(int descriptor, const struct stat *old)
{
    return fchmod(descriptor, old->st_mode & PERMISSIONS) == 0 &&
           fchown(descriptor, old->st_uid, old->st_gid) == 0;
}

struct destination destination_open(struct workspace *workspace, const char *path)
{
    if (!path)
        return (struct destination){.name = "standard output", .descriptor = STDOUT_FILENO};
    struct destination destination = {.name = path, .descriptor = STDOUT_FILENO};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && is_standard_output(&old))
        return destination;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        refuse(workspace, path);
    if (!exists || S_ISREG(old.st_mode))
        destination.path = follow_links(&workspace->arena, path);

    if (destination.path)
        open_draft(&workspace->arena, &destination);
    else
        destination.descriptor = open_to_write(path, O_APPEND | O_NOCTTY);
    if (destination.descriptor < 0)
        refuse(workspace, path);
    if (destination.path && exists) {
        destination.has_contents = old.st_size > 0;
        (void)inherit(destination.descriptor, &old);
    }
    return destination;
}

static bool name_draft(struct destination *destination)
{
    char link[sizeof "/proc/self/fd/2147483647"];
    snprintf(link, sizeof link, "/proc/self/fd/%d", destination->descriptor);
    return linkat(AT_FDCWD, link, AT_FDCWD, destination->draft, AT_SYMLINK_FOLLOW) == 0;
}

bool destination_commit(struct destination *destination, const char *path)
{
    /* Some file systems own up to a full disk only now. A few cannot sync at all. */
    if (fsync(destination->descriptor) != 0 && errno != EINVAL)
        return false;
    if (!destination->draft_is_named)
        destination->draft_is_named = name_draft(destination);
    if (!destination->draft_is_named || rename(destination->draft, path) != 0)
        return false;
    destination->draft_is_named = false;
    return true;
}

void destination_close(struct destination *destination)
{
    if (destination->draft_is_named)
        unlink(destination->draft);
    if (destination->descriptor > STDERR_FILENO)
        close(destination->descriptor);
}
