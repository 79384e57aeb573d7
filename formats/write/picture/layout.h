/* Where to put the nodes of a small graph, so that it can be read.
 *
 * Each node takes one slot of a lattice, so no two can overlap. A layout costs something for each
 * tie's length, more for each crossing, and most for a tie that runs through another node:
 *
 *     A   B        A───D
 *      ╲ ╱    →
 *      ╱ ╲         C───B
 *     C   D
 *
 * We move or swap nodes at random, and keep a change unless it raises the cost by more than a
 * threshold that falls to nothing. This is threshold accepting, a plainer kind of annealing. At
 * first ties may pass through nodes for free, or nothing could move far. A trial looks only at what
 * it moved, so it costs degree × (ties + nodes). The seed is fixed, so the layout is always the
 * same. A small, dense graph has crossings whatever we do, and reads best as a ring. */
#ifndef FORMATS_WRITE_PICTURE_LAYOUT_H
#define FORMATS_WRITE_PICTURE_LAYOUT_H

#include <stdbool.h>

#include "core/base/arena.h"

struct point {
    int x, y;
};

struct tie {
    int from, to;
};

struct graph {
    int nodes;
    int boxes; /* the first so many nodes; the rest are small */
    LIST(struct tie) ties;
    struct point box; /* the size of each of those */
};

/* The middle of each node. The least x and the least y are both 0. */
struct point *lay_out(struct arena *arena, const struct graph *graph);

/* Whether a line passes through a box, which is given by its middle and its size. */
bool line_meets_box(struct point from, struct point to, struct point middle, struct point size);

#endif
