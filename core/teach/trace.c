/* Recording a trace. The engine tells of each small thing: a filter starts, a domain shrinks, a
 * filter wakes. The recorder gathers those into one event for each run or decision.
 *
 * It also makes the search a plain tree. The engine goes on from "x is not 1" as though that were
 * known, and keeps it through a restart. Here it is a branch like any other, and what a restart
 * keeps is removed again afterwards:
 *
 *     decide x=1 (depth 1), fail, undo 1, decide x!=1 (1), decide y=2 (2), ...,
 *     undo 1, restart, run "earlier search": x loses 1 */
#include "core/teach/trace.h"

#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/teach/failure.h"

/* What removes values without being a constraint. */
static const char bound[] = "the bound";
static const char earlier_search[] = "earlier search";
static const char deduction[] = "deeper deduction";

struct branch {
    size_t depth; /* the engine's */
    size_t trail_length;
    const char *text;
    int fixed; /* the variable that it gives one value, or -1 */
};

static const char *bound_words(const struct recorder *recorder)
{
    const struct model *model = recorder->model;
    int objective = model->objective.variable;
    return arena_format(
        model->arena, "%s must now be %s than %d",
        is_helper(model, objective) ? "The objective" : variable_name(model, objective),
        model->objective.sense > 0 ? "more" : "less", value_in(model, recorder->best, objective));
}

static const char *run_words(const struct recorder *recorder, const struct trace_event *run)
{
    struct arena *arena = recorder->model->arena;
    const char *reason = run->cause == bound            ? bound_words(recorder)
                         : run->cause == earlier_search ? "What the search has settled still stands"
                         : run->cause == deduction
                             ? "Supposing values, and using implied constraints, refutes some"
                             : arena_format(arena, "%s must hold", run->cause);
    if (run->propagator && !run->changes.count)
        reason = arena_format(arena, "%s removes nothing%s", run->cause,
                              run->narrows ? " that is shown" : "");
    if (run->propagator)
        reason = as_opening(arena, run->propagator->constraint, reason);
    if (!run->changes.count)
        return arena_format(arena, "%s.", reason);
    struct step step = {.changes = {run->changes.items, run->changes.count, 0}};
    conclude(recorder->model, &step, reason);
    return step.text;
}

static void add_event(struct recorder *recorder, struct trace_event event)
{
    struct trace *trace = recorder->trace;
    trace->incomplete |= trace->events.count == recorder->limit;
    if (!trace->incomplete)
        *PUSH(recorder->model->arena, trace->events) = event;
}

static void close_event(struct recorder *recorder)
{
    struct trace_event *event = &recorder->event;
    if (recorder->is_open && event->kind == TRACE_RUN)
        event->text = run_words(recorder, event);
    if (recorder->is_open)
        add_event(recorder, *event);
    recorder->is_open = false;
}

static struct trace_event *open_event(struct recorder *recorder, enum trace_kind kind,
                                      const char *cause)
{
    close_event(recorder);
    recorder->event = (struct trace_event){
        .kind = kind, .cause = cause, .variable = -1, .depth = recorder->branches.count};
    recorder->is_open = true;
    return &recorder->event;
}

/* Adds a change to the event in hand, unless the variable has lost nothing or is a helper. */
static void note_change(struct recorder *recorder, int variable, pm_domain now)
{
    const struct model *model = recorder->model;
    pm_domain before = domain_in(model, recorder->marks, variable);
    if (is_helper(model, variable) || !domain_excess(&before, &now))
        return;
    struct change change = {variable, domain_copy(model->arena, before),
                            domain_copy(model->arena, domain_meet(model->arena, before, &now))};
    *PUSH(model->arena, recorder->trail) = change;
    marks_set(model, recorder->marks, variable, change.left);
    struct trace_event *event = &recorder->event;
    for (size_t i = 0; i < event->changes.count; i++) {
        if (event->changes.items[i].variable == variable) {
            event->changes.items[i].left = change.left;
            return;
        }
    }
    *PUSH(model->arena, event->changes) = change;
}

/* An event for whatever the store has lost unannounced. */
static void catch_up(struct recorder *recorder, const char *cause)
{
    const struct store *store = recorder->trace->store;
    open_event(recorder, TRACE_RUN, cause);
    for (int variable = 0; (size_t)variable < store->count; variable++)
        note_change(recorder, variable, store_domain(store, variable));
    recorder->is_open = recorder->event.changes.count;
    close_event(recorder);
}

static void begin(struct recorder *recorder, const struct store *store)
{
    struct trace *trace = recorder->trace;
    trace->store = store;
    for (int cost = 0; cost < COSTS; cost++)
        for (const struct propagator *next = store->waiting.first[cost];
             next && store->waiting.occupied >> cost & 1; next = next->next)
            *PUSH(recorder->model->arena, trace->queue) = next;
    catch_up(recorder, deduction);
}

static void narrow(struct recorder *recorder, int variable)
{
    const struct trace_event *event = &recorder->event;
    bool is_decided = event->kind == TRACE_DECIDE && recorder->deciding == variable;
    bool is_bound = recorder->best && variable == recorder->model->objective.variable;
    const char *cause = is_bound ? bound : deduction;
    recorder->deciding = -1;
    if (!recorder->is_open || !(is_decided || event->propagator))
        open_event(recorder, TRACE_RUN, cause);
    recorder->event.narrows = true;
    note_change(recorder, variable, store_domain(recorder->trace->store, variable));
}

/* The failure takes the place of its run, and what that had removed goes unsaid. */
static void fail(struct recorder *recorder, struct event heard)
{
    const struct model *model = recorder->model;
    const char *cause = heard.propagator      ? heard.propagator->constraint->base.name
                        : heard.variable >= 0 ? bound
                                              : "the constraints together";
    recorder->is_open &= !heard.propagator;
    struct trace_event *event = open_event(recorder, TRACE_FAIL, cause);
    event->propagator = heard.propagator;
    event->variable = find_emptied(heard, recorder->decided);
    event->text = cause == bound ? arena_format(model->arena, "%s, and here it cannot be.",
                                                bound_words(recorder))
                                 : failure_words(model, cause, event->variable);
    if (heard.propagator)
        event->text = as_opening(model->arena, heard.propagator->constraint, event->text);
    close_event(recorder);
}

static const char *decision_words(const struct model *model, const struct trace_event *decision)
{
    if (decision->variable < 0)
        return "a choice of a value that is not shown";
    const struct variable *variable = &model->variables.items[decision->variable];
    const pm_domain *kept = &decision->kept;
    if (pm_is_fixed(kept))
        return arena_format(model->arena, "%s = %s", variable->name,
                            value_words(model->arena, variable, kept->min));
    const pm_domain *before = &decision->changes.items[0].before;
    if (domain_excess(before, kept) == 1)
        return arena_format(model->arena, "%s ≠ %s", variable->name,
                            values_words(model->arena, variable, before, kept, ""));
    bool is_low = kept->min == before->min;
    return arena_format(model->arena, "%s %s %s", variable->name, is_low ? "≤" : "≥",
                        value_words(model->arena, variable, is_low ? kept->max : kept->min));
}

static void decide(struct recorder *recorder, struct event heard)
{
    const struct model *model = recorder->model;
    struct trace_event *event = open_event(recorder, TRACE_DECIDE, NULL);
    struct branch branch = {heard.depth, recorder->trail.count, .fixed = -1};
    recorder->deciding = heard.variable;
    if (!is_helper(model, heard.variable)) {
        note_change(recorder, heard.variable, *heard.kept);
        event->variable = heard.variable;
        event->kept = domain_copy(model->arena, domain_in(model, recorder->marks, heard.variable));
        branch.fixed = pm_is_fixed(&event->kept) ? heard.variable : -1;
    }
    if (branch.fixed >= 0)
        recorder->decided[branch.fixed]++;
    event->depth++;
    event->text = branch.text = decision_words(model, event);
    *PUSH(model->arena, recorder->branches) = branch;
}

/* Takes back the branches down to the engine's decision at this depth, or all of them for 0. */
static void undo(struct recorder *recorder, size_t depth)
{
    struct trace_event *event = &recorder->event;
    if (!recorder->is_open || event->kind != TRACE_UNDO || depth)
        open_event(recorder, TRACE_UNDO, NULL);
    while (recorder->branches.count) {
        event->depth = recorder->branches.count;
        struct branch branch = recorder->branches.items[--recorder->branches.count];
        event->text = branch.text;
        if (branch.fixed >= 0)
            recorder->decided[branch.fixed]--;
        while (recorder->trail.count > branch.trail_length) {
            const struct change *change = &recorder->trail.items[--recorder->trail.count];
            marks_set(recorder->model, recorder->marks, change->variable, change->before);
        }
        if (depth && branch.depth == depth)
            break;
    }
    recorder->is_open = event->depth > 0;
}

static void hear(struct observer *observer, struct event heard)
{
    struct recorder *recorder = (struct recorder *)observer;
    if (recorder->trace->incomplete)
        return;
    switch (heard.kind) {
    case EVENT_BEGIN:
        begin(recorder, heard.store);
        break;
    case EVENT_RUN:
        open_event(recorder, TRACE_RUN, heard.propagator->constraint->base.name)->propagator =
            heard.propagator;
        break;
    case EVENT_NARROW:
        narrow(recorder, heard.variable);
        break;
    case EVENT_WAKE:
        *PUSH(recorder->model->arena, recorder->event.woken) = heard.propagator;
        break;
    case EVENT_FIXPOINT:
        close_event(recorder);
        break;
    case EVENT_FAIL:
        fail(recorder, heard);
        break;
    case EVENT_DECIDE:
        decide(recorder, heard);
        break;
    case EVENT_UNDO:
        undo(recorder, heard.depth);
        break;
    case EVENT_RESTART:
        undo(recorder, 0);
        open_event(recorder, TRACE_RESTART, NULL);
        catch_up(recorder, earlier_search);
        break;
    }
}

struct recorder *recorder_new(const struct model *model, const pm_set *start, size_t limit,
                              struct trace *trace)
{
    struct recorder recorder = {.observer.hear = hear,
                                .model = model,
                                .trace = trace,
                                .limit = limit,
                                .marks = marks_copy(model, model->arena, start),
                                .decided = NEW(model->arena, int, model->variables.count)};
    trace->start = start;
    return arena_copy(model->arena, &recorder, 1, sizeof recorder);
}

void record_solution(struct recorder *recorder, const pm_set *solution)
{
    if (recorder->trace->incomplete)
        return;
    close_event(recorder);
    recorder->best = marks_copy(recorder->model, recorder->model->arena, solution);
    open_event(recorder, TRACE_SOLUTION, NULL)->solution = recorder->best;
    close_event(recorder);
}

void record_end(struct recorder *recorder, bool solved, const char *reason)
{
    close_event(recorder);
    const struct trace *trace = recorder->trace;
    enum trace_kind last =
        trace->events.count ? trace->events.items[trace->events.count - 1].kind : TRACE_RUN;
    if (solved || last == TRACE_FAIL || last == TRACE_UNDO)
        return;
    open_event(recorder, TRACE_FAIL, deduction)->text =
        reason ? reason : "Deeper deduction reaches a contradiction.";
    close_event(recorder);
}
