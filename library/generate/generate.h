/* MODE_GENERATE, the one mode that starts with no puzzle. It is called as in modes.h. */
#ifndef LIBRARY_GENERATE_GENERATE_H
#define LIBRARY_GENERATE_GENERATE_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

/* Makes puzzle number `index`, from 0, of the request's seed. `shape` holds the --set keys, and
 * `design` is the definition whose design it keeps, or NULL. A request that cannot be met is
 * refused like bad input. */
void generate_puzzle(const pm_plugin *plugin, pm_node *shape, pm_node *design, uint64_t index,
                     const struct request *request, struct result *result);

#endif
