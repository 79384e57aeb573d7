/* Where results go. A file is written as a draft, which takes its place only once it is whole. */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "core/base/workspace.h"

struct destination {
    const char *name; /* for messages */
    int descriptor;

    const char *path;    /* the file to replace; NULL for a stream or a device, written directly */
    const char *partial; /* a place beside it, for the results of a run that was cut short */
    bool has_contents;   /* there is something at `path` that would be lost */
    const char *draft;
    bool draft_is_named; /* where the system allows, a draft has no name until it is whole */
};

/* `path` is NULL for standard output. Refuses a place that cannot be written. */
struct destination destination_open(struct workspace *workspace, const char *path);

/* Puts the draft at `path`, which is the destination's own or its `partial`. False, with errno
 * set, if that fails; the old file is then untouched. */
bool destination_commit(struct destination *destination, const char *path);

/* Throws away a draft that was not committed. */
void destination_close(struct destination *destination);

/* A file with no name, to write and read back, in TMPDIR. -1, with errno set, if there is none. */
int open_temporary(void);

#endif
