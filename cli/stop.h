/* The one flag that stops all work: raised by Ctrl-C or SIGTERM, or when output can go no further.
 */
#ifndef CLI_STOP_H
#define CLI_STOP_H

#include <stdatomic.h>
#include <stdbool.h>

/* Also turns the signals for a closed pipe and an oversized file into errors from write(). */
void stop_catch_signals(void);

void stop_request(void);
bool stop_requested(void);
bool stop_was_interrupt(void);

/* For a budget's `interrupt`. */
const atomic_bool *stop_flag(void);

#endif
