/* Each chain is made by tracing until the question is answered, and then trimming. */
#include "core/teach/chains.h"

#include "core/search/deduce.h"
#include "core/teach/assume.h"
#include "core/teach/trim.h"

/* How many placements a hint looks at, to find the one with the shortest chain. */
enum { PLACEMENTS_COMPARED = 12 };

/* Trimming a trimmed chain can shorten it again, as its steps were made anew. */
static struct steps trim_fully(struct tracer *tracer, struct steps steps, const pm_set *goal)
{
    for (size_t before = SIZE_MAX; count_steps(&steps) < before;) {
        before = count_steps(&steps);
        steps = trim(tracer, &steps, goal);
    }
    return steps;
}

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
            workspace_misuse(tracer->model->workspace,
                             "its techniques disagree with its rules; try --verify");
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
    if (uses_assumptions(&best)) /* another order would run dry at just the same marks */
        return best;
    for (int rung = 1; rung < what_if_rung(model); rung++) {
        tracer->tactic.first = pm_only(rung);
        struct steps steps = trace_removal(tracer, &removal);
        if (count_steps(&steps) < count_steps(&best))
            best = steps;
    }
    return best;
}

/* The chain to what the last step places, cut off at the first step that places anything. */
static struct steps trim_to_placement(struct tracer *tracer, const struct steps *steps,
                                      pm_set *goal)
{
    const struct model *model = tracer->model;
    int variable = first_placed(model, last_step(steps));
    marks_set(model, goal, variable, tracer_domain(tracer, variable));
    tracer_undo(tracer, 0);
    struct steps chain = trim_fully(tracer, *steps, goal);
    marks_set(model, goal, variable, model->variables.items[variable].declared);
    for (size_t i = 0; i < steps->count; i++)
        tracer_apply(tracer, &steps->items[i]);
    for (size_t i = 0; i < chain.count; i++)
        if (first_placed(model, &chain.items[i]) >= 0)
            chain.count = i + 1;
    return chain;
}

struct steps chain_to_placement(const struct model *model, const pm_set *start, rung_set techniques,
                                const pm_set *solution)
{
    struct tracer *tracer = tracer_new(model, start, techniques);
    pm_set *goal = marks_at_start(model, model->arena, AS_DECLARED);
    tracer->solution = solution;
    struct steps steps = {0};
    int hardest = 0;
    do {
        if (!advance(tracer, &steps) || ends_in_contradiction(&steps))
            workspace_misuse(model->workspace,
                             "its techniques disagree with its rules; try --verify");
        int rung = ladder_rung(model, last_step(&steps)->technique);
        hardest = rung > hardest ? rung : hardest;
    } while (first_placed(model, last_step(&steps)) < 0);
    if (last_step(&steps)->technique == &guess_technique)
        return steps;

    struct steps best = trim_to_placement(tracer, &steps, goal);
    for (int compared = 1; compared < PLACEMENTS_COMPARED && best.count > 1;) {
        if (!filter_step(tracer, &steps) ||
            ladder_rung(model, last_step(&steps)->technique) > hardest)
            break;
        if (first_placed(model, last_step(&steps)) < 0)
            continue;
        struct steps chain = trim_to_placement(tracer, &steps, goal);
        best = count_steps(&chain) < count_steps(&best) ? chain : best;
        compared++;
    }
    return best;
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
