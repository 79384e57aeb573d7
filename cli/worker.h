/* What a thread does with a chunk: answers each task, and posts its output. */
#ifndef CLI_WORKER_H
#define CLI_WORKER_H

#include "cli/pool.h"

void work_through(struct pool *pool, struct chunk *chunk, struct workspace *workspace);

#endif
