/* Undirected graphs, and the depth-first search that finds where they can be cut (Hopcroft and
 * Tarjan).
 *
 * Rank the nodes in the order of the visit. A node's `low` is the least rank that its subtree
 * reaches by one edge that is not in the tree. If that is no less than its parent's rank, the
 * subtree hangs by the parent alone: a cut node. If it is more, it hangs by one edge: a bridge.
 *
 *     a - b - d       rank:  a 1, b 2, c 3, d 4
 *      \ /            low:   a 1, b 1, c 1, d 4     so b is a cut node, and b - d a bridge
 *       c
 *
 * It takes time in proportion to the nodes and edges. */
#ifndef CORE_CONSTRAINTS_GRAPH_GRAPH_H
#define CORE_CONSTRAINTS_GRAPH_GRAPH_H

#include <pencilmark/plugin.h>

struct ends { /* of an edge; nodes count from 0 */
    int from, to;
};

struct arc {
    int to, edge;
};

struct graph {
    int nodes, edges;
    const struct ends *ends;
    const int *first; /* node n has the arcs from first[n] up to first[n + 1] */
    const struct arc *arcs;
};

/* It keeps `ends`. No edge may join a node to itself. */
struct graph graph_new(pm_puzzle *puzzle, size_t nodes, const struct ends *ends, size_t edges);

enum { UNSEEN = 0, SHUT = INT32_MAX }; /* ranks; set a node's to SHUT to keep the search out */

struct visit {
    int rank, low;
    int parent, edge; /* how it was reached; -1 for a root */
    int next_arc;
    int weight; /* the caller's own; the search adds to it those of all the nodes below */
};

struct forest {
    struct visit *at; /* for each node */
    int *order;       /* the nodes by rank, from order[0] */
    int count;
};

struct forest forest_new(pm_context *context, const struct graph *graph);

/* Adds the tree of an unseen node. It keeps off the edges that are `shut`, which may be NULL. */
void explore(const struct graph *graph, const bool *shut, int root, struct forest *forest);

/* The variables are the nodes, and those that are `value` must be in one piece: see connected.c. */
pm_constraint *add_graph_connected(pm_puzzle *puzzle, const int *nodes, size_t count, int value,
                                   const struct ends *ends, size_t edges);

#endif
