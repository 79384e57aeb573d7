/* --verify, for move puzzles. */
#ifndef CORE_MOVES_VERIFY_H
#define CORE_MOVES_VERIFY_H

#include "core/base/finding.h"
#include "core/moves/state_search.h"

/* Adds a finding on each generator's moves and one on its answers; and one on each of `estimate`
 * and `precheck`, if the plugin has them. */
void verify_game(const struct game *game, uint64_t seed, struct findings *findings);

/* Tests `estimate`, or else `precheck`, on states that are known to lead to the goal. */
void verify_bound(const struct game *game, bool estimate, struct finding *finding);

#endif
