/* Every mode but MODE_GENERATE, for move puzzles. */
#ifndef LIBRARY_MODES_MOVES_H
#define LIBRARY_MODES_MOVES_H

#include "core/moves/state_search.h"
#include "formats/write/result.h"
#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

void answer_move_request(pm_puzzle *puzzle, const struct request *request, struct result *result);

/* A search of a game by the strategy that the request asks for. */
struct state_search search_for(const struct game *game, const struct request *request,
                               enum demand demand);

/* Finds the best path, or NULL, and sets the status: to `success` if it reaches the goal. */
const struct path *solve_game(struct state_search *search, enum status success,
                              struct result *result);

/* The modes that go by the player's `answer`, in move_answers.c. */
void check_moves(const struct game *game, const struct request *request, struct result *result);
void hint_moves(const struct game *game, const struct request *request, struct result *result);

#endif
