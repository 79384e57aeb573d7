/* Every mode but MODE_GENERATE, for move puzzles. */
#ifndef CORE_MODES_MOVES_H
#define CORE_MODES_MOVES_H

#include "core/puzzle/result.h"

void answer_move_request(pm_puzzle *puzzle, const struct request *request, struct result *result);

#endif
