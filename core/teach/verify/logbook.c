/* Keeping the logbook, and reading it after a crash. */
#include "core/teach/verify/logbook.h"

#include "core/base/text.h"
#include "core/teach/verify/trial.h"

static bool is_in_a_call(const struct logbook *logbook)
{
    return atomic_load_explicit(&logbook->calls, memory_order_relaxed) % 2;
}

void logbook_enter(struct logbook *logbook, const struct constraint *constraint,
                   const pm_technique *technique, const pm_domain *domains)
{
    if (!logbook)
        return;
    logbook_leave(logbook);
    logbook->constraint = constraint;
    logbook->technique = technique;
    for (size_t i = 0; i < constraint->base.count; i++)
        marks_set(constraint->base.context->model, logbook->marks, constraint->scope[i],
                  domains[i]);
    logbook->calls++;
}

void logbook_leave(struct logbook *logbook)
{
    if (logbook && is_in_a_call(logbook))
        logbook->calls++;
}

static void hear(struct observer *observer, struct event event)
{
    struct logbook *logbook = (void *)((char *)observer - offsetof(struct logbook, observer));
    const struct propagator *propagator = event.propagator;
    if (event.kind == EVENT_RUN)
        logbook_enter(logbook, propagator->constraint, propagator->technique,
                      store_gather(event.store, propagator->constraint));
    else
        logbook_leave(logbook);
}

struct observer *logbook_observer(struct logbook *logbook)
{
    if (!logbook)
        return NULL;
    logbook->observer.hear = hear;
    return &logbook->observer;
}

struct finding logbook_finding(const struct logbook *logbook, const struct model *model,
                               const char *fault)
{
    if (!is_in_a_call(logbook))
        return (struct finding){.subject = model->workspace->plugin,
                                .trials = 1,
                                .text = arena_format(model->arena, "It %s.", fault)};
    const struct constraint *constraint = logbook->constraint;
    struct trial trial = trial_new(model, NULL, NULL);
    trial.constraint = constraint;
    trial.count = constraint->base.count;
    for (size_t i = 0; i < trial.count; i++)
        trial.once[i] = trial.domains[i] = domain_in(model, logbook->marks, constraint->scope[i]);
    const char *name = logbook->technique->name;
    return (struct finding){.subject = *name ? name : constraint->rule->base.name,
                            .is_technique = true,
                            .trials = 1,
                            .text =
                                given_words(&trial, arena_format(model->arena, "It %s", fault))};
}
