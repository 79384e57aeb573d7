/* Finding the shortest `what-if` step. Silent propagation finds the candidates that fail, and how
 * soon. Only the most promising are then followed in words. */
#include <stdlib.h>

#include "core/engine/propagate.h"
#include "core/search/deduce.h"
#include "core/teach/assume.h"

enum { MOST_DOOMED = 200, MOST_FOLLOWED = 12 };

struct doomed {
    int variable, value;
    size_t cost;
};

/* A step that places a value is worth a longer chain. */
static size_t cost_of(const struct tracer *tracer, int variable, size_t length)
{
    return length * (size_in(tracer->model, tracer->store->domains, variable) == 2 ? 2 : 3);
}

static int by_cost(const void *one, const void *other)
{
    const struct doomed *a = one;
    const struct doomed *b = other;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return a->variable != b->variable ? a->variable - b->variable
                                      : (a->value > b->value) - (a->value < b->value);
}

static size_t find_doomed(const struct tracer *tracer, struct doomed *doomed)
{
    struct arena mark = *tracer->arena;
    struct store *store = store_for(tracer->model, tracer->arena, tracer->store->domains,
                                    tracer->techniques, TO_DEDUCE);
    size_t count = 0;
    bool possible = propagate(store);
    size_t root = store->trail.count;
    for (int variable = 0; possible && (size_t)variable < store->count; variable++) {
        pm_domain domain = tracer_domain(tracer, variable);
        if (is_helper(tracer->model, variable) || pm_size(&domain) > MOST_VALUES_TRIED)
            continue;
        for (int value = domain.min; value <= domain.max && count < MOST_DOOMED;
             value = pm_next(&domain, value)) {
            if (can_suppose(tracer->store, variable, value) &&
                !propagate_with(store, variable, domain_of_range(value, value)))
                doomed[count++] = (struct doomed){
                    variable, value, cost_of(tracer, variable, store->trail.count - root)};
            store_undo(store, root);
        }
    }
    arena_rewind(tracer->arena, &mark);
    qsort(doomed, count, sizeof *doomed, by_cost);
    return count;
}

/* Takes the step on trial, and forgets it. */
static size_t measure(struct tracer *tracer, struct doomed doomed)
{
    struct arena mark = *tracer->arena;
    size_t before = tracer_now(tracer);
    struct steps steps = {0};
    bool refuted = refute(tracer, &steps, &what_if_technique, doomed.variable,
                          (struct range){doomed.value, doomed.value});
    size_t length = count_steps(&steps);
    tracer_undo(tracer, before);
    arena_rewind(tracer->arena, &mark);
    return refuted ? cost_of(tracer, doomed.variable, length) : SIZE_MAX;
}

bool what_if_step(struct tracer *tracer, struct steps *steps)
{
    if (!(tracer->techniques & pm_only(what_if_rung(tracer->model))))
        return false;
    struct doomed doomed[MOST_DOOMED];
    size_t count = find_doomed(tracer, doomed);
    if (count > MOST_FOLLOWED)
        count = MOST_FOLLOWED;
    for (size_t i = 0; i < count; i++)
        doomed[i].cost = measure(tracer, doomed[i]);
    qsort(doomed, count, sizeof *doomed, by_cost);
    return count && refute(tracer, steps, &what_if_technique, doomed->variable,
                           (struct range){doomed->value, doomed->value});
}
