/* A hint is made by tracing to the first few placements, and trimming the chain to each. */
#include "core/teach/hint.h"

#include "core/teach/assume.h"
#include "core/teach/chains.h"
#include "core/teach/trim.h"

enum {
    LONGEST_HINT = 12,
    LONGEST_ELIMINATION = 15, /* a little over, rather than only fill in pencil marks */
    SHORT_ENOUGH = 3,
    MOST_COMPARED = 12,
    SLOW_STEP = 3,
    STEPS_TO_TRY_ASSUMING = 1000,
};

const struct step *key_step(const struct steps *chain)
{
    const struct step *key = chain->items;
    for (size_t i = 1; i < chain->count; i++)
        key = is_harder(key->technique, chain->items[i].technique) ? key : &chain->items[i];
    return key;
}

/* A slow technique is slow to trim too, so a chain with one counts as several. */
static int cost_to_trim(const struct steps *chain)
{
    int cost = 1;
    for (size_t i = 0; i < chain->count; i++)
        cost += SLOW_STEP * chain->items[i].technique->outside_what_if;
    return cost;
}

static bool places(const struct tracer *tracer, const struct steps *steps)
{
    return steps->count && first_placed(tracer->model, last_step(steps)) >= 0;
}

/* False if it gives up, because there are steps to tell and the next would be far too long, or
 * because it has come to a technique as hard as `enough`, which may be NULL. */
static bool trace_to_placement(struct tracer *tracer, struct steps *steps,
                               const pm_technique *enough)
{
    tracer_undo(tracer, 0);
    while (!places(tracer, steps)) {
        size_t count = steps->count;
        bool advanced = filter_step(tracer, steps);
        if (!advanced && count_steps(steps) > count + LONGEST_HINT)
            return false;
        tracer->allowance = count ? STEPS_TO_TRY_ASSUMING : UINT64_MAX;
        advanced = advanced || advance(tracer, steps);
        bool gave_up = !tracer->allowance;
        tracer->allowance = UINT64_MAX;
        if (gave_up) {
            steps->count = count;
            return false;
        }
        if (!advanced || ends_in_contradiction(steps))
            refuse_techniques(tracer->model);
        if (enough && !is_harder(enough, last_step(steps)->technique))
            return false;
    }
    return true;
}

/* The chain to what the last step places or else removes, cut off at its first placement. It leaves
 * the tracer at the start. */
static struct steps trim_to_last(struct tracer *tracer, const struct steps *steps)
{
    const struct model *model = tracer->model;
    const struct step *last = last_step(steps);
    int placed = first_placed(model, last);
    pm_set *goal = marks_at_start(model, model->arena, AS_DECLARED);
    for (size_t i = 0; i < last->changes.count; i++) {
        struct change change = last->changes.items[i];
        pm_domain kept = domain_in(model, goal, change.variable);
        for (struct range run = BEFORE_FIRST_RUN;
             domain_next_run(&change.before, &change.left, &run);)
            kept = domain_without(model->arena, kept, run.low, run.high);
        if (placed < 0 || change.variable == placed)
            marks_set(model, goal, change.variable, placed < 0 && kept.bits ? kept : change.left);
    }
    tracer_undo(tracer, 0);
    struct steps chain = trim_fully(tracer, *steps, goal);
    for (size_t i = 0; i < chain.count; i++)
        if (first_placed(model, &chain.items[i]) >= 0)
            chain.count = i + 1;
    return chain;
}

/* Goes on to the next few placements that are no harder, in case one has a shorter chain. */
static struct steps shortest_placement(struct tracer *tracer, struct steps *steps)
{
    const pm_technique *hardest = key_step(steps)->technique;
    struct steps best = trim_to_last(tracer, steps);
    for (int compared = cost_to_trim(&best); compared < MOST_COMPARED && best.count > 1;) {
        for (size_t i = 0; i < steps->count; i++)
            tracer_apply(tracer, &steps->items[i]);
        do {
            if (!filter_step(tracer, steps) || is_harder(last_step(steps)->technique, hardest))
                return best;
        } while (!places(tracer, steps));
        struct steps chain = trim_to_last(tracer, steps);
        compared += cost_to_trim(&chain);
        best = count_steps(&chain) < count_steps(&best) ? chain : best;
    }
    return best;
}

/* One step of a higher rung is better than many of the lower, unless it is a hard one. */
static bool place_at_sight(struct tracer *tracer, pm_level most, struct steps *steps)
{
    const struct model *model = tracer->model;
    for (int rung = 0; rung < what_if_rung(model) && model->ladder.items[rung]->level <= most;
         rung++) {
        tracer_undo(tracer, 0);
        tracer->tactic.first = pm_only(rung);
        *steps = (struct steps){0};
        if (filter_step(tracer, steps) && places(tracer, steps))
            break;
    }
    tracer->tactic.first = 0;
    return places(tracer, steps);
}

static bool is_plain(const struct tracer *tracer, const struct step *step)
{
    return step->technique == tracer->model->ladder.items[0];
}

/* The hardest of a long chain's first few eliminations that can be told briefly. Failing that, the
 * steps with which it begins. */
static struct steps useful_elimination(struct tracer *tracer, struct steps chain)
{
    struct steps best = {0};
    struct steps part = chain;
    int compared = 0;
    for (part.count = 1; part.count <= chain.count && compared < MOST_COMPARED; part.count++) {
        const struct step *last = last_step(&part);
        if (is_plain(tracer, last) || places(tracer, &part) || last->steps.count > LONGEST_HINT ||
            (best.count && !is_harder(last->technique, last_step(&best)->technique)))
            continue;
        struct steps trimmed = trim_to_last(tracer, &part);
        if (trimmed.count &&
            count_steps(&trimmed) <= (best.count ? LONGEST_HINT : LONGEST_ELIMINATION))
            best = trimmed;
        compared += cost_to_trim(&trimmed);
    }
    if (best.count)
        return best;
    chain.count = chain.count < LONGEST_HINT ? chain.count : LONGEST_HINT;
    while (chain.count > 1 && count_steps(&chain) > LONGEST_HINT)
        chain.count--;
    return chain;
}

struct steps hint(const struct model *model, const pm_set *start, rung_set techniques,
                  const pm_set *solution, bool for_nudge)
{
    struct tracer *tracer = tracer_new(model, start, techniques);
    tracer->solution = solution;
    tracer->takes_shortcuts = true;
    struct steps chain = {0};
    struct steps single = {0};
    bool has_single = place_at_sight(tracer, PM_MEDIUM, &single);
    bool reached = trace_to_placement(tracer, &chain, has_single ? single.items->technique : NULL);
    if (reached && last_step(&chain)->technique != &guess_technique)
        chain = shortest_placement(tracer, &chain);

    size_t length = count_steps(&chain);
    if (has_single && (!reached || length > SHORT_ENOUGH))
        return single;
    if (length > LONGEST_HINT && place_at_sight(tracer, PM_HARD, &single))
        return single;
    for (size_t i = 0; i < chain.count && for_nudge; i++)
        length -= is_plain(tracer, &chain.items[i]);
    return length <= LONGEST_HINT && places(tracer, &chain) ? chain
                                                            : useful_elimination(tracer, chain);
}
