/* Reading each source in turn, and giving its puzzles to a pool of threads as they arrive. */
#ifndef CLI_FEED_H
#define CLI_FEED_H

#include "cli/inputs.h"
#include "cli/output.h"

/* Returns once every result has been sent. */
void feed(const struct run *run, struct sources sources, struct output *output);

#endif
