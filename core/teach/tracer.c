/* Keeping track of what each filter has to offer, and choosing among the offers. */
#include "core/teach/tracer.h"

#include "core/constraints/holds.h"

static void wake_offers(const struct tracer *tracer, int variable)
{
    const struct store *store = tracer->store;
    for (size_t at = store->first_watcher[variable]; at < store->first_watcher[variable + 1]; at++)
        offer_wake(&tracer->offers[store->watchers[at] - store->propagators]);
}

static void hear(struct observer *observer, struct event event)
{
    if (event.kind == EVENT_NARROW)
        wake_offers((struct tracer *)observer, event.variable);
}

static struct store *store_of_techniques(const struct model *model, const pm_set *marks,
                                         rung_set techniques)
{
    size_t most = 0;
    for (size_t i = 0; i < model->constraints.count; i++)
        most += model->constraints.items[i]->rule->techniques.count + 1;
    struct propagator *propagators = arena_raw(model->arena, most * sizeof *propagators);
    size_t count = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        for (size_t j = 0; j < constraint->rule->techniques.count; j++) {
            const struct technique *technique = constraint->rule->techniques.items[j];
            if (techniques & pm_only(rung_of(constraint, technique)))
                propagators[count++] = propagator_new(constraint, &technique->base);
        }
        if (!constraint->rule->base.implied)
            propagators[count++] = propagator_new(constraint, &check_when_full);
    }
    struct arena *own = NEW(model->arena, struct arena, 1);
    own->workspace = model->workspace;
    return store_new(model, own, marks, propagators, count);
}

struct tracer *tracer_new(const struct model *model, const pm_set *marks, rung_set techniques)
{
    struct store *store = store_of_techniques(model, marks, techniques);
    struct tracer *tracer = NEW(model->arena, struct tracer, 1);
    *tracer = (struct tracer){
        .observer.hear = hear,
        .model = model,
        .arena = model->arena,
        .store = store,
        .offers = NEW(model->arena, struct offer, store->propagator_count),
        .agendas = NEW(model->arena, struct agenda, model->ladder.count),
        .techniques = techniques,
        .allowance = UINT64_MAX,
        .doomed = NEW(model->arena, struct doomed_list, 1),
    };
    store->observer = &tracer->observer;

    size_t on_rung[64] = {0};
    for (size_t i = 0; i < store->propagator_count; i++)
        on_rung[propagator_rung(&store->propagators[i])]++;
    for (size_t rung = 0; rung < model->ladder.count; rung++)
        tracer->agendas[rung] = agenda_new(model->arena, on_rung[rung]);
    for (size_t i = 0; i < store->propagator_count; i++) {
        tracer->offers[i].propagator = &store->propagators[i];
        tracer->offers[i].agenda = &tracer->agendas[propagator_rung(&store->propagators[i])];
        offer_wake(&tracer->offers[i]);
    }
    return tracer;
}

void tracer_narrow(struct tracer *tracer, int variable, struct range values)
{
    store_narrow(tracer->store, variable, &(pm_domain){.min = values.low, .max = values.high});
}

void tracer_apply(struct tracer *tracer, const struct step *step)
{
    for (size_t i = 0; i < step->changes.count; i++)
        store_narrow(tracer->store, step->changes.items[i].variable, &step->changes.items[i].left);
    context_release(tracer->model->context);
}

void tracer_undo(struct tracer *tracer, size_t moment)
{
    struct store *store = tracer->store;
    for (size_t at = store->trail.count; at-- > moment;)
        if (store->trail.items[at].word < store->count)
            wake_offers(tracer, (int)store->trail.items[at].word);
    store_undo(store, moment);
}

void tracer_take(struct tracer *tracer, struct steps *steps, const struct step *step)
{
    tracer_apply(tracer, step);
    *PUSH(tracer->arena, *steps) = *step;
}

static bool take_lowest(struct tracer *tracer, struct steps *steps, rung_set rungs,
                        bool only_urgent)
{
    rungs &= tracer->depth ? rungs_inside_what_if(tracer->model) : ALL_RUNGS;
    for (; rungs && tracer->allowance; rungs &= rungs - 1) {
        const struct offer *offer =
            best_offer(&tracer->agendas[pm_min(rungs)], tracer->store, tracer->goal, only_urgent);
        struct step step;
        if (offer &&
            best_deduction(tracer->store, offer->propagator, tracer->goal, &step) != NO_MERIT) {
            take_shortcut(tracer, &step, tracer->goal);
            tracer_take(tracer, steps, &step);
            tracer->allowance--;
            return true;
        }
    }
    return false;
}

static bool removes_as_much(const struct step *step, const struct step *other)
{
    size_t matched = 0;
    for (size_t i = 0; i < other->changes.count; i++) {
        const struct change *change = &other->changes.items[i];
        for (size_t j = 0; j < step->changes.count; j++)
            matched += step->changes.items[j].variable == change->variable &&
                       !domain_excess(&step->changes.items[j].left, &change->left);
    }
    return matched == other->changes.count;
}

void take_shortcut(const struct tracer *tracer, struct step *step, const pm_set *goal)
{
    const struct constraint *constraint = step->source->constraint;
    const struct technique *shortcut = constraint->rule->shortcut;
    if (!tracer->takes_shortcuts || !shortcut || constraint->taught || step->contradiction ||
        ~tracer->techniques & filter_rungs(tracer->model))
        return;
    if (first_placed(tracer->model, step) >= 0 && !is_harder(step->technique, &shortcut->base))
        return; /* an easy step that places a value is no half step */
    struct propagator *source = NEW(tracer->arena, struct propagator, 1);
    *source = propagator_new(constraint, &shortcut->base);
    struct step whole;
    if (best_deduction(tracer->store, source, goal, &whole) && removes_as_much(&whole, step) &&
        (!removes_as_much(step, &whole) || is_harder(step->technique, whole.technique)))
        *step = whole;
}

void make_easier(const struct tracer *tracer, struct step *step, const pm_set *goal)
{
    if (!step->changes.count)
        return;
    const struct store *store = tracer->store;
    const uint32_t *first = &store->first_watcher[step->changes.items[0].variable];
    for (int rung = 0; rung < propagator_rung(step->source); rung++) {
        for (size_t at = first[0]; at < first[1]; at++) {
            struct step easier;
            if (propagator_rung(store->watchers[at]) == rung &&
                best_deduction(store, store->watchers[at], goal, &easier) &&
                removes_as_much(&easier, step)) {
                *step = easier;
                return;
            }
        }
    }
}

bool filter_step(struct tracer *tracer, struct steps *steps)
{
    rung_set all = filter_rungs(tracer->model);
    return (tracer->tactic.eager && take_lowest(tracer, steps, all, true)) ||
           take_lowest(tracer, steps, all & tracer->tactic.first, false) ||
           take_lowest(tracer, steps, all, false);
}

bool broken_step(struct tracer *tracer, struct steps *steps)
{
    return take_lowest(tracer, steps, pm_only(what_if_rung(tracer->model)), false);
}
