/* `connected`: the nodes that have a value are all in one piece.
 *
 * Search from a node that has it (#), through all that still may (?). One that is not reached
 * cannot have it. A cut node must, if there is a # in the part that hangs by it:
 *
 *     # ? #        # # #
 *     . ? .   ->   . ? .
 *     ? . .        . . .
 *
 * Once any node has the value, that is domain consistent. It costs one search: see graph.h. */
#include "core/constraints/graph/graph.h"

struct connected {
    struct graph graph;
    int value;
};

/* Each node's weight is how many at or below it have the value. With none, the forest is empty. */
static struct forest search(pm_context *context, const struct connected *connected,
                            const pm_set *domains)
{
    struct forest forest = forest_new(context, &connected->graph);
    pm_set value = pm_only(connected->value);
    int root = -1;
    for (int node = connected->graph.nodes; node--;) {
        forest.at[node].rank = domains[node] & value ? UNSEEN : SHUT;
        forest.at[node].weight = domains[node] == value;
        root = domains[node] == value ? node : root;
    }
    if (root >= 0)
        explore(&connected->graph, NULL, root, &forest);
    return forest;
}

static bool holds(const pm_constraint *constraint, const int *values)
{
    pm_set *domains = pm_scratch(constraint->context, constraint->count, sizeof *domains);
    for (size_t i = 0; i < constraint->count; i++)
        domains[i] = pm_only(values[i]);
    struct forest forest = search(constraint->context, constraint->data, domains);
    for (size_t i = 0; i < constraint->count; i++)
        if (forest.at[i].rank == UNSEEN)
            return false;
    return true;
}

static bool drop_unreached(pm_context *context, const pm_constraint *constraint, pm_set *domains,
                           const struct forest *forest)
{
    pm_set value = pm_only(((const struct connected *)constraint->data)->value);
    bool drops = false;
    for (size_t node = 0; node < constraint->count && forest->count; node++) {
        if (forest->at[node].rank != UNSEEN)
            continue;
        if (domains[node] == value) {
            pm_say(context, "%s must be in one piece, but %s is cut off from %s", constraint->name,
                   pm_variable_name(context, node),
                   pm_variable_name(context, (size_t)forest->order[0]));
            return false;
        }
        drops = true;
    }
    for (size_t node = 0; node < constraint->count && drops; node++)
        domains[node] &= forest->at[node].rank == UNSEEN ? ~value : ~(pm_set)0;
    if (drops)
        pm_say(context, "%s must be in one piece with %s, and some are cut off from it",
               constraint->name, pm_variable_name(context, (size_t)forest->order[0]));
    return true;
}

/* Names one node of the smaller part. Those below a node come straight after it in the order. */
static void say_cut(pm_context *context, const pm_constraint *constraint, const pm_set *domains,
                    const struct forest *forest, const struct visit *part)
{
    pm_set value = pm_only(((const struct connected *)constraint->data)->value);
    int all = forest->at[forest->order[0]].weight;
    bool is_smaller = 2 * part->weight <= all;
    const int *node = &forest->order[is_smaller ? part->rank - 1 : 0];
    while (domains[*node] != value || *node == part->parent)
        node++;
    int others = (is_smaller ? part->weight : all - part->weight) - 1;
    pm_say(context, "%s must be in one piece, and %s is the only way out for %s%s",
           constraint->name, pm_variable_name(context, (size_t)part->parent),
           pm_variable_name(context, (size_t)*node),
           others ? pm_phrase(context, " and %d more", others) : "");
}

static void keep_cut_nodes(pm_context *context, const pm_constraint *constraint, pm_set *domains,
                           const struct forest *forest)
{
    pm_set value = pm_only(((const struct connected *)constraint->data)->value);
    for (int i = 1; i < forest->count; i++) {
        const struct visit *part = &forest->at[forest->order[i]];
        if (domains[part->parent] == value || !part->weight ||
            part->low < forest->at[part->parent].rank)
            continue;
        domains[part->parent] = value;
        if (pm_explaining(context))
            say_cut(context, constraint, domains, forest, part);
    }
}

static bool filter_reach(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    struct forest forest = search(context, constraint->data, domains);
    return drop_unreached(context, constraint, domains, &forest);
}

/* The plainest cut node, which takes no search to see. */
static bool filter_last_neighbour(pm_context *context, const pm_constraint *constraint,
                                  pm_set *domains)
{
    const struct connected *connected = constraint->data;
    const struct graph *graph = &connected->graph;
    pm_set value = pm_only(connected->value);
    int members = 0;
    for (int node = 0; node < graph->nodes; node++)
        members += domains[node] == value;
    for (int node = 0; node < graph->nodes && members > 1; node++) {
        int ways = 0, way = 0;
        for (int i = graph->first[node]; i < graph->first[node + 1] && domains[node] == value; i++)
            if (domains[graph->arcs[i].to] & value) {
                way = graph->arcs[i].to;
                ways++;
            }
        if (ways != 1 || domains[way] == value)
            continue;
        domains[way] = value;
        pm_say(context, "%s must be in one piece, and %s is the last neighbour left to %s",
               constraint->name, pm_variable_name(context, (size_t)way),
               pm_variable_name(context, (size_t)node));
    }
    return true;
}

static bool filter_all(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    struct forest forest = search(context, constraint->data, domains);
    if (!drop_unreached(context, constraint, domains, &forest))
        return false;
    keep_cut_nodes(context, constraint, domains, &forest);
    return true;
}

static const pm_technique cut_off = {
    .size = sizeof cut_off,
    .name = "cut-off",
    .summary = "What cannot be reached from a connected piece is no part of it.",
    .rank = 30,
    .filter = filter_reach,
    .idempotent = true,
};

static const pm_technique last_neighbour = {
    .size = sizeof last_neighbour,
    .name = "last-neighbour",
    .summary = "What is shut in on all sides but one joins its piece by that side.",
    .rank = 30,
    .filter = filter_last_neighbour,
};

static const pm_technique way_out = {
    .size = sizeof way_out,
    .name = "way-out",
    .summary = "The only way between two parts of a connected piece belongs to it. Textbooks say "
               "articulation point.",
    .level = PM_MEDIUM,
    .rank = 10,
    .filter = filter_all,
    .idempotent = true,
};

static const pm_rule rule = {
    .size = sizeof rule,
    .name = "connected",
    .holds = holds,
    .techniques = (const pm_technique *const[]){&cut_off, &last_neighbour, &way_out, NULL},
    .quick = &way_out};

pm_constraint *add_graph_connected(pm_puzzle *puzzle, const int *nodes, size_t count, int value,
                                   const struct ends *ends, size_t edges)
{
    struct connected *connected = pm_alloc(puzzle, 1, sizeof *connected);
    *connected = (struct connected){graph_new(puzzle, count, ends, edges), value};
    return pm_add_constraint(puzzle, &rule, nodes, count, 0, connected);
}
