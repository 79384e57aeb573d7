/* The kernel's front door: answers a request about a puzzle. Call these inside workspace_attempt,
 * with a result that has its mode, workspace and names and is otherwise zero. They fill it in as
 * they go, so that it holds the best so far if the work is abandoned. */
#ifndef CORE_MODES_MODES_H
#define CORE_MODES_MODES_H

#include "core/puzzle/result.h"

/* Every mode but MODE_GENERATE, for a puzzle that has been built. */
void answer_request(pm_puzzle *puzzle, const struct request *request, struct result *result);

/* Makes puzzle number `index`, from 0, of the request's seed. `shape` holds the --set keys. A
 * request that cannot be met is refused like bad input. */
void generate_puzzle(const pm_plugin *plugin, pm_node *shape, uint64_t index,
                     const struct request *request, struct result *result);

#endif
