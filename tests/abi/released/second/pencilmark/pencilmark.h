/* Pencilmark for programs: all that `solve` does, as one call. docs/library.md has examples.
 *
 * Link with `pkg-config --libs libpencilmark`. The library never prints, exits or changes signals,
 * and keeps nothing from one call to the next but plugins' code, so threads may call it at once. */
#ifndef PENCILMARK_PENCILMARK_H
#define PENCILMARK_PENCILMARK_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a call went: the exit status of `solve`. Of several puzzles, the first of these that applies
 * to any. */
typedef enum pm_status {
    PM_STOPPED = 130, /* by the listener */
    PM_REFUSED = 2,   /* bad options or bad input; a message says what */
    PM_LIMITED = 3,   /* time or memory ran out */
    PM_NEGATIVE = 1,  /* no solution, only a nearest value, a wrong answer, a failed check */
    PM_ANSWERED = 0
} pm_status;

/* A listener should ignore a channel that it does not know. */
typedef enum pm_channel {
    PM_RESULTS = 1,  /* the next piece of what `solve` would write on standard output */
    PM_MESSAGES = 2, /* errors, warnings and notes: what it would write on standard error */
    PM_PROGRESS = 3  /* about 20 times a second in long work: how far it has got; may be empty */
} pm_channel;

/* Hears `length` bytes of text, which have no closing NUL and last only until it returns. It runs
 * on the caller's thread, and must not leave by longjmp or an exception. Returning false stops the
 * work as Ctrl-C would: it still hears what is known, and the end of the document. */
typedef bool pm_listener(void *data, pm_channel channel, const char *bytes, size_t length);

/* Answers each puzzle in `text`, in order, on this thread. Nothing is left to free.
 *
 * options:  the words of a `solve` command, such as {"--count", "--format", "json", NULL}, but no
 *           INPUT, --output or --jobs. --plugin can load any code, so take it from no stranger.
 * text:     `length` bytes of anything that a puzzle file may hold. NULL if the options are enough,
 *           as with --generate, --help or a definition made by --set.
 * listener: is given `data`. NULL if only the status is wanted. */
__attribute__((visibility("default"))) pm_status pm_solve(const char *const *options,
                                                          const char *text, size_t length,
                                                          pm_listener *listener, void *data);

#ifdef __cplusplus
}
#endif

#endif
