/* Every mode but MODE_GENERATE, for move puzzles. */
#ifndef CORE_STATE_MODES_H
#define CORE_STATE_MODES_H

#include "core/puzzle/result.h"

/* After the plugin's `build`: checks what it handed over, and completes `puzzle->game`. */
void game_finish(pm_puzzle *puzzle);

void answer_move_request(pm_puzzle *puzzle, const struct request *request, struct result *result);

#endif
