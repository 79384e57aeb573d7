/* The grades that --needs and --level ask for, as a stretch of the ladder. */
#ifndef LIBRARY_GENERATE_TARGET_H
#define LIBRARY_GENERATE_TARGET_H

#include "library/puzzle/request.h"

/* The rung after `what-if` stands for `search`. */
struct target {
    int lowest, highest;
    int guide; /* the highest of those up to `highest` that is cheap enough to run on every draft */
};

/* Refuses a request that names no rung of this puzzle's ladder. */
struct target target_of(const pm_puzzle *puzzle, const struct request *request);

#endif
