/* Tracing a search, and replaying the trace beside what the engine's store really held. */
#include "tests/constraint/replay.h"

#include "tests/support/support.h"

#include <string.h>

enum { MOST_EVENTS = 20000 };

/* Passes everything on to the recorder. */
struct spy {
    struct observer observer;
    struct recorder *recorder;
    LIST(const pm_set *) before_runs;
};

static void hear(struct observer *observer, struct event event)
{
    struct spy *spy = (struct spy *)observer;
    const struct model *model = event.store->model;
    if (event.kind == EVENT_RUN && spy->before_runs.count <= MOST_EVENTS)
        *PUSH(model->arena, spy->before_runs) =
            marks_copy(model, model->arena, event.store->domains);
    spy->recorder->observer.hear(&spy->recorder->observer, event);
}

static bool on_better(void *recorder, const pm_set *solution)
{
    record_solution(recorder, solution);
    return true;
}

/* Check's own assertions cost a system call each, even when they pass. */
static void require(bool holds, const struct trace_event *event, const char *what)
{
    if (!holds)
        ck_abort_msg("%s, at: %s", what, event->text ? event->text : "a solution or a restart");
}

static bool look_the_same(const struct model *model, const pm_set *one, const pm_set *other)
{
    for (int i = 0; (size_t)i < model->variables.count; i++) {
        pm_domain mine = domain_in(model, one, i), theirs = domain_in(model, other, i);
        if (!is_helper(model, i) && !domain_equals(&mine, &theirs))
            return false;
    }
    return true;
}

static void follow_queue(struct arena *arena, struct propagators *queue,
                         const struct trace_event *event)
{
    if (event->propagator) {
        require(queue->count && queue->items[0] == event->propagator, event, "out of turn");
        memmove(queue->items, queue->items + 1, --queue->count * sizeof(void *));
    }
    require(event->kind != TRACE_DECIDE || !queue->count, event, "the queue is not empty");
    queue->count = event->kind == TRACE_FAIL ? 0 : queue->count;
    for (size_t i = 0; i < event->woken.count; i++) {
        const struct propagator **place = PUSH(arena, *queue);
        for (; place > queue->items && place[-1]->cost > event->woken.items[i]->cost; place--)
            place[0] = place[-1];
        *place = event->woken.items[i];
    }
}

static void apply(const struct model *model, pm_set *marks, const struct trace_event *event)
{
    require(event->variable < 0 || !is_helper(model, event->variable), event, "a helper shows");
    if (event->kind == TRACE_DECIDE && event->variable >= 0)
        marks_set(model, marks, event->variable, event->kept);
    for (size_t i = 0; event->kind == TRACE_RUN && i < event->changes.count; i++) {
        const struct change *change = &event->changes.items[i];
        pm_domain now = domain_in(model, marks, change->variable);
        require(!is_helper(model, change->variable) && domain_equals(&now, &change->before) &&
                    domain_excess(&now, &change->left),
                event, "a wrong removal");
        marks_set(model, marks, change->variable, change->left);
    }
}

static void replay(const struct model *model, const struct trace *trace, const struct spy *spy)
{
    pm_set *marks = marks_copy(model, model->arena, trace->start);
    struct propagators queue = {
        arena_copy(model->arena, trace->queue.items, trace->queue.count, sizeof(void *)),
        trace->queue.count, trace->queue.count};
    LIST(pm_set *) saved = {0};
    for (size_t at = 0, runs = 0; at < trace->events.count; at++) {
        const struct trace_event *event = &trace->events.items[at];
        const pm_set *real = event->propagator ? spy->before_runs.items[runs++] : event->solution;
        require(!real || look_the_same(model, marks, real), event, "the domains differ");
        if (event->kind == TRACE_DECIDE)
            *PUSH(model->arena, saved) = marks_copy(model, model->arena, marks);
        if (event->kind == TRACE_UNDO) {
            require(event->depth >= 1 && event->depth <= saved.count, event, "nothing to undo");
            marks = saved.items[saved.count = event->depth - 1];
        } else {
            require(event->depth == saved.count, event, "a wrong depth");
        }
        require(event->kind != TRACE_RESTART || (event[-1].kind == TRACE_UNDO && !saved.count),
                event, "a restart without its undo");
        follow_queue(model->arena, &queue, event);
        apply(model, marks, event);
    }
}

struct trace check_trace(const struct model *model, struct method method)
{
    const pm_set *start = marks_at_start(model, model->arena, AS_PLAYED);
    struct trace trace = {0};
    struct spy spy = {{hear}, .recorder = recorder_new(model, start, MOST_EVENTS, &trace)};
    struct solutions found = {.on_better = on_better, .listener = spy.recorder};
    method.observer = &spy.observer;
    solve(model, start, method, model->objective.sense ? FIND_BEST : FIND_ONE, &found);
    if (found.first && !model->objective.sense)
        record_solution(spy.recorder, found.first);
    record_end(spy.recorder, found.first, found.reason);
    replay(model, &trace, &spy);
    return trace;
}
