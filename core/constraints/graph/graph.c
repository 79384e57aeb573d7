/* Adjacency lists, and depth-first search without recursion: the parents serve as its stack. */
#include "core/constraints/graph/graph.h"

struct graph graph_new(pm_puzzle *puzzle, size_t nodes, const struct ends *ends, size_t edges)
{
    int *first = pm_alloc(puzzle, nodes + 1, sizeof *first);
    struct arc *arcs = pm_alloc(puzzle, edges, 2 * sizeof *arcs);
    for (size_t i = 0; i < edges; i++) {
        first[ends[i].from]++;
        first[ends[i].to]++;
    }
    for (size_t node = 0; node < nodes; node++)
        first[node + 1] += first[node];
    for (int i = (int)edges; i--;) {
        arcs[--first[ends[i].from]] = (struct arc){ends[i].to, i};
        arcs[--first[ends[i].to]] = (struct arc){ends[i].from, i};
    }
    return (struct graph){(int)nodes, (int)edges, ends, first, arcs};
}

struct forest forest_new(pm_context *context, const struct graph *graph)
{
    return (struct forest){pm_scratch(context, (size_t)graph->nodes, sizeof(struct visit)),
                           pm_scratch(context, (size_t)graph->nodes, sizeof(int)), 0};
}

static int enter(const struct graph *graph, struct forest *forest, int parent, struct arc arc)
{
    forest->order[forest->count++] = arc.to;
    struct visit *visit = &forest->at[arc.to];
    *visit = (struct visit){forest->count, forest->count,        parent,
                            arc.edge,      graph->first[arc.to], visit->weight};
    return arc.to;
}

static int leave(struct forest *forest, const struct visit *visit)
{
    if (visit->parent >= 0) {
        struct visit *parent = &forest->at[visit->parent];
        parent->low = visit->low < parent->low ? visit->low : parent->low;
        parent->weight += visit->weight;
    }
    return visit->parent;
}

void explore(const struct graph *graph, const bool *shut, int root, struct forest *forest)
{
    for (int node = enter(graph, forest, -1, (struct arc){root, -1}); node >= 0;) {
        struct visit *visit = &forest->at[node];
        if (visit->next_arc == graph->first[node + 1]) {
            node = leave(forest, visit);
            continue;
        }
        struct arc arc = graph->arcs[visit->next_arc++];
        if (arc.edge == visit->edge || (shut && shut[arc.edge]))
            continue;
        int rank = forest->at[arc.to].rank;
        if (rank == UNSEEN)
            node = enter(graph, forest, node, arc);
        else if (rank < visit->low)
            visit->low = rank;
    }
}
