/* The moves that generators have offered, on a stack. A search keeps its whole path here and not in
 * C's call stack, so a solution may be of any length. */
#ifndef CORE_MOVES_OFFERS_H
#define CORE_MOVES_OFFERS_H

#include "core/moves/game.h"

#define NEVER UINT32_MAX

struct offer {
    pm_move move;
    uint32_t cost; /* how many of the rules' moves it takes to get here */
    uint32_t due;  /* the least bound on a solution's length that makes it worth a visit */
    bool finishes; /* a leap to the goal, which has no state */
    uint64_t state[];
};

struct pm_search {
    const struct game *game;
    struct approach approach;
    struct arena arena; /* for whatever lasts as long as the search */
    char *offers;
    size_t stride, count, capacity;
    uint32_t cost;   /* of the state that is being expanded */
    uint64_t effort; /* a measure of the work so far that is the same on every machine */
};

void offers_open(pm_search *search, const struct game *game, struct approach approach);
void offers_close(pm_search *search);

/* Pushes the strategy's first states for the values `low` to `high`, or else the game's start. */
void offers_begin(pm_search *search, uint64_t low, uint64_t high);

/* Pushes the moves from a state. Offers may be moved by this, but their old copies stay readable.
 */
void offers_expand(pm_search *search, const void *state, uint32_t cost);

static inline struct offer *offer_at(const pm_search *search, size_t index)
{
    return (struct offer *)(search->offers + index * search->stride);
}

/* Whether the states are the strategy's own, and not the rules'. */
static inline bool is_leaping(const pm_search *search)
{
    return search->approach.strategy->begin != NULL;
}

/* How many bytes say which state it is. The rest are a strategy's notes. */
static inline size_t identity_size(const pm_search *search)
{
    return is_leaping(search) ? search->approach.state_size : search->game->state_size;
}

#endif
