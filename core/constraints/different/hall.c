/* `permutation` on wide values. If some variables have only as many values between them as there
 * are of them, they use those up: they are a Hall set, which players call a naked pair or triple.
 *
 *     A {100,300}   B {100,300}   C {100,200}      A and B use up 100 and 300, so C is 200
 *
 * Régin's algorithm finds them all, as run/matching.c does for one word. Match each variable to a
 * value by augmenting paths. Say that a variable reaches another if it could take the other's
 * value, or reaches one that could. All that a variable reaches are a Hall set, unless one of them
 * has an unmatched value to move to. Warshall's closure takes n * n * n / 64 steps.
 *
 * A variable with n values or more is in no Hall set that matters, so its width costs nothing. */
#include <stdlib.h>

#include "core/constraints/different/different.h"

enum { MOST_NAMED = 6 };

/* The variables that have few values, numbered from 0, and those values, likewise. */
struct graph {
    pm_context *context;
    const pm_constraint *constraint;
    pm_domain *domains;
    size_t *variables, count;
    int *values; /* ascending */
    size_t value_count;
    size_t *owner;   /* of each value; `count` if it has none */
    size_t *visited; /* for each value, the last search that came to it */
    int *match;      /* each variable's value */
    pm_set *reach;   /* `words` for each variable; bit `count` stands for an unmatched value */
    size_t words;
};

static void list_values(struct graph *graph)
{
    size_t all = graph->constraint->count;
    size_t total = 0;
    graph->variables = pm_scratch(graph->context, all, sizeof *graph->variables);
    for (size_t i = 0; i < all; i++) {
        size_t size = (size_t)pm_size(&graph->domains[i]);
        graph->variables[graph->count] = i;
        graph->count += size < all;
        total += size < all ? size : 0;
    }
    int *values = graph->values = pm_scratch(graph->context, total + 1, sizeof *values);
    for (size_t i = 0; i < graph->count; i++) {
        const pm_domain *domain = &graph->domains[graph->variables[i]];
        for (int value = domain->min; value <= domain->max; value = pm_next(domain, value))
            *values++ = value;
    }
    qsort(values = graph->values, total, sizeof *values, compare_ints);
    for (size_t i = 0; i < total; i++)
        if (!graph->value_count || values[i] != values[graph->value_count - 1])
            values[graph->value_count++] = values[i];
}

static size_t number_of(const struct graph *graph, int value)
{
    const int *found =
        bsearch(&value, graph->values, graph->value_count, sizeof value, compare_ints);
    return (size_t)(found - graph->values);
}

/* Finds the variable a value: a free one if it can, or else by moving other variables on. */
static bool augment(struct graph *graph, size_t variable, size_t search)
{
    const pm_domain *domain = &graph->domains[graph->variables[variable]];
    pm_toil(graph->context, (size_t)pm_size(domain));
    for (int may_move = 0; may_move <= 1; may_move++) {
        for (int value = domain->min; value <= domain->max; value = pm_next(domain, value)) {
            size_t number = number_of(graph, value);
            bool is_free = graph->owner[number] == graph->count;
            if (!is_free && (!may_move || graph->visited[number] == search))
                continue;
            graph->visited[number] = search;
            if (is_free || augment(graph, graph->owner[number], search)) {
                graph->owner[number] = variable;
                graph->match[variable] = value;
                return true;
            }
        }
    }
    return false;
}

static bool match(struct graph *graph)
{
    graph->owner = pm_scratch(graph->context, graph->value_count, sizeof *graph->owner);
    graph->visited = pm_scratch(graph->context, graph->value_count, sizeof *graph->visited);
    graph->match = pm_scratch(graph->context, graph->count, sizeof *graph->match);
    for (size_t number = 0; number < graph->value_count; number++)
        graph->owner[number] = graph->count;
    for (size_t variable = 0; variable < graph->count; variable++) {
        if (augment(graph, variable, variable + 1))
            continue;
        size_t seen = 0;
        for (size_t number = 0; number < graph->value_count; number++)
            seen += graph->visited[number] == variable + 1;
        pm_say(graph->context, "In %s, %s and %zu more have only %zu value%s between them",
               graph->constraint->name,
               pm_variable_name(graph->context, graph->variables[variable]), seen, seen,
               seen == 1 ? "" : "s");
        return false;
    }
    return true;
}

static bool reaches(const struct graph *graph, size_t from, size_t to)
{
    return graph->reach[from * graph->words + to / 64] >> to % 64 & 1;
}

static void find_reach(struct graph *graph)
{
    size_t words = graph->words = graph->count / 64 + 1;
    pm_set *reach = graph->reach = pm_scratch(graph->context, graph->count, words * sizeof *reach);
    for (size_t from = 0; from < graph->count; from++) {
        const pm_domain *domain = &graph->domains[graph->variables[from]];
        pm_toil(graph->context, (size_t)pm_size(domain));
        for (int value = domain->min; value <= domain->max; value = pm_next(domain, value)) {
            size_t to = graph->owner[number_of(graph, value)];
            reach[from * words + to / 64] |= (pm_set)1 << to % 64;
        }
    }
    for (size_t via = 0; via < graph->count; via++) {
        pm_toil(graph->context, graph->count);
        for (size_t from = 0; from < graph->count; from++)
            for (size_t word = 0; reaches(graph, from, via) && word < words; word++)
                reach[from * words + word] |= reach[via * words + word];
    }
}

static void say_used_up(const struct graph *graph, const size_t *members, int *values, size_t size)
{
    pm_context *context = graph->context;
    const char *names = "";
    const char *used = "";
    qsort(values, size, sizeof *values, compare_ints);
    for (size_t i = 0; i < size && i < MOST_NAMED; i++) {
        const char *comma = pm_comma(i, size, " and ");
        pm_extend(context, &names, "%s%s", comma, pm_variable_name(context, members[i]));
        pm_extend(context, &used, "%s%s", comma, pm_value_name(context, members[0], values[i]));
    }
    if (size > MOST_NAMED)
        pm_say(context, "In %s, %s and %zu more have just %zu values between them",
               graph->constraint->name, names, size - MOST_NAMED, size);
    else
        pm_say(context, "In %s, %s use%s up %s", graph->constraint->name, names,
               size == 1 ? "s" : "", used);
}

/* Takes the values of the Hall set that `first` reaches from every variable outside it. */
static void use_up(const struct graph *graph, size_t first, size_t *members, int *values)
{
    size_t size = 0;
    for (size_t i = 0; i < graph->count; i++) {
        if (!reaches(graph, first, i))
            continue;
        if (i < first && reaches(graph, i, first))
            return; /* that one had the same set */
        members[size] = graph->variables[i];
        values[size++] = graph->match[i];
    }
    bool removed = false;
    for (size_t i = 0, inside = 0; i < graph->constraint->count; i++) {
        bool is_member = inside < size && members[inside] == i;
        inside += is_member;
        for (size_t j = 0; j < size && !is_member; j++)
            if (pm_contains(&graph->domains[i], values[j]))
                pm_remove(graph->context, &graph->domains[i], values[j], values[j]);
        removed |= graph->domains[i].narrowed;
    }
    if (removed && pm_explaining(graph->context))
        say_used_up(graph, members, values, size);
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    struct graph graph = {.context = context, .constraint = constraint, .domains = domains};
    list_values(&graph);
    if (!match(&graph))
        return false;
    find_reach(&graph);
    size_t *members = pm_scratch(context, graph.count, sizeof *members);
    int *values = pm_scratch(context, graph.count, sizeof *values);
    for (size_t first = 0; first < graph.count; first++)
        if (!reaches(&graph, first, graph.count))
            use_up(&graph, first, members, values);
    return true;
}

const pm_technique wide_permutation = {
    .size = sizeof(pm_technique),
    .name = "permutation",
    .summary = "Variables that must differ, and have only as many values as there are of them, use "
               "those values up. Textbooks say Hall sets, or generalised arc consistency.",
    .wide_filter = filter,
    .level = PM_HARD,
    .rank = 10,
};
