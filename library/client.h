/* Whoever asked for a run: the command, or a program that calls pm_solve. The library prints
 * nothing, and sends all its output here. */
#ifndef LIBRARY_CLIENT_H
#define LIBRARY_CLIENT_H

#include <pencilmark/pencilmark.h>

#include "core/base/workspace.h"
#include "library/guard.h"

/* An appendix belongs after the last result, so the client holds it back until then. */
enum channel { CHANNEL_RESULTS, CHANNEL_MESSAGES, CHANNEL_APPENDIX };

struct client {
    void (*send)(void *data, enum channel channel, const char *bytes, size_t length);
    void (*on_progress)(void *data, const struct budget *budget); /* may be NULL */
    void *data;
    const atomic_bool *interrupt; /* stops all work */
    bool colour;                  /* in messages */
    guard *guard;                 /* for --verify; may be NULL */
};

/* Each sends a line of messages. A note is not a fault. */
enum telling { TELL_NOTE, TELL_ERROR };
void tell(struct client client, enum telling kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void tell_out_of_memory(struct client client);

/* Says why the work in a workspace was abandoned, and returns the status for that. */
pm_status tell_failure(struct client client, const struct workspace *workspace);

#endif
