/* Writing to descriptors, and the command's own messages on standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "library/client.h"

/* Writes every byte. False, with errno set, if it cannot. */
bool write_fully(int descriptor, const char *bytes, size_t length);

bool wants_colour(int descriptor);

/* The client for messages about the whole run. */
struct client console(void);

#endif
