/* A listener for filters. At each pm_say it rates what has changed, and keeps the best. */
#include "core/teach/deduction.h"

#include "core/base/text.h"
#include "core/constraints/holds.h"
#include "core/search/ladder.h"

#include <string.h>

static const merit CONTRADICTION = INT64_MAX;

struct deduction {
    merit merit;
    const char *reason;      /* NULL if the filter gave none */
    struct listener grounds; /* what it cited and pointed at */
};

struct chooser {
    struct listener listener;
    const struct model *model;
    const struct propagator *propagator;
    const pm_set *goal;
    const pm_domain *before;
    pm_domain *after; /* the best deduction */
    struct deduction best, latest;
};

int propagator_rung(const struct propagator *propagator)
{
    if (propagator->technique == &check_when_full)
        return what_if_rung(propagator->constraint->base.context->model);
    return rung_of(propagator->constraint, (const struct technique *)propagator->technique);
}

int64_t progress_toward(const pm_domain *goal, const pm_domain *before, const pm_domain *after)
{
    return domain_excess(before, goal) - domain_excess(after, goal);
}

/* So that one wide domain does not outweigh all else. */
static merit at_most_a_word(int64_t values)
{
    return values > 64 ? 64 : values < 0 ? 0 : values;
}

static merit rate(const struct chooser *chooser, const pm_domain *after)
{
    merit removed = 0;
    merit placed = 0;
    merit wanted = 0;
    for (size_t i = 0; i < chooser->propagator->count; i++) {
        if (!after[i].narrowed)
            continue;
        const pm_domain *before = &chooser->before[i];
        int64_t gone = domain_excess(before, &after[i]);
        int64_t left = pm_size(before) - gone;
        if (!left)
            return CONTRADICTION;
        removed += at_most_a_word(gone);
        placed += gone && left == 1;
        if (chooser->goal) {
            pm_domain goal =
                domain_in(chooser->model, chooser->goal, chooser->propagator->scope[i]);
            wanted += at_most_a_word(progress_toward(&goal, before, &after[i]));
        }
    }
    if (!removed)
        return NO_MERIT;
    size_t grounds = chooser->listener.cited.count + 2 * chooser->listener.pointed.count;
    merit brevity = 4096 / ((merit)grounds + 1);
    return (wanted << 40) + ((merit)(placed > 0) << 39) + (brevity << 24) + (placed << 12) +
           removed;
}

static void hear(struct listener *listener, const char *reason, const pm_domain *after)
{
    struct chooser *chooser = (struct chooser *)listener;
    struct deduction heard = {rate(chooser, after), reason, *listener};
    if (heard.merit > chooser->best.merit) {
        chooser->best = heard;
        memcpy(chooser->after, after, chooser->propagator->count * sizeof *after);
    }
    if (reason)
        chooser->latest = heard;
}

static void add_clue(struct arena *arena, struct step *step, const struct constraint *clue)
{
    for (size_t i = 0; i < step->clues.count; i++)
        if (step->clues.items[i] == clue)
            return;
    *PUSH(arena, step->clues) = clue;
}

static void write_grounds(const struct chooser *chooser, struct step *step)
{
    const struct constraint *constraint = chooser->propagator->constraint;
    const struct listener *grounds = &chooser->best.grounds;
    struct arena *arena = chooser->model->arena;
    if (!constraint->rule->base.implied || !grounds->cited.count)
        add_clue(arena, step, constraint);
    for (size_t i = 0; i < grounds->cited.count; i++)
        add_clue(arena, step, grounds->cited.items[i]);
    for (size_t i = 0; i < grounds->pointed.count; i++)
        point_at(arena, step, grounds->pointed.items[i]);
}

static const pm_technique *technique_of(const struct model *model, const struct propagator *source)
{
    if ((const struct technique *)source->technique == source->constraint->rule->shortcut)
        return source->technique;
    int rung = propagator_rung(source);
    return rung == what_if_rung(model) ? &try_values : model->ladder.items[rung];
}

/* The plugin's own sentence if it has one, and otherwise the filter's. */
static const char *reason_for(const struct chooser *chooser, bool fails)
{
    const struct constraint *constraint = chooser->propagator->constraint;
    const pm_technique *technique =
        constraint->taught ? &constraint->taught->base : chooser->propagator->technique;
    const char *reason =
        ask_reason(constraint, technique, chooser->before, fails ? NULL : chooser->after);
    if (reason || chooser->best.reason)
        return reason ? reason : chooser->best.reason;
    return pm_phrase(constraint->base.context, "%s %s hold", constraint->base.name,
                     fails ? "cannot" : "must");
}

static void write_step(const struct chooser *chooser, struct step *step)
{
    const struct model *model = chooser->model;
    const struct propagator *source = chooser->propagator;
    *step = (struct step){
        .technique = technique_of(model, source),
        .contradiction = chooser->best.merit == CONTRADICTION,
        .source = source,
    };
    write_grounds(chooser, step);
    const char *reason = as_opening(&model->context->scratch, source->constraint,
                                    reason_for(chooser, step->contradiction));
    for (size_t i = 0; i < source->count; i++) {
        const pm_domain *before = &chooser->before[i];
        if (!chooser->after[i].narrowed || !domain_excess(before, &chooser->after[i]))
            continue;
        pm_domain left = domain_meet(&model->context->scratch, *before, &chooser->after[i]);
        if (domain_is_empty(&left) && !is_helper(model, source->scope[i])) {
            step->text = arena_format(model->arena, "%s, so nothing is left for %s.", reason,
                                      variable_name(model, source->scope[i]));
            step->empties = true;
            step->variable = source->scope[i];
            return;
        }
        if (!step->contradiction)
            *PUSH(model->arena, step->changes) =
                (struct change){source->scope[i], domain_copy(model->arena, *before),
                                domain_copy(model->arena, left)};
    }
    if (step->contradiction)
        step->text = arena_format(model->arena, "%s: a contradiction.", reason);
    else
        conclude(model, step, reason);
}

merit best_deduction(const struct store *store, const struct propagator *propagator,
                     const pm_set *goal, struct step *step)
{
    pm_context *context = store->model->context;
    const pm_domain *before = store_gather(store, propagator->constraint);
    struct chooser chooser = {
        .listener.hear = hear,
        .model = store->model,
        .propagator = propagator,
        .goal = goal,
        .before = before,
        .after = arena_copy(&context->scratch, before, propagator->count, sizeof *before),
    };
    if (!filter_aloud(propagator->constraint, propagator->technique, before, &chooser.listener) &&
        chooser.best.merit != CONTRADICTION) {
        chooser.best = chooser.latest;
        chooser.best.merit = CONTRADICTION;
    }
    if (step && chooser.best.merit != NO_MERIT)
        write_step(&chooser, step);
    context_release(context);
    return chooser.best.merit;
}
