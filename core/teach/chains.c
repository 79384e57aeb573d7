/* Each chain is made by tracing until the question is answered, and then trimming. */
#include "core/teach/chains.h"

#include "core/search/deduce.h"
#include "core/teach/assume.h"
#include "core/teach/trim.h"

struct removal {
    int variable;
    pm_set *goal;
    pm_domain kept; /* that variable's part of the goal */
    bool needs_search;
};

/* When the filters run dry, it goes straight for an unwanted value if it can. */
static bool step_toward(struct tracer *tracer, const struct removal *removal, struct steps *steps)
{
    if (filter_step(tracer, steps))
        return true;
    int variable = removal->variable;
    pm_domain now = domain_copy(tracer->arena, tracer_domain(tracer, variable));
    if (tracer->techniques & pm_only(what_if_rung(tracer->model)) &&
        domain_excess(&now, &removal->kept) <= MOST_VALUES_TRIED)
        for (struct range run = BEFORE_FIRST_RUN; domain_next_run(&now, &removal->kept, &run);
             run.high = run.low)
            if (can_suppose(tracer->store, variable, run.low) &&
                refute(tracer, steps, &what_if_technique, variable,
                       (struct range){run.low, run.low}))
                return true;
    return (!removal->needs_search && what_if_step(tracer, steps)) ||
           refute(tracer, steps, &search_technique, variable,
                  values_to_refute(&now, &removal->kept));
}

static struct steps trace_removal(struct tracer *tracer, const struct removal *removal)
{
    struct steps steps = {0};
    for (pm_domain now;
         now = tracer_domain(tracer, removal->variable), domain_excess(&now, &removal->kept);)
        if (!step_toward(tracer, removal, &steps) || ends_in_contradiction(&steps))
            refuse_techniques(tracer->model);
    tracer_undo(tracer, 0);
    return trim_fully(tracer, steps, removal->goal);
}

static bool uses_assumptions(const struct steps *steps)
{
    return count_steps(steps) > steps->count;
}

/* The ladder's order can wander over the whole grid where one harder step would go straight there,
 * so each rung gets a turn at going first. */
struct steps chain_to_remove(const struct model *model, const pm_set *start, rung_set techniques,
                             int variable, int value, bool forced)
{
    struct tracer *tracer = tracer_new(model, start, techniques);
    pm_set *marks = marks_copy(model, model->arena, start);
    deduce(model, marks, techniques);
    pm_domain deduced = domain_in(model, marks, variable);
    pm_set *goal = marks_at_start(model, model->arena, AS_DECLARED);
    pm_domain kept = domain_in(model, goal, variable);
    if (forced) {
        pm_keep(&kept, value, value);
    } else if (kept.bits) {
        kept = domain_without(model->arena, kept, value, value);
    } else if (!pm_contains(&deduced, value)) { /* with no holes, a bound has to pass it */
        pm_keep(&kept, value < deduced.min ? value + 1 : kept.min,
                value < deduced.min ? kept.max : value - 1);
    } else {
        struct steps alone = {0};
        refute(tracer, &alone, &search_technique, variable, (struct range){value, value});
        return alone;
    }
    marks_set(model, goal, variable, kept);
    kept = domain_in(model, goal, variable);
    struct removal removal = {variable, goal, kept, domain_excess(&deduced, &kept) > 0};

    tracer->goal = goal;
    tracer->tactic.eager = true;

    struct steps best = trace_removal(tracer, &removal);
    /* Where it takes assumptions, another order would run dry at just the same marks. */
    for (int rung = 1; rung < what_if_rung(model) && !uses_assumptions(&best); rung++) {
        tracer->tactic.first = pm_only(rung);
        struct steps steps = trace_removal(tracer, &removal);
        if (count_steps(&steps) < count_steps(&best))
            best = steps;
    }
    tracer->tactic.first = 0;
    tracer->takes_shortcuts = true;
    return trim_fully(tracer, best, goal);
}

struct steps chain_to_contradiction(const struct model *model, const pm_set *start,
                                    rung_set techniques, struct tactic tactic, uint64_t allowance)
{
    struct tracer *tracer = tracer_new(model, start, techniques);
    tracer->tactic = tactic;
    tracer->allowance = allowance;
    struct steps steps = {0};
    while (!ends_in_contradiction(&steps))
        if (!advance(tracer, &steps))
            return (struct steps){0};
    tracer_undo(tracer, 0);
    return trim_fully(tracer, steps, NULL);
}

pm_set *marks_after(const struct model *model, const pm_set *start, const struct steps *steps)
{
    pm_set *marks = marks_copy(model, model->arena, start);
    for (size_t at = 0; at < steps->count; at++) {
        const struct step *step = &steps->items[at];
        for (size_t i = 0; i < step->changes.count; i++)
            marks_set(model, marks, step->changes.items[i].variable, step->changes.items[i].left);
    }
    return marks;
}
