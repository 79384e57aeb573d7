/* The words of a trace that text and HTML share. */
#include "formats/write/trace_words.h"

#include <string.h>

const char *trace_kind_name(enum trace_kind kind)
{
    return (const char *const[]){"run", "fail", "decide", "undo", "restart", "solution"}[kind];
}

const char *propagator_words(struct arena *arena, const struct store *store,
                             const struct propagator *propagator)
{
    size_t at = (size_t)(propagator - store->propagators);
    const struct constraint *constraint = propagator->constraint;
    bool has_company = (at && propagator[-1].constraint == constraint) ||
                       (at + 1 < store->propagator_count && propagator[1].constraint == constraint);
    if (!has_company || !*propagator->technique->name)
        return constraint->base.name;
    return arena_format(arena, "%s [%s]", constraint->base.name, propagator->technique->name);
}

const char *event_words(struct arena *arena, const struct trace *trace, const struct model *model,
                        const struct trace_event *event)
{
    if (event->propagator) { /* both begin with the constraint's name, the text with a capital */
        size_t length = strlen(event->cause);
        return arena_format(arena, "%.*s%s%s", (int)length, event->text,
                            propagator_words(arena, trace->store, event->propagator) + length,
                            event->text + length);
    }
    if (event->kind == TRACE_DECIDE)
        return arena_format(arena, "Try %s.", event->text);
    if (event->kind == TRACE_UNDO)
        return arena_format(arena, "Undo %s.", event->text);
    if (event->kind == TRACE_RESTART)
        return "Restart: the search begins again, with what it has learned from its failures.";
    if (event->kind == TRACE_SOLUTION && model->objective.sense)
        return arena_format(arena, "A solution, in which the objective is %d.",
                            value_in(model, event->solution, model->objective.variable));
    return event->kind == TRACE_SOLUTION ? "A solution." : event->text;
}

const char *trace_summary(struct arena *arena, const struct trace *trace)
{
    size_t counts[TRACE_SOLUTION + 1] = {0};
    size_t runs = 0;
    size_t idle = 0;
    for (size_t index = 0; index < trace->events.count; index++) {
        const struct trace_event *event = &trace->events.items[index];
        counts[event->kind]++;
        runs += event->propagator != NULL;
        idle += event->propagator && event->kind == TRACE_RUN && !event->narrows;
    }
    const char *opening = trace->incomplete
                              ? arena_format(arena, "The trace stops after %s (see --limit), with",
                                             counted(arena, trace->events.count, "event"))
                              : "The trace has";
    return arena_format(arena, "%s %s, %s and %s of a filter, %s of them idle.", opening,
                        counted(arena, counts[TRACE_DECIDE], "decision"),
                        counted(arena, counts[TRACE_FAIL], "failure"), counted(arena, runs, "run"),
                        grouped(arena, idle));
}
