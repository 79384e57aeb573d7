/* The process's own ends: descriptors, messages on standard error, and signals. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "library/client.h"

/* Writes every byte. False, with errno set, if it cannot. */
bool write_fully(int descriptor, const char *bytes, size_t length);

bool wants_colour(int descriptor);

/* The client for messages about the whole run. */
struct client console(void);

guard guard_by_process; /* in guard.c */

/* In stop.c. One flag stops all work: raised by Ctrl-C or SIGTERM, or when output can go no
 * further. A closed pipe and an oversized file become errors from write(). */
extern atomic_bool stopping;
extern atomic_llong interrupted_at; /* in milliseconds; 0 until the first Ctrl-C */
void catch_signals(void);

#endif
