/* The algorithms behind state_search.h, and what they share. Each answers UNKNOWN if it must give
 * way to another; at the budget's limits, or the allowance, the work is abandoned. */
#ifndef CORE_MOVES_ALGORITHMS_H
#define CORE_MOVES_ALGORITHMS_H

#include "core/moves/state_search.h"

/* ---- The goal test, in goal_test.c. ---- */

/* Takes note of one of the rules' states. True if it is the best yet: give keep_path its moves. */
bool test_state(struct state_search *search, const void *state, uint32_t cost);
struct path keep_path(struct state_search *search, const pm_move *moves, size_t count);

/* Whether no state of this cost or more could improve on the answer. */
bool is_settled(const struct state_search *search, uint32_t cost);

/* A target of the range, by its index, can be made in this many moves. */
void reach_target(struct state_search *search, size_t index, uint32_t moves);

/* Tests, keeps and asks, for the walk's current offer. */
bool test_offer(struct state_search *search);

/* ---- Traversals. YES if the goal test is settled, and NO if no state is left. ---- */

/* By the strategy's algorithm, from the game's start. */
enum answer traverse(struct state_search *search);

/* On from walk_begin, for solutions of `least` to `most` moves. On YES, the walk's current offer
 * ends a shortest one. This alone serves a strategy that leaps. */
enum answer deepen(struct state_search *search, uint32_t least, uint32_t most);

/* The estimate counts `weight` times. It sets `*bound` to the priority that it has got to. */
enum answer best_first(struct state_search *search, uint32_t weight, uint32_t *bound);

enum answer depth_first(struct state_search *search);

/* ---- Whole questions. Each is true if it is complete. ---- */

bool close_in_on_target(struct state_search *search); /* for a strategy that leaps */
bool map_range(struct state_search *search);
bool list_solutions(struct state_search *search);
bool count_paths(struct state_search *search);

/* Whether the current offer is known to be on no solution of at most `most` moves. */
bool is_too_long(const struct state_search *search);

#endif
