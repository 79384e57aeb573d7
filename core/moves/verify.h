/* --verify, for move puzzles. */
#ifndef CORE_MOVES_VERIFY_H
#define CORE_MOVES_VERIFY_H

#include "core/moves/inquiry.h"

/* Adds a finding on each strategy's generator, and one on its answers. */
void verify_game(const struct game *game, uint64_t seed, struct result *result);

#endif
