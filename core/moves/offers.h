/* The successors that generators have offered, on a stack. A search keeps its whole path here and
 * not in C's call stack, so a solution may be of any length. */
#ifndef CORE_MOVES_OFFERS_H
#define CORE_MOVES_OFFERS_H

#include "core/moves/strategy.h"

struct offer {
    pm_move move;
    uint32_t cost; /* how many of the rules' moves it takes to get here */
    uint32_t due;  /* the least bound on a solution's length that makes it worth a visit */
    bool finishes; /* a leap to the goal, which has no state */
    uint64_t state[];
};

struct pm_search {
    const struct game *game;
    struct strategy strategy;
    struct arena arena; /* for whatever lasts as long as the search */
    char *offers;
    size_t stride, count, capacity;
    size_t identity;    /* how many bytes say which state it is; the rest are a strategy's notes */
    uint32_t cost;      /* of the state that is being expanded */
    uint32_t left_out;  /* the least cost of a state that was too large to offer */
    uint64_t effort;    /* a measure of the work so far that is the same on every machine */
    uint64_t allowance; /* the effort at which the work is abandoned */
};

void offers_open(pm_search *search, const struct game *game, struct strategy strategy);
void offers_close(pm_search *search);

/* Pushes the strategy's first states for the values `low` to `high`, or else the game's start. */
void offers_begin(pm_search *search, uint64_t low, uint64_t high);

/* Pushes the moves from a state. This may move the stack, but its old copies stay readable. */
void offers_expand(pm_search *search, const void *state, uint32_t cost);

static inline struct offer *offer_at(const pm_search *search, size_t index)
{
    return (struct offer *)(search->offers + index * search->stride);
}

#endif
