/* Reading each source in turn, and offering its puzzles to the batch as they arrive. */
#ifndef CLI_FEED_H
#define CLI_FEED_H

#include "cli/batch.h"
#include "cli/inputs.h"

void feed(struct batch *batch, struct sources sources);

#endif
