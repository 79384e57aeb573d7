/* What a loop means for whole areas: it comes out of each as often as it goes in.
 *
 * `one-area` looks at the edges that are not crosses. The loop lies in one piece of them, and uses
 * no bridge, since it could not come back.
 *
 * `even-crossings` looks at the undecided edges alone. Loose ends must pair off along them, so an
 * area that hangs by a bridge needs a line there just if it has an odd number of loose ends:
 *
 *     --o ? o ? o          three ends come into the square, so the edge to its right is a line
 *       ?   ?
 *     --o ? o--
 *
 * On a grid that is what players get by colouring cells as inside or outside. Each costs one
 * search: see graph.h. */
#include "core/constraints/graph/loop.h"

static bool hangs_by_bridge(const struct visit *visit)
{
    return visit->parent >= 0 && visit->low == visit->rank;
}

static bool *edges_lacking(pm_context *context, const struct graph *graph, const pm_set *edges,
                           pm_set values)
{
    bool *lacking = pm_scratch(context, (size_t)graph->edges, sizeof *lacking);
    for (int edge = 0; edge < graph->edges; edge++)
        lacking[edge] = (edges[edge] & values) != values;
    return lacking;
}

/* The nodes that are joined to `root` with no bridge on the way. */
static const bool *area_of(pm_context *context, const struct graph *graph, const pm_set *edges,
                           int root)
{
    struct forest forest = forest_new(context, graph);
    explore(graph, edges_lacking(context, graph, edges, LINE), root, &forest);
    bool *inside = pm_scratch(context, (size_t)graph->nodes, sizeof *inside);
    inside[root] = true;
    for (int i = 1; i < forest.count; i++) {
        const struct visit *visit = &forest.at[forest.order[i]];
        inside[forest.order[i]] = inside[visit->parent] && !hangs_by_bridge(visit);
    }
    return inside;
}

static bool lies_in(const bool *inside, struct ends edge)
{
    return inside[edge.from] && inside[edge.to];
}

static bool filter_area(pm_context *context, const pm_constraint *loop, pm_set *edges)
{
    const struct graph *graph = loop->data;
    size_t line = 0;
    while (line < loop->count && edges[line] != LINE)
        line++;
    if (line == loop->count)
        return true;
    const bool *inside = area_of(context, graph, edges, graph->ends[line].from);
    for (size_t edge = line; edge < loop->count; edge++)
        if (edges[edge] == LINE && !lies_in(inside, graph->ends[edge])) {
            pm_say(context, "%s cannot go through %s and come back%s", loop->name,
                   pm_variable_name(context, edge),
                   edge == line ? ""
                                : pm_phrase(context, " to %s", pm_variable_name(context, line)));
            return false;
        }
    bool drops = false;
    for (size_t edge = 0; edge < loop->count; edge++) {
        if (edges[edge] == CROSS || lies_in(inside, graph->ends[edge]))
            continue;
        edges[edge] = CROSS;
        drops = true;
    }
    if (drops)
        pm_say(context, "%s passes through %s, and some areas have no way there and back",
               loop->name, pm_variable_name(context, line));
    return true;
}

static bool pair_off(pm_context *context, const struct graph *graph, const struct forest *forest,
                     int node, pm_set *edges)
{
    const struct visit *visit = &forest->at[node];
    bool is_odd = visit->weight % 2;
    if (hangs_by_bridge(visit)) {
        edges[visit->edge] = is_odd ? LINE : CROSS;
        pm_say(context, "%s is the last way into an area with an %s number of loose ends",
               pm_variable_name(context, (size_t)visit->edge), is_odd ? "odd" : "even");
    }
    if (visit->parent >= 0 || !is_odd)
        return true;
    pm_say(context, "the area by %s is shut in with an odd number of loose ends",
           pm_variable_name(context, (size_t)graph->arcs[graph->first[node]].edge));
    return false;
}

static bool filter_crossings(pm_context *context, const pm_constraint *loop, pm_set *edges)
{
    const struct graph *graph = loop->data;
    struct forest forest = forest_new(context, graph);
    for (int edge = 0; edge < graph->edges; edge++) {
        forest.at[graph->ends[edge].from].weight += edges[edge] == LINE;
        forest.at[graph->ends[edge].to].weight += edges[edge] == LINE;
    }
    const bool *decided = edges_lacking(context, graph, edges, OPEN);
    for (int node = 0; node < graph->nodes; node++)
        if (forest.at[node].rank == UNSEEN)
            explore(graph, decided, node, &forest);
    for (int node = 0; node < graph->nodes; node++)
        if (forest.at[node].parent < 0 && !pair_off(context, graph, &forest, node, edges))
            return false;
    for (int node = 0; node < graph->nodes; node++)
        pair_off(context, graph, &forest, node, edges);
    return true;
}

const pm_technique one_area = {
    .size = sizeof one_area,
    .name = "one-area",
    .summary = "A loop cannot go where it has no way in, or no other way back.",
    .level = PM_MEDIUM,
    .rank = 30,
    .filter = filter_area,
    .idempotent = true,
};

const pm_technique even_crossings = {
    .size = sizeof even_crossings,
    .name = "even-crossings",
    .summary = "A loop leaves an area as often as it enters. That settles the last way in.",
    .level = PM_HARD,
    .rank = 10,
    .filter = filter_crossings,
    .idempotent = true,
};
