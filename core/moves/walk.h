/* A depth-first walk over a strategy's states: where it has got to, and what it remembers. */
#ifndef CORE_MOVES_WALK_H
#define CORE_MOVES_WALK_H

#include "core/base/memo.h"
#include "core/moves/offers.h"
#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

/* The offers from one state, of which `at` is being explored. */
struct level {
    size_t first, at, end;
    uint32_t due; /* the earliest that any offer before `at` is due again */
    void *memory; /* the state's value in the memo, or NULL */
};

struct walk {
    pm_search search;
    LIST(struct level) levels; /* the first holds the first states */
    LIST(pm_move) moves;       /* room for walk_moves */
    struct memo memo;
    struct statistics *statistics;
    uint64_t expanded;
    uint64_t allowance; /* the effort at which it gives up */
};

void walk_open(struct walk *walk, const struct game *game, struct approach approach,
               struct statistics *statistics);
void walk_close(struct walk *walk);

/* Starts afresh, with an empty memo. A strategy with `begin` looks for a value in this window. */
void walk_begin(struct walk *walk, uint64_t low, uint64_t high);

/* Expands the current offer and goes down to its moves; and comes back up. */
void walk_down(struct walk *walk, void *memory);
void walk_up(struct walk *walk);

/* The memo's value for the current offer's state. NULL if it is not there, or cannot be added. */
void *walk_recall(struct walk *walk);
void *walk_remember(struct walk *walk, size_t size);

/* Whether the current offer's state is also further up the path. */
bool walk_is_looping(const struct walk *walk);

/* The rules' moves that lead to the current offer: as many as its cost. Good until the next call.
 */
const pm_move *walk_moves(struct walk *walk);

static inline struct level *walk_level(const struct walk *walk)
{
    return &walk->levels.items[walk->levels.count - 1];
}

static inline struct offer *walk_offer(const struct walk *walk)
{
    return offer_at(&walk->search, walk_level(walk)->at);
}

static inline bool walk_is_spent(const struct walk *walk)
{
    return walk->search.effort > walk->allowance;
}

#endif
