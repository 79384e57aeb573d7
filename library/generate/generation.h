/* The generation of one puzzle: drafts are made, and built into puzzles to be judged. */
#ifndef LIBRARY_GENERATE_GENERATION_H
#define LIBRARY_GENERATE_GENERATION_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

struct generation {
    pm_puzzle *maker; /* has the random numbers, and nothing built */
    pm_generator generator;
    pm_node *shape;  /* the --set keys */
    pm_node *design; /* the setter's own definition, or NULL */
    const struct request *request;
    struct result *result;
    void *draft;
    size_t draft_size;
};

/* Replaces the draft with a fresh one. */
void draft_propose(struct generation *generation);

/* Builds the draft as if it had been read from a file, so that it is judged as one would be. */
pm_puzzle *draft_build(const struct generation *generation);

/* Refuses a draft that has no solution: for a key of the user's if there is one to blame. */
_Noreturn void draft_refuse(const struct generation *generation);

/* With --distinct, notes a puzzle, and says whether this run has come upon it before. */
bool is_repeat(const struct generation *generation, const pm_puzzle *built);

/* Gives back all the memory taken since `mark`, a built puzzle's included. */
void draft_discard(pm_puzzle *built, const struct arena *mark);

/* The grades that --needs and --level ask for, as a stretch of the ladder. The rung after
 * `what-if` stands for `search`. */
struct target {
    int lowest, highest;
    int guide; /* the highest of those up to `highest` that is cheap enough to run on every draft */
};

/* Refuses a request that names no rung of this puzzle's ladder. */
struct target target_of(const pm_puzzle *puzzle, const struct request *request);

/* Each leaves a draft that meets the request, and its grade in the result; or refuses it. */
void anneal(struct generation *generation); /* for constraint puzzles */
void deal(struct generation *generation);   /* for move puzzles */

/* What --set may ask of any move puzzle, in the form of pm_plugin.keys. */
extern const char deal_keys[];

#endif
