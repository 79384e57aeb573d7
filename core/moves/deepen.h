/* Iterative deepening with a memo: finds a shortest solution, in little memory if it must. */
#ifndef CORE_MOVES_DEEPEN_H
#define CORE_MOVES_DEEPEN_H

#include "core/moves/walk.h"

/* Is shown each of the rules' states, as the walk's current offer, and those that take fewer moves
 * first. Returns true if that is the one wanted. */
typedef bool state_watcher(void *watcher, struct walk *walk);

/* Searches on from walk_begin, for a solution of up to `most` moves: a state that `watch` wants, or
 * a leap that finishes. On YES, the walk's current offer is the end of a shortest one. UNKNOWN
 * means that the walk's allowance ran out; at the budget's limits, the work is abandoned. */
enum answer deepen(struct walk *walk, uint32_t most, state_watcher *watch, void *watcher);

#endif
