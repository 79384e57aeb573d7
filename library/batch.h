/* A run's puzzles, in order: it numbers them, and hands on those of this shard as tasks. */
#ifndef LIBRARY_BATCH_H
#define LIBRARY_BATCH_H

#include "formats/read/splitter.h"
#include "library/task.h"

struct batch {
    const struct run *run;
    /* The task's document lasts only until this returns. It returns how the run ends, if it does.
     */
    enum ending (*take)(void *taker, const struct task *task);
    void *taker;

    uint64_t offered, accepted;
    enum ending ending;
    const char *refusal; /* why the format can take no second puzzle, if that is the ending */
};

/* Each offers puzzles: one, those of an input, or those to generate. False if no more are wanted.
 */
bool batch_offer(struct batch *batch, struct task task);
bool batch_read(struct batch *batch, struct input input);
void batch_generate(struct batch *batch);

/* This shard's part of --generate; 0 if the input has designs, as their number is not known. */
uint64_t puzzles_to_generate(const struct options *options);

#endif
