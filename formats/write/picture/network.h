/* The constraint network of a model, as a reader sees it: without helpers or implied constraints,
 * and with all the constraints that share a name as one relation. */
#ifndef FORMATS_WRITE_PICTURE_NETWORK_H
#define FORMATS_WRITE_PICTURE_NETWORK_H

#include "formats/write/picture/layout.h"
#include "formats/write/picture/picture.h"

struct relation {
    const char *name;
    LIST(const struct constraint *) constraints;
    uint64_t scope; /* a bit for each node */
    int hub;        /* if it has more than two variables, a node of its own that ties them */
};

/* The graph's first nodes are the variables, and the rest are hubs. */
struct network {
    LIST(int) variables;
    LIST(struct relation) relations;
    struct graph graph;
};

/* False if it is too large to be read. */
bool find_network(struct arena *arena, const struct model *model, struct network *network);

struct drawing draw_network(struct arena *arena, const struct board *board,
                            struct network *network);

#endif
