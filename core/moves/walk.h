/* A depth-first walk over a strategy's states: where it has got to, and what it remembers. */
#ifndef CORE_MOVES_WALK_H
#define CORE_MOVES_WALK_H

#include "core/base/memo.h"
#include "core/moves/offers.h"

/* The offers from one state, of which `at` is being explored. */
struct frame {
    size_t first, at, end;
    uint32_t due;        /* the earliest that any offer before `at` is due again */
    struct visit *visit; /* the state's entry in the memo, or NULL */
};

/* What the memo knows of a state. */
struct visit {
    uint32_t cost; /* the fewest moves that it has been reached in */
    uint32_t due;  /* the least bound, or priority, at which it has anything new to give */
};

struct walk {
    pm_search search;
    LIST(struct frame) frames; /* the first holds the first states */
    LIST(pm_move) moves;       /* room for walk_moves */
    struct memo memo;
    uint64_t expanded, kept; /* in all, and the most at one time */
    uint64_t turn_ends;      /* the effort at which it gives way to another search */
};

void walk_open(struct walk *walk, const struct game *game, struct strategy strategy);

/* Gives its memory back. It may begin again. */
void walk_close(struct walk *walk);

/* Starts afresh, with an empty memo. A strategy with `begin` looks for a value in this window. */
void walk_begin(struct walk *walk, uint64_t low, uint64_t high);

/* Pushes the moves from a state, and counts it as expanded. */
void walk_expand(struct walk *walk, const void *state, uint32_t cost);

/* Expands the current offer and goes down to its moves; and comes back up. */
void walk_down(struct walk *walk, struct visit *visit);
void walk_up(struct walk *walk);

/* A state's entry in the memo, of `size` bytes. If it is new, its cost and due are NEVER. NULL if
 * the memo is off, or lacks it and is full. */
struct visit *walk_visit(struct walk *walk, const void *state, size_t size);

/* Whether the current offer's state is also further up the path. */
bool walk_is_looping(struct walk *walk);

/* The rules' moves to the current offer: as many as its cost. Good until the next call. */
const pm_move *walk_moves(struct walk *walk);

static inline struct frame *walk_frame(const struct walk *walk)
{
    return &walk->frames.items[walk->frames.count - 1];
}

static inline struct offer *walk_offer(const struct walk *walk)
{
    return offer_at(&walk->search, walk_frame(walk)->at);
}

static inline bool walk_must_give_way(const struct walk *walk)
{
    return walk->search.effort > walk->turn_ends;
}

static inline void count_memo_hit(const struct walk *walk)
{
    walk->search.arena.workspace->statistics.memo_hits++;
}

#endif
