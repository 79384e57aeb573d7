/* Scoring: solving as a person would, in silence, and adding up the effort.
 *
 * A person looks over the puzzle, takes the easiest steps on offer, and looks again. Each such
 * round costs one hunt and a little for each step, so ten steps that come one at a time cost five
 * times as much as ten that come together. There are three stages:
 *
 *     scanning       with no pencil marks, place what one clue shows at sight
 *     pencilling     write in the marks, and take the lowest rung that has a step
 *     supposing      whatever the filters leave goes by `what-if` or search
 *
 * It runs the engine's own queue, sorted by rung, and costs about as much as a few propagations. */
#include "core/teach/score.h"

#include "core/engine/propagate.h"
#include "core/teach/deduction.h"

static const double STEP = 0.1;     /* taking a step that has been seen, where a hunt is 1 */
static const double PENCILLING = 1; /* working out the marks of one cell */
enum { LEVEL_FACTOR = 4 };          /* how much harder each level is than the one below */

struct scorer {
    const struct model *model;
    struct store *store;
    pm_set *written; /* while scanning: what has been placed, and nothing of the marks */
    LIST(struct change) seen;
};

static double weight_of_level(pm_level level)
{
    return level == PM_EASY ? 1 : LEVEL_FACTOR * weight_of_level(level - 1);
}

/* Within a level, the second technique counts double, the third treble, and so on. */
static double weight_of_rung(const struct model *model, int rung)
{
    pm_level level = model->ladder.items[rung]->level;
    int place = 1;
    while (place <= rung && model->ladder.items[rung - place]->level == level)
        place++;
    return place * weight_of_level(level);
}

static struct store *store_by_rungs(const struct model *model, const pm_set *start, rung_set chosen)
{
    size_t count = 0;
    for (size_t i = 0; i < model->constraints.count; i++)
        count += model->constraints.items[i]->rule->techniques.count;
    struct propagator *propagators = arena_raw(model->arena, count * sizeof *propagators);
    count = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        for (size_t j = 0; j < constraint->rule->techniques.count; j++) {
            const struct technique *technique = constraint->rule->techniques.items[j];
            int rung = rung_of(constraint, technique);
            propagators[count] = propagator_new(constraint, &technique->base);
            propagators[count].cost = (uint8_t)(rung < COSTS ? rung : COSTS - 1);
            count += chosen >> rung & 1;
        }
    }
    return store_new(model, model->arena, start, propagators, count);
}

/* Runs a filter on `marks`, but for one variable whose own marks are ignored (or -1 for none), and
 * notes what it places. Returns the domains that it leaves. */
static const pm_domain *glance(struct scorer *scorer, const struct propagator *propagator,
                               const pm_set *marks, int ignored)
{
    const struct model *model = scorer->model;
    const int *scope = propagator->scope;
    pm_domain *domains = scorer->store->gathered;
    for (size_t i = 0; i < propagator->count; i++)
        domains[i] = domain_in(model, scope[i] == ignored ? scorer->written : marks, scope[i]);
    filter_silently(propagator->constraint, propagator->technique, domains);
    for (size_t i = 0; i < propagator->count; i++)
        if (domains[i].narrowed && pm_is_fixed(&domains[i]))
            *PUSH(model->arena, scorer->seen) = (struct change){
                .variable = scope[i], .left = domain_of_range(domains[i].min, domains[i].min)};
    return domains;
}

/* The eye does the lowest rung unaided, from what is written. A cell in which that leaves one value
 * is not seen for that alone: one clue must point to it, as a hidden single does. */
static void look_at(struct scorer *scorer, const struct propagator *propagator)
{
    const struct model *model = scorer->model;
    struct store *store = scorer->store;
    if (propagator->cost == 0) {
        const pm_domain *left = glance(scorer, propagator, scorer->written, -1);
        for (size_t i = 0; i < propagator->count; i++)
            if (left[i].narrowed)
                store_narrow(store, propagator->scope[i], &left[i]);
    } else if (model->ladder.items[propagator->cost]->level <= PM_MEDIUM &&
               !propagator->constraint->rule->base.implied) {
        glance(scorer, propagator, store->domains, -1);
        for (size_t i = 0; i < propagator->count; i++)
            if (!store_is_open(store, propagator->scope[i]) &&
                is_open(model, scorer->written, propagator->scope[i]))
                glance(scorer, propagator, store->domains, propagator->scope[i]);
    }
    context_release(model->context);
}

/* One round of scanning. Returns how many values it places. */
static size_t scan(struct scorer *scorer)
{
    size_t placed = 0;
    scorer->seen.count = 0;
    for (const struct propagator *next; (next = queue_pop(&scorer->store->waiting));)
        look_at(scorer, next);
    for (size_t i = 0; i < scorer->seen.count; i++) {
        struct change seen = scorer->seen.items[i];
        placed += is_open(scorer->model, scorer->written, seen.variable);
        marks_set(scorer->model, scorer->written, seen.variable, seen.left);
        store_narrow(scorer->store, seen.variable, &seen.left);
        store_wake(scorer->store, seen.variable, PM_ON_FIXED);
    }
    return placed;
}

/* Runs each filter that is waiting on the lowest rung that has any, and returns the effort. */
static double take_round(struct store *store)
{
    struct queue *waiting = &store->waiting;
    int line = pm_min(waiting->occupied);
    struct propagator *next = waiting->first[line];
    waiting->last[line] = &waiting->first[line];
    waiting->occupied &= ~(1U << line);
    int rung = propagator_rung(next);
    size_t steps = 0;
    while (next) {
        struct propagator *propagator = next;
        size_t before = store->trail.count;
        next = next->next;
        propagator_run(store, propagator);
        steps += store->trail.count > before;
    }
    return steps ? weight_of_rung(store->model, rung) * (1 + STEP * (double)steps) : 0;
}

double score(const struct model *model, const pm_set *start, rung_set chosen,
             const pm_technique *hardest)
{
    struct arena mark = *model->arena;
    struct store *store = store_by_rungs(model, start, chosen);
    struct scorer scorer = {model, store, marks_copy(model, model->arena, start), {0}};
    double effort = 0;
    for (size_t placed; (placed = scan(&scorer));)
        effort += 1 + STEP * (double)placed;

    effort += PENCILLING * (double)count_open(model, scorer.written);
    for (size_t i = 0; i < store->propagator_count; i++)
        queue_push(&store->waiting, &store->propagators[i]);
    while (store->waiting.occupied)
        effort += take_round(store);

    if (hardest->level >= PM_EXPERT)
        effort += weight_of_level(hardest->level) * (double)count_open(model, store->domains);
    arena_rewind(model->arena, &mark);
    return effort;
}
