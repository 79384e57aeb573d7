/* A run's puzzles on their way to the pool: it picks out the shard and gathers them into chunks. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/pool.h"

struct batch {
    struct pool pool;
    struct chunk *open; /* being filled; may be NULL */
    uint64_t offered, accepted;
    enum ending ending;
};

void batch_start(struct batch *batch, const struct run *run, struct output *output);

/* Copies the task and its document. False if no more are wanted. */
bool batch_offer(struct batch *batch, struct task task);

/* Starts on what has been offered, without waiting for enough to fill a chunk. */
void batch_flush(struct batch *batch);

/* Offers this shard's part of --generate. */
void batch_generate(struct batch *batch);
uint64_t puzzles_to_generate(const struct options *options);

/* Returns once every result has been sent. */
void batch_finish(struct batch *batch);

#endif
