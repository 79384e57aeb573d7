/* Writing to descriptors, and the command's own messages on standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "core/base/workspace.h"

/* Writes every byte. False, with errno set, if it cannot. */
bool write_fully(int descriptor, const char *bytes, size_t length);

bool wants_colour(int descriptor);

/* A line on standard error. A note is not a fault. */
void tell_note(const char *format, ...) __attribute__((format(printf, 1, 2)));
void tell_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
void tell_diagnostic(const struct diagnostic *error);
void tell_out_of_memory(void);

#endif
