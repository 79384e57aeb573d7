/* A region as a graph: runs are nodes, and each open cell is an edge between its two runs.
 *
 * Take a spanning tree. The digits of the cells outside it could be anything, and the clues then
 * fix the cells inside it, from the leaves up. So each cell's digit is a constant plus a signed sum
 * of outside cells: those whose cycles pass through it. A label stands for that sum. It is the same
 * sum over random 64-bit numbers, so labels agree only when the sums do (but for one time in 2^64).
 *
 *     label 0          no cycle passes: the cell is a bridge, and its digit is the constant
 *     equal labels     the same cycles pass: the two cells are a cut, with a fixed difference
 *     opposite labels  likewise, with a fixed sum */
#ifndef KAKURO_FLOW_H
#define KAKURO_FLOW_H

#include "kakuro.h"

/* All runs with no sum share a node, which has no equation. A run with one has node `place`. */
enum { FREE_NODE = 0 };

struct term {
    int64_t constant;
    uint64_t label;
};

struct flow {
    const struct region *region;
    struct term *terms; /* for each open cell */
    int *open;          /* the open cells, in the order in which a depth-first walk met them */
    size_t open_count;
    int unbalanced; /* a node of a component whose clues disagree; FREE_NODE if there is none */

    /* The open cells of node n are edges[first_edge[n]] up to edges[first_edge[n + 1]]. */
    int *first_edge, *edges;
};

struct flow find_flow(pm_context *context, const struct region *region, const pm_set *domains);

static inline int node_of(const struct region *region, int cell, enum direction direction)
{
    const struct run *run = region_cell(region, cell)->runs[direction];
    return has_sum(run) ? run->place : FREE_NODE;
}

static inline int other_end(const struct region *region, int cell, int node)
{
    return node_of(region, cell, ACROSS) + node_of(region, cell, DOWN) - node;
}

/* Says what the runs on one side of a cut add up to. A cut has two cells, or one and -1. With
 * neither, it is the whole of the unbalanced component. */
void say_box(pm_context *context, const struct flow *flow, const pm_set *domains, int cell,
             int other);

#endif
