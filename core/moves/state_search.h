/* One search of a game's states, by one strategy: what the modes call. */
#ifndef CORE_MOVES_STATE_SEARCH_H
#define CORE_MOVES_STATE_SEARCH_H

#include "core/moves/path.h"
#include "core/moves/walk.h"

/* Enough effort for any small puzzle, and a few tenths of a second's work. */
#define SMALL_ALLOWANCE UINT64_C(40000000)

enum { UNREACHED = UINT8_MAX };

/* Fill in the first part. The rest holds what has been found, even if a limit stops the work. */
struct state_search {
    const struct game *game;
    struct strategy strategy;
    uint64_t allowance; /* the effort at which to give up; 0 for none */
    bool any_length;    /* a solution need not be proved the shortest */
    bool shortest_only; /* for listing and counting */
    bool (*on_solution)(void *listener, const struct path *path); /* may be NULL; false stops */
    void *listener;

    struct walk walk;
    bool complete;
    bool too_large;   /* the answer may lie among states that the plugin cannot hold */
    struct path best; /* if its standing counts */
    uint8_t *fewest;  /* for each target of a range */
    size_t unreached; /* of those targets */

    uint32_t most;        /* moves in a solution that is listed */
    struct memo cheapest; /* a `struct visit` for states that the search for that length met */
    uint64_t solutions;   /* listed so far */
    struct memo keys;     /* of those solutions */
    const char *count;    /* in decimal, once counting is complete */
};

/* Each gives its memory back, and is false if a limit, the allowance or the listener stopped it. */

/* A solution in the fewest moves, or else the nearest; of a range, the fewest moves to each. */
bool find_best(struct state_search *search);

/* Each distinct solution, or with no listener, just their number. The strategy must be prepared
 * for listing. */
bool find_all(struct state_search *search);

/* As find_best, but if the strategy left out states that matter, the rules try instead. */
bool find_best_surely(struct state_search *search);

#endif
