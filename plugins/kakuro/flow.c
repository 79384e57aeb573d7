/* Labelling every open cell in one depth-first pass. */
#include "flow.h"

struct node {
    struct term rest; /* its clue, less the cells that are placed or have a term already */
    int next_edge;
    int way_in; /* the cell that leads to its parent in the tree; -1 at a root */
    bool reached;
};

struct walk {
    struct flow *flow;
    struct node *nodes;
    bool *crossed;
};

/* The same on every run, as a filter must be. */
static uint64_t random_label(int cell)
{
    uint64_t bits = ((uint64_t)cell + 1) * 0x9e3779b97f4a7c15U;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93U;
    return bits ^ bits >> 32;
}

static void set_term(struct walk *walk, int cell, struct term term)
{
    walk->flow->terms[cell] = term;
    for (int direction = ACROSS; direction <= DOWN; direction++) {
        struct node *node = &walk->nodes[node_of(walk->flow->region, cell, direction)];
        node->rest.constant -= term.constant;
        node->rest.label -= term.label;
    }
}

static void list_edges(pm_context *context, struct walk *walk, const pm_set *domains)
{
    struct flow *flow = walk->flow;
    const struct region *region = flow->region;
    int *first = flow->first_edge = pm_scratch(context, region->run_count + 2, sizeof *first);
    flow->edges = pm_scratch(context, 2 * region->cell_count, sizeof *flow->edges);
    for (int cell = 0; cell < (int)region->cell_count; cell++) {
        if (pm_is_single(domains[cell])) {
            set_term(walk, cell, (struct term){pm_min(domains[cell]), 0});
        } else {
            first[node_of(region, cell, ACROSS) + 1]++;
            first[node_of(region, cell, DOWN) + 1]++;
        }
    }
    for (size_t node = 0; node <= region->run_count; node++)
        walk->nodes[node].next_edge = first[node + 1] += first[node];
    for (int cell = 0; cell < (int)region->cell_count; cell++)
        for (int direction = ACROSS; direction <= DOWN && !pm_is_single(domains[cell]); direction++)
            flow->edges[--walk->nodes[node_of(region, cell, direction)].next_edge] = cell;
}

/* Walks one component. On the way back up from a node, all that its clue still lacks must come from
 * the cell that led to it. */
static void walk_from(struct walk *walk, int root)
{
    struct flow *flow = walk->flow;
    walk->nodes[root].reached = true;
    walk->nodes[root].way_in = -1;
    for (int at = root;;) {
        struct node *node = &walk->nodes[at];
        if (node->next_edge == flow->first_edge[at + 1]) {
            if (at == root)
                return;
            set_term(walk, node->way_in, node->rest);
            at = other_end(flow->region, node->way_in, at);
            continue;
        }
        int cell = flow->edges[node->next_edge++];
        if (walk->crossed[cell])
            continue;
        walk->crossed[cell] = true;
        flow->open[flow->open_count++] = cell;
        int far = other_end(flow->region, cell, at);
        if (walk->nodes[far].reached) {
            set_term(walk, cell, (struct term){0, random_label(cell)});
        } else {
            walk->nodes[far].reached = true;
            walk->nodes[far].way_in = cell;
            at = far;
        }
    }
}

struct flow find_flow(pm_context *context, const struct region *region, const pm_set *domains)
{
    struct flow flow = {
        .region = region,
        .terms = pm_scratch(context, region->cell_count, sizeof *flow.terms),
        .open = pm_scratch(context, region->cell_count, sizeof *flow.open),
    };
    struct walk walk = {
        .flow = &flow,
        .nodes = pm_scratch(context, region->run_count + 1, sizeof *walk.nodes),
        .crossed = pm_scratch(context, region->cell_count, sizeof *walk.crossed),
    };
    for (size_t i = 0; i < region->run_count; i++)
        if (has_sum(region->runs[i]))
            walk.nodes[i + 1].rest.constant = region->runs[i]->constraint->number;
    list_edges(context, &walk, domains);
    for (int root = FREE_NODE; root <= (int)region->run_count && !flow.unbalanced; root++) {
        if (walk.nodes[root].reached)
            continue;
        walk_from(&walk, root);
        if (walk.nodes[root].rest.constant != 0)
            flow.unbalanced = root;
    }
    return flow;
}
