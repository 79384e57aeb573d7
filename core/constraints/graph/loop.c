/* `small-loop`: a path may not close while there are lines outside it. Textbooks say subtour
 * elimination, or nocycle.
 *
 * Add the lines one at a time, and keep for each end of a path the node at its other end, its mate.
 * A line between two mates closes a loop:
 *
 *     a - b
 *     ?   |     e - f       a and d are mates, and e - f is outside, so the edge a d is a cross
 *     d - c
 *
 * It takes one pass over the edges, and one over the ends. */
#include "core/constraints/graph/loop.h"

struct end {
    int lines;
    int mate; /* if it has one line */
};

struct paths {
    struct end *at; /* for each node */
    int count;      /* of those that have not closed */
    int loops;
    int closing; /* an edge of a loop */
    int branch;  /* an edge that is the third at its node, or -1 */
    int open;    /* how many edges are undecided */
};

static void add_line(struct paths *paths, struct ends ends, int edge)
{
    struct end *from = &paths->at[ends.from], *to = &paths->at[ends.to];
    if (from->lines == 2 || to->lines == 2) {
        paths->branch = edge;
        return;
    }
    int head = from->lines ? from->mate : ends.from, tail = to->lines ? to->mate : ends.to;
    paths->count += 1 - from->lines++ - to->lines++;
    if (head == ends.to) {
        paths->loops++;
        paths->closing = edge;
    }
    paths->at[head].mate = tail;
    paths->at[tail].mate = head;
}

static struct paths find_paths(pm_context *context, const struct graph *graph, const pm_set *edges)
{
    struct paths paths = {pm_scratch(context, (size_t)graph->nodes, sizeof *paths.at),
                          .branch = -1};
    for (int edge = 0; edge < graph->edges; edge++) {
        paths.open += edges[edge] == OPEN;
        if (edges[edge] == LINE)
            add_line(&paths, graph->ends[edge], edge);
    }
    return paths;
}

static bool holds(const pm_constraint *loop, const int *values)
{
    pm_set *edges = pm_scratch(loop->context, loop->count, sizeof *edges);
    for (size_t i = 0; i < loop->count; i++)
        edges[i] = pm_only(values[i]);
    struct paths paths = find_paths(loop->context, loop->data, edges);
    return paths.branch < 0 && paths.loops == 1 && paths.count == 0;
}

static bool is_possible(pm_context *context, const pm_constraint *loop, const struct paths *paths)
{
    if (paths->branch >= 0)
        pm_say(context, "%s branches at %s", loop->name,
               pm_variable_name(context, (size_t)paths->branch));
    else if (paths->loops && paths->loops + paths->count > 1)
        pm_say(context, "%s has closed through %s, and left other lines out", loop->name,
               pm_variable_name(context, (size_t)paths->closing));
    else if (!paths->loops && !paths->open)
        pm_say(context, "%s has no way left to close", loop->name);
    else
        return true;
    return false;
}

static void keep_open(pm_context *context, const struct graph *graph, const struct paths *paths,
                      pm_set *edges)
{
    for (int node = 0; node < graph->nodes; node++) {
        const struct end *end = &paths->at[node];
        if (end->lines != 1 || end->mate < node)
            continue;
        for (int i = graph->first[node]; i < graph->first[node + 1]; i++) {
            struct arc arc = graph->arcs[i];
            if (arc.to != end->mate || edges[arc.edge] != OPEN)
                continue;
            edges[arc.edge] = CROSS;
            pm_say(context, "a line at %s would close a loop that leaves other lines out",
                   pm_variable_name(context, (size_t)arc.edge));
        }
    }
}

static bool filter(pm_context *context, const pm_constraint *loop, pm_set *edges)
{
    struct paths paths = find_paths(context, loop->data, edges);
    if (!is_possible(context, loop, &paths))
        return false;
    if (paths.count > 1)
        keep_open(context, loop->data, &paths, edges);
    if (paths.loops && paths.open) {
        for (size_t i = 0; i < loop->count; i++)
            edges[i] = edges[i] == OPEN ? CROSS : edges[i];
        pm_say(context, "%s has closed, and there can be no other", loop->name);
    }
    return true;
}

/* Once two paths have joined, what would have closed one of them would branch instead. The nodes
 * see that too, but a technique must not lose a deduction by being late, even when used alone. */
static bool filter_with_branches(pm_context *context, const pm_constraint *loop, pm_set *edges)
{
    const struct graph *graph = loop->data;
    struct paths paths = find_paths(context, graph, edges);
    for (size_t i = 0; i < loop->count && paths.branch < 0 && !paths.loops; i++)
        if (edges[i] == OPEN &&
            (paths.at[graph->ends[i].from].lines == 2 || paths.at[graph->ends[i].to].lines == 2)) {
            edges[i] = CROSS;
            pm_say(context, "a line at %s would branch off a path", pm_variable_name(context, i));
        }
    return filter(context, loop, edges);
}

static const pm_technique quickly = {.size = sizeof quickly, .filter = filter};

static const pm_technique small_loop = {
    .size = sizeof small_loop,
    .name = "small-loop",
    .summary = "There is one loop, so a path may not close while there are lines outside it.",
    .rank = 30,
    .filter = filter_with_branches,
};

static const pm_rule rule = {
    .size = sizeof rule,
    .name = "loop",
    .holds = holds,
    .techniques = (const pm_technique *const[]){&small_loop, &one_area, &even_crossings, NULL},
    .quick = &quickly};

pm_constraint *add_graph_loop(pm_puzzle *puzzle, const int *edges, size_t count,
                              const struct ends *ends, const char *const *names, size_t nodes)
{
    struct graph *graph = pm_alloc(puzzle, 1, sizeof *graph);
    *graph = graph_new(puzzle, nodes, ends, count);
    pm_constraint *loop = pm_add_constraint(puzzle, &rule, edges, count, 0, graph);
    int *around = pm_alloc(puzzle, count, sizeof *around);
    for (size_t node = 0; node < nodes; node++) {
        size_t degree = 0;
        for (int i = graph->first[node]; i < graph->first[node + 1]; i++)
            around[degree++] = edges[graph->arcs[i].edge];
        if (degree)
            pm_name(pm_add_constraint(puzzle, &degree_rule, around, degree, 0, NULL), PM_LABEL,
                    "%s", names[node]);
    }
    return loop;
}
