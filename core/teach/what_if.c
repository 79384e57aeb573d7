/* Finding the shortest `what-if` step. Silent propagation finds the candidates that fail, and how
 * soon. Only the most promising are then followed in words. */
#include <stdlib.h>

#include "core/engine/propagate.h"
#include "core/search/deduce.h"
#include "core/teach/assume.h"

enum { MOST_FOLLOWED = 12, FOLLOWED_IF_LARGE = 2, LONG_LAP = 750 /* candidates */ };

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

/* One silent search for the values that fail. */
struct lap {
    const struct tracer *tracer;
    struct store *store;
    size_t root;
    pm_set *spared; /* of one-word variables: values that a supposition has led to, unharmed */
    struct doomed_list found;
};

static bool is_large(const struct tracer *tracer)
{
    return count_candidates(tracer->model, tracer->store->domains) > LONG_LAP;
}

static void try_value(struct lap *lap, int variable, int value)
{
    struct store *store = lap->store;
    const struct model *model = store->model;
    if (!can_suppose(lap->tracer->store, variable, value) || lap->spared[variable] & pm_only(value))
        return;
    bool survives = propagate_with(store, variable, domain_of_range(value, value));
    if (!survives)
        lap->found.items[lap->found.count++] = (struct doomed){
            variable, value, cost_of(lap->tracer, variable, store->trail.count - lap->root)};
    for (size_t at = lap->root; survives && at < store->trail.count; at++) {
        uint32_t word = store->trail.items[at].word;
        if (word < store->count && !is_wide(model, (int)word) && pm_is_single(store->domains[word]))
            lap->spared[word] |= store->domains[word];
    }
    store_undo(store, lap->root);
}

static void try_every_value(struct lap *lap)
{
    for (int variable = 0; (size_t)variable < lap->store->count; variable++) {
        pm_domain domain = tracer_domain(lap->tracer, variable);
        if (is_helper(lap->store->model, variable) || pm_size(&domain) > MOST_VALUES_TRIED)
            continue;
        for (int value = domain.min; value <= domain.max && lap->found.count < MOST_DOOMED;
             value = pm_next(&domain, value))
            try_value(lap, variable, value);
    }
}

/* A value that failed once still does. So in a large puzzle, where a lap is long, those of the last
 * lap are used up before another is made. */
static struct doomed_list find_doomed(const struct tracer *tracer, const struct doomed_list *known)
{
    const struct model *model = tracer->model;
    struct arena mark = *tracer->arena;
    struct lap lap = {.tracer = tracer,
                      .store =
                          store_for(model, tracer->arena, tracer->store->domains,
                                    tracer->techniques & rungs_inside_what_if(model), TO_DEDUCE),
                      .spared = NEW(tracer->arena, pm_set, model->variables.count)};
    if (propagate(lap.store)) {
        lap.root = lap.store->trail.count;
        if (is_large(tracer))
            for (size_t i = 0; i < known->count; i++)
                try_value(&lap, known->items[i].variable, known->items[i].value);
        if (!lap.found.count)
            try_every_value(&lap);
    }
    arena_rewind(tracer->arena, &mark);
    qsort(lap.found.items, lap.found.count, sizeof *lap.found.items, by_cost);
    return lap.found;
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
    *tracer->doomed = find_doomed(tracer, tracer->doomed);
    struct doomed *doomed = tracer->doomed->items;
    size_t most = is_large(tracer) ? FOLLOWED_IF_LARGE : MOST_FOLLOWED;
    size_t count = tracer->doomed->count < most ? tracer->doomed->count : most;
    for (size_t i = 0; i < count; i++)
        doomed[i].cost = measure(tracer, doomed[i]);
    qsort(doomed, count, sizeof *doomed, by_cost);
    return count && refute(tracer, steps, &what_if_technique, doomed->variable,
                           (struct range){doomed->value, doomed->value});
}
