/* Finds which variables a model's constraints join. */
#include "formats/write/picture/network.h"

enum { MOST_VARIABLES = 40, MOST_RELATIONS = 70, MOST_TIES = 90 };

static uint64_t scope_in(const struct network *network, const struct constraint *constraint)
{
    uint64_t scope = 0;
    for (size_t index = 0; index < constraint->base.count; index++)
        for (size_t node = 0; node < network->variables.count; node++)
            if (network->variables.items[node] == constraint->scope[index])
                scope |= pm_only((int64_t)node);
    return scope;
}

static struct relation *relation_named(struct arena *arena, struct network *network,
                                       const char *name)
{
    for (size_t index = 0; index < network->relations.count; index++)
        if (strcmp(network->relations.items[index].name, name) == 0)
            return &network->relations.items[index];
    struct relation *relation = PUSH(arena, network->relations);
    *relation = (struct relation){.name = name};
    return relation;
}

static void add_ties(struct arena *arena, struct graph *graph, struct relation *relation)
{
    uint64_t scope = relation->scope;
    if (pm_count(scope) == 2)
        *PUSH(arena, graph->ties) = (struct tie){pm_min(scope), pm_max(scope)};
    if (pm_count(scope) <= 2)
        return;
    relation->hub = graph->nodes++;
    while (scope)
        *PUSH(arena, graph->ties) = (struct tie){relation->hub, pm_pop(&scope)};
}

bool find_network(struct arena *arena, const struct model *model, struct network *network)
{
    *network = (struct network){0};
    for (int variable = 0; (size_t)variable < model->variables.count; variable++) {
        if (!is_helper(model, variable))
            *PUSH(arena, network->variables) = variable;
        if (network->variables.count > MOST_VARIABLES)
            return false;
    }
    for (size_t index = 0; index < model->constraints.count; index++) {
        const struct constraint *constraint = model->constraints.items[index];
        if (constraint->rule->base.implied)
            continue;
        struct relation *relation = relation_named(arena, network, constraint->base.name);
        *PUSH(arena, relation->constraints) = constraint;
        relation->scope |= scope_in(network, constraint);
        if (network->relations.count > MOST_RELATIONS)
            return false;
    }
    size_t kept = 0;
    network->graph.nodes = network->graph.boxes = (int)network->variables.count;
    for (size_t index = 0; index < network->relations.count; index++) {
        add_ties(arena, &network->graph, &network->relations.items[index]);
        if (network->relations.items[index].scope)
            network->relations.items[kept++] = network->relations.items[index];
    }
    network->relations.count = kept;
    return network->variables.count && network->graph.ties.count <= MOST_TIES;
}
