/* --verify, for move puzzles. */
#ifndef CORE_STATE_VERIFY_H
#define CORE_STATE_VERIFY_H

#include "core/state/inquiry.h"

/* Adds a finding on each strategy's generator, and one on its answers. */
void verify_game(const struct game *game, uint64_t seed, struct result *result);

#endif
