/* The kernel's front door: answers a request about a puzzle. Call it inside workspace_attempt,
 * with a result that has its mode, workspace and names and is otherwise zero. It fills that in as
 * it goes, so that it holds the best so far if the work is abandoned. */
#ifndef LIBRARY_MODES_MODES_H
#define LIBRARY_MODES_MODES_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

/* Every mode but MODE_GENERATE, for a puzzle that has been built. */
void answer_request(pm_puzzle *puzzle, const struct request *request, struct result *result);

/* MODE_VERIFY, for both kinds of puzzle. */
void verify_puzzle(pm_puzzle *puzzle, const struct request *request, struct findings *findings);

#endif
