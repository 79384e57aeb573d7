/* Tracing a search, and replaying the trace beside what the engine's store really held. */
#ifndef TESTS_CONSTRAINT_REPLAY_H
#define TESTS_CONSTRAINT_REPLAY_H

#include "core/search/solve.h"
#include "core/teach/trace.h"

/* Fails unless the replayed domains are the store's before every run, and the solution's at every
 * solution; each filter that runs is the first in the replayed queue; and no helper shows. */
struct trace check_trace(const struct model *model, struct method method);

#endif
