/* `loop`: the edges that are lines make one closed loop, which need not visit every node.
 *
 * It is a small constraint at each node (degree.c), which does most of the work and is cheap to
 * wake, and one over all the edges, which sees paths (loop.c) and areas (loop_areas.c). */
#ifndef CORE_CONSTRAINTS_GRAPH_LOOP_H
#define CORE_CONSTRAINTS_GRAPH_LOOP_H

#include "core/constraints/graph/graph.h"

enum { CROSS = 1 << 0, LINE = 1 << 1, OPEN = CROSS | LINE }; /* an edge's domain */

extern const pm_rule degree_rule;
extern const pm_technique one_area, even_crossings; /* their `data` is a struct graph */

/* The variables are the edges, each 0 or 1. `names` are the nodes'. */
pm_constraint *add_graph_loop(pm_puzzle *puzzle, const int *edges, size_t count,
                              const struct ends *ends, const char *const *names, size_t nodes);

#endif
