/* Three amounts of lookahead, on one engine. They differ only in when a constraint's filter runs:
 *
 *     none      when it has no unassigned variable, so that it can only test
 *     forward   when it has at most one, which then keeps the values that fit
 *     arc       whenever one of its domains shrinks
 *
 * With WA red and Q green, forward checking leaves NT and SA both blue. Neither is assigned, so
 * NT != SA does not run. Arc consistency runs it, and fails at once.
 *
 * A filter here tries every filling, which is the textbook's `revise`. Where there are too many,
 * the constraint's own filter does what it can until they are few. */
#include "core/search/lookahead.h"

#include "core/base/text.h"
#include "core/constraints/holds.h"
#include "core/constraints/run/run.h"
#include "core/constraints/support.h"
#include "core/search/compound/compound.h"

enum { NEVER_WOKEN = PM_ON_FIXED + 1 };

const char *lookahead_name(enum lookahead lookahead)
{
    return (const char *const[]){"", "none", "forward", "arc"}[lookahead];
}

static bool differ(const pm_constraint *pair, const int *values)
{
    (void)pair;
    return values[0] != values[1];
}

static bool keep_apart(pm_context *context, const pm_constraint *pair, pm_domain *domains)
{
    (void)pair;
    for (int i = 0; i < 2; i++)
        if (pm_is_fixed(&domains[i]) &&
            !pm_remove(context, &domains[1 - i], domains[i].min, domains[i].min))
            break;
    return true;
}

static const struct rule pair_rule = {.base = {.name = "different", .holds = differ}};
static const pm_technique pair_technique = {.name = "", .wide_filter = keep_apart, .exact = true};

struct setup {
    const struct model *model;
    LIST(struct propagator) propagators;
    struct checkers checks;
    const struct checker **definition; /* of each helper: the first check that has it */
    const struct checker **last_in;    /* the latest check that has each variable */
};

static void depend_on(struct setup *setup, struct checker *check, int variable)
{
    if (setup->last_in[variable] != check)
        *PUSH(setup->model->arena, check->variables) = variable;
    setup->last_in[variable] = check;
}

/* For the propagators from `first` on, which serve one constraint. */
static void add_check(struct setup *setup, size_t first)
{
    const struct constraint *constraint = setup->propagators.items[first].constraint;
    struct checker *check = NEW(setup->model->arena, struct checker, 1);
    check->count = setup->propagators.count - first;
    check->rewakes = check->count > 1;
    for (size_t i = 0; i < constraint->base.count; i++) {
        int variable = constraint->scope[i];
        if (!is_helper(setup->model, variable)) {
            depend_on(setup, check, variable);
            continue;
        }
        check->rewakes = true;
        const struct checker *definition = setup->definition[variable];
        for (size_t j = 0; definition && j < definition->variables.count; j++)
            depend_on(setup, check, definition->variables.items[j]);
        setup->definition[variable] = definition ? definition : check;
    }
    *PUSH(setup->model->arena, setup->checks) = check;
}

static void add_filter(struct setup *setup, const struct constraint *constraint,
                       const pm_technique *technique)
{
    *PUSH(setup->model->arena, setup->propagators) = propagator_new(constraint, technique);
}

static void add_pair(struct setup *setup, const struct constraint *whole, int one, int other)
{
    const struct model *model = setup->model;
    struct constraint *pair = arena_copy(model->arena, whole, 1, sizeof *whole);
    pair->rule = &pair_rule;
    pair->scope = arena_copy(model->arena, (int[]){one, other}, 2, sizeof one);
    pair->base.count = 2;
    if (whole->base.count > 2 && !is_helper(model, one) && !is_helper(model, other))
        pair->base.name = arena_format(model->arena, "%s != %s", variable_name(model, one),
                                       variable_name(model, other));
    add_filter(setup, pair, &pair_technique);
    add_check(setup, setup->propagators.count - 1);
}

static bool has_few_fillings(const struct model *model, const struct constraint *constraint)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < constraint->base.count && fillings <= MOST_FILLINGS; i++)
        fillings *= (uint64_t)pm_size(&model->variables.items[constraint->scope[i]].declared);
    return fillings <= MOST_FILLINGS;
}

static void add_filters(struct setup *setup, const struct constraint *constraint)
{
    const struct rule *rule = constraint->rule;
    if (has_few_fillings(setup->model, constraint)) {
        add_filter(setup, constraint, &try_values);
        setup->propagators.items[setup->propagators.count - 1].idempotent = true;
        return;
    }
    for (size_t i = 0; i < rule->techniques.count && !rule->quick; i++)
        if (rule->techniques.items[i]->base.wide_filter != try_values.wide_filter)
            add_filter(setup, constraint, &rule->techniques.items[i]->base);
    if (rule->quick)
        add_filter(setup, constraint, &rule->quick->base);
    add_filter(setup, constraint, &try_values);
}

/* Of the gist of a compound, whose variables are its scope and then its helpers. */
static void add_inner_pair(struct setup *setup, const struct constraint *whole, int one, int other)
{
    if ((size_t)one < whole->base.count && (size_t)other < whole->base.count) {
        add_pair(setup, whole, whole->scope[one], whole->scope[other]);
        return;
    }
    struct constraint pair = *compound_gist(whole);
    pair.rule = &pair_rule;
    pair.scope = (int[]){one, other};
    pair.base.count = 2;
    size_t first = setup->propagators.count;
    add_filters(setup, compound_around(setup->model->arena, whole, &pair));
    add_check(setup, first);
}

static void add_constraint(struct setup *setup, const struct constraint *constraint)
{
    size_t first = setup->propagators.count;
    const struct constraint *gist = compound_gist(constraint), *said = gist ? gist : constraint;
    if (!is_all_different(&said->rule->base)) {
        add_filters(setup, constraint);
        add_check(setup, first);
        return;
    }
    for (size_t i = 0; i < said->base.count; i++)
        for (size_t j = i + 1; j < said->base.count; j++)
            (gist ? add_inner_pair : add_pair)(setup, constraint, said->scope[i], said->scope[j]);
}

/* True if its filters are due to run. Only while they are may a change to a domain wake them. */
static bool review(const struct lookout *lookout, const struct checker *check)
{
    if (lookout->lookahead == LOOK_ARC)
        return true;
    bool due = check->unassigned <= (lookout->lookahead == LOOK_FORWARD);
    for (size_t i = 0; i < check->count; i++)
        check->propagators[i].wake = due && check->rewakes ? PM_ON_ANY : NEVER_WOKEN;
    return due;
}

static void queue_if_due(const struct lookout *lookout, const struct checker *check)
{
    for (size_t i = review(lookout, check) ? 0 : check->count; i < check->count; i++) {
        struct propagator *propagator = &check->propagators[i];
        if (propagator->waiting)
            continue;
        queue_push(&lookout->store->waiting, propagator);
        store_tell(lookout->store, (struct event){EVENT_WAKE, propagator, .variable = -1});
    }
}

struct lookout lookout_new(const struct model *model, const pm_set *start, enum lookahead lookahead,
                           struct observer *observer)
{
    struct arena *arena = model->arena;
    size_t count = model->variables.count;
    struct setup setup = {model, .definition = NEW(arena, const struct checker *, count),
                          .last_in = NEW(arena, const struct checker *, count)};
    for (size_t i = 0; i < model->constraints.count; i++)
        if (!model->constraints.items[i]->rule->base.implied)
            add_constraint(&setup, model->constraints.items[i]);

    struct propagator *next = setup.propagators.items;
    struct lookout lookout = {store_new(model, arena, start, next, setup.propagators.count),
                              lookahead, NEW(arena, bool, count), setup.checks,
                              NEW(arena, struct checkers, count)};
    queue_clear(&lookout.store->waiting);
    for (size_t i = 0; i < count; i++)
        lookout.assigned[i] = model->variables.items[i].given || model->variables.items[i].entry;
    for (size_t i = 0; i < setup.checks.count; next += setup.checks.items[i++]->count) {
        struct checker *check = setup.checks.items[i];
        check->propagators = next;
        for (size_t j = 0; j < check->variables.count; j++) {
            *PUSH(arena, lookout.of[check->variables.items[j]]) = check;
            check->unassigned += !lookout.assigned[check->variables.items[j]];
        }
        queue_if_due(&lookout, check);
    }
    lookout.store->observer = observer;
    store_tell(lookout.store, (struct event){.kind = EVENT_BEGIN});
    return lookout;
}

void lookout_assign(struct lookout *lookout, int variable)
{
    lookout->assigned[variable] = true;
    for (size_t i = 0; i < lookout->of[variable].count; i++) {
        struct checker *check = lookout->of[variable].items[i];
        check->unassigned--;
        if (lookout->lookahead != LOOK_ARC) /* there, the change to the domain does the waking */
            queue_if_due(lookout, check);
    }
}

void lookout_unassign(struct lookout *lookout, int variable)
{
    lookout->assigned[variable] = false;
    for (size_t i = 0; i < lookout->of[variable].count; i++) {
        struct checker *check = lookout->of[variable].items[i];
        check->unassigned++;
        review(lookout, check);
    }
}

size_t lookout_degree(const struct lookout *lookout, int variable)
{
    size_t degree = 0;
    for (size_t i = 0; i < lookout->of[variable].count; i++)
        degree += lookout->of[variable].items[i]->unassigned > 1;
    return degree;
}
