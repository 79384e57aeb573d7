/* Choosing the runs of a bundle, and making one constraint of them. */
#include "core/search/bundle.h"

#include "core/constraints/run/lanes.h"
#include "core/constraints/run/run.h"
#include "core/engine/store.h"

static const struct rule rule = {.base = {.name = "bundle"}};
static const pm_technique technique = {.filter = filter_lanes, .idempotent = true};

/* The values of a run that has no sum and must hold them all; for any other propagator, none. */
static pm_set full_values(const struct propagator *run, const pm_set *marks)
{
    pm_set values = 0;
    for (size_t i = 0; run->filter == filter_singles && i < run->count; i++)
        values |= marks[run->scope[i]];
    return fits_a_lane(values) && (uint32_t)pm_count(values) == run->count ? values : 0;
}

struct merger {
    struct constraint whole;
    struct bundle bundle;
    int *scope;
    size_t *position; /* of each variable in that scope, from 1; or 0 */
};

static bool take_run(struct merger *merger, const struct propagator *run)
{
    struct bundle *bundle = &merger->bundle;
    if (bundle->runs == MOST_RUNS)
        return false;
    for (size_t i = 0; i < run->count; i++) {
        size_t position = merger->position[run->scope[i]];
        if (position && bundle->members[position - 1].count == MOST_PLACES)
            return false;
    }
    for (size_t i = 0; i < run->count; i++) {
        size_t *position = &merger->position[run->scope[i]];
        if (!*position) {
            merger->scope[merger->whole.base.count++] = run->scope[i];
            *position = merger->whole.base.count;
        }
        bundle_place(bundle, i, *position - 1);
    }
    merger->whole.index = run->constraint->index; /* which no other propagator now has */
    bundle->runs++;
    return true;
}

size_t bundle_runs(const struct model *model, struct arena *arena, const pm_set *marks,
                   struct propagator *propagators, size_t count)
{
    pm_set values = 0; /* those of the first full run */
    size_t runs = 0;
    for (size_t i = 0; i < count; i++) {
        pm_set own = full_values(&propagators[i], marks);
        values = values ? values : own;
        runs += own && own == values;
    }
    if (runs < LANES)
        return count;

    size_t variables = model->variables.count;
    struct merger *merger = NEW(arena, struct merger, 1);
    merger->position = NEW(arena, size_t, variables);
    merger->scope = NEW(arena, int, variables);
    merger->whole =
        (struct constraint){.base.data = &merger->bundle, .rule = &rule, .scope = merger->scope};
    merger->bundle.values = values;
    merger->bundle.members = NEW(arena, struct member, variables);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (full_values(&propagators[i], marks) != values || !take_run(merger, &propagators[i]))
            propagators[kept++] = propagators[i];
    propagators[kept] = propagator_new(&merger->whole, &technique);
    return kept + 1;
}
