/* Traces replay, and the textbook's searches count what the textbook's do. */
#include <string.h>

#include "core/search/textbook.h"
#include "tests/constraint/models.h"
#include "tests/constraint/replay.h"
#include "tests/support/support.h"

enum { BATCHES = 4, MODELS_IN_A_BATCH = 60, MOST_VARIABLES = 8, PIGEONS = 8 };

static size_t count_kind(const struct trace *trace, enum trace_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < trace->events.count; i++)
        count += trace->events.items[i].kind == kind;
    return count;
}

KERNEL_TEST(traces_replay)
{
    size_t undone = 0;
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        bool solvable =
            brute_force(puzzle, marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED), NULL);
        for (enum lookahead lookahead = LOOK_AS_SOLVING_DOES; lookahead <= LOOK_ARC; lookahead++) {
            struct method method = {.by_techniques = i % 3 == 0,
                                    .techniques = pm_random(puzzle, 256),
                                    .branching = (enum branching)(i % 4),
                                    .lookahead = lookahead};
            struct trace trace = check_trace(puzzle->model, method);
            ck_assert(trace.incomplete || count_kind(&trace, TRACE_SOLUTION) == solvable);
            ck_assert(solvable || count_kind(&trace, TRACE_FAIL));
            undone += count_kind(&trace, TRACE_UNDO);
        }
    }
    ck_assert_uint_gt(undone, 0);
}

/* Two free variables, which are solved first, and then pigeons that will not fit. */
static void *crowded_loft(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    for (int i = 0; i < 2 + PIGEONS; i++) {
        pm_add_variable(puzzle, 1, PIGEONS - 1, "p%d", i);
        for (int other = i < 2 ? 0 : 2; other < i; other++)
            pm_add_different(puzzle, (int[]){other, i}, 2);
    }
    return NULL;
}

KERNEL_TEST(a_trace_replays_through_restarts)
{
    pm_puzzle *puzzle = build_model(workspace, crowded_loft, 0);
    struct trace trace = check_trace(puzzle->model, (struct method){0});
    ck_assert_uint_gt(count_kind(&trace, TRACE_RESTART), 0);
}

/* The same search from its definition, with copied domains, no queue, and only `holds`. */
struct node {
    pm_set domains[MOST_VARIABLES];
    pm_set assigned;
};

static bool has_filling(const struct constraint *constraint, const pm_set *domains, int *values,
                        size_t next)
{
    if (next == constraint->base.count)
        return pm_holds(&constraint->base, values);
    for (pm_set rest = domains[constraint->scope[next]]; rest;) {
        values[next] = pm_pop(&rest);
        if (has_filling(constraint, domains, values, next + 1))
            return true;
    }
    return false;
}

static void revise(const struct constraint *constraint, pm_set *domains, int variable)
{
    int values[MOST_VARIABLES];
    pm_set kept = 0;
    for (pm_set rest = domains[variable]; rest;) {
        domains[variable] = pm_only(pm_pop(&rest));
        kept |= has_filling(constraint, domains, values, 0) ? domains[variable] : 0;
    }
    domains[variable] = kept;
}

static void look_at(const struct constraint *whole, pm_set scope, struct node *node,
                    enum lookahead lookahead)
{
    int variables[MOST_VARIABLES];
    struct constraint part = *whole;
    if ((size_t)pm_count(scope) < whole->base.count) {
        part.base.count = 2;
        part.scope = variables;
        variables[0] = pm_min(scope);
        variables[1] = pm_max(scope);
    }
    if (lookahead == LOOK_ARC || pm_count(scope & ~node->assigned) <= (lookahead == LOOK_FORWARD))
        while (scope)
            revise(&part, node->domains, pm_pop(&scope));
}

static bool look_ahead(const struct model *model, struct node *node, enum lookahead lookahead)
{
    struct node before = *node;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        bool by_pairs = strcmp(constraint->rule->base.name, "different") == 0;
        pm_set scope = 0;
        for (size_t j = 0; j < constraint->base.count; j++) {
            for (pm_set rest = by_pairs ? scope : 0; rest;)
                look_at(constraint, pm_only(pm_pop(&rest)) | pm_only(constraint->scope[j]), node,
                        lookahead);
            scope |= pm_only(constraint->scope[j]);
        }
        if (!by_pairs)
            look_at(constraint, scope, node, lookahead);
    }
    if (any_empty(model, node->domains))
        return false;
    return !memcmp(&before, node, sizeof before) || look_ahead(model, node, lookahead);
}

static uint64_t assignments_below(const struct model *model, struct node node, struct method method)
{
    int chosen = -1;
    if (!look_ahead(model, &node, method.lookahead))
        return 0;
    for (int i = 0; (size_t)i < model->variables.count; i++)
        if (!(node.assigned & pm_only(i)) &&
            (chosen < 0 || (method.branching == BRANCH_SMALLEST &&
                            pm_count(node.domains[i]) < pm_count(node.domains[chosen]))))
            chosen = i;
    uint64_t count = 0;
    node.assigned |= pm_only(chosen);
    for (pm_set rest = chosen < 0 ? 0 : node.domains[chosen]; rest;) {
        node.domains[chosen] = pm_only(pm_pop(&rest));
        count += 1 + assignments_below(model, node, method);
    }
    return count;
}

KERNEL_TEST(the_whole_tree_is_the_textbooks)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        const struct model *model = puzzle->model;
        const pm_set *start = marks_at_start(model, puzzle->arena, AS_PLAYED);
        struct method method = {.lookahead = LOOK_NONE + i % 3,
                                .branching = i % 2 ? BRANCH_SMALLEST : BRANCH_INPUT};
        struct node root = {0};
        memcpy(root.domains, start, model->words * sizeof *start);
        workspace->statistics.assignments = 0;
        struct textbook search = textbook_new(model, start, method);
        uint64_t solutions = 0;
        while (textbook_next(&search) == ANSWER_YES)
            solutions++;
        ck_assert_uint_eq(solutions, brute_force(puzzle, start, NULL));
        ck_assert_uint_eq(workspace->statistics.assignments,
                          assignments_below(model, root, method));
    }
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("watching", a_trace_replays_through_restarts);
    suite_add_loop(suite, traces_replay, BATCHES);
    suite_add_loop(suite, the_whole_tree_is_the_textbooks, BATCHES);
    return suite;
}
