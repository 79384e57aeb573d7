/* Where drafts are made, and built into puzzles to be judged. */
#ifndef LIBRARY_GENERATE_WORKSHOP_H
#define LIBRARY_GENERATE_WORKSHOP_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

struct workshop {
    pm_puzzle *maker; /* has the random numbers, and nothing built */
    pm_generator generator;
    pm_node *shape; /* the --set keys */
    const struct request *request;
    struct result *result;
    void *draft;
    size_t draft_size;
};

/* Puts a fresh draft in the workshop. */
void workshop_propose(struct workshop *workshop);

/* Builds the draft as if it had been read from a file, so that it is judged as one would be. */
pm_puzzle *workshop_build(const struct workshop *workshop);

/* Gives back all the memory taken since `mark`, a built puzzle's included. */
void workshop_discard(pm_puzzle *built, const struct arena *mark);

/* Each leaves a draft that meets the request, and its grade in the result; or refuses it. */
void anneal(struct workshop *workshop); /* for constraint puzzles */
void deal(struct workshop *workshop);   /* for move puzzles */

/* What --set may ask of any move puzzle, in the form of pm_plugin.keys. */
extern const char deal_keys[];

#endif
