/* Trimming goes backward and then forward.
 *
 * Backward: a step is kept if it removes a value whose removal is needed. To learn what that step
 * needs in turn, put earlier removals back, latest first, and see whether its filter still does the
 * job. This gives a plan: the kept steps, each with just the changes that it is there for.
 *
 * Forward: the marks now differ from those that the steps were worded for, so each is made anew. */
#include "core/teach/trim.h"

#include "core/base/bitset.h"
#include "core/teach/assume.h"
#include "library/puzzle/puzzle.h"

struct trimmer {
    struct tracer *tracer;
    size_t start;   /* changes before this in the history come free */
    pm_set *needed; /* going backward, removals still to account for; forward, those in hand */
    int *position;  /* each variable's index in the scope of the step in hand, plus 1 */
    pm_set *loosened;
};

static struct tool tool_of(const struct step *step)
{
    return (struct tool){step->source, step->technique, step->filter};
}

static bool still_works(const struct trimmer *trimmer, const struct step *job)
{
    struct tool tool = tool_of(job);
    pm_set *domains = trimmer->tracer->gathered;
    for (size_t i = 0; i < job->source->base.count; i++)
        domains[i] = trimmer->loosened[i];
    if (!tool_filter(&tool, domains))
        return true;
    for (size_t i = 0; i < job->changes.count; i++) {
        const struct change *change = &job->changes.items[i];
        if (domains[trimmer->position[change->variable] - 1] & change->removed)
            return false;
    }
    return !job->contradiction;
}

static bool put_back(struct trimmer *trimmer, const struct step *job, int variable, pm_set values)
{
    pm_set *domain = &trimmer->loosened[trimmer->position[variable] - 1];
    *domain |= values;
    if (still_works(trimmer, job))
        return true;
    *domain &= ~values;
    return false;
}

/* Adds to `needed` the earlier removals that a filter's step cannot do without. */
static void find_reasons(struct trimmer *trimmer, const struct step *job)
{
    const struct tracer *tracer = trimmer->tracer;
    const struct constraint *source = job->source;
    for (size_t i = 0; i < source->base.count; i++) {
        trimmer->position[source->variables[i]] = (int)i + 1;
        trimmer->loosened[i] = tracer->marks[source->variables[i]];
    }
    for (size_t at = tracer->history_length; at-- > trimmer->start;) {
        int variable = tracer->history[at].variable;
        pm_set doubtful = tracer->history[at].removed & ~trimmer->needed[variable];
        if (!trimmer->position[variable] || !doubtful || put_back(trimmer, job, variable, doubtful))
            continue;
        for (pm_set rest = doubtful; rest;) {
            pm_set value = pm_only(set_pop(&rest));
            if (value == doubtful || !put_back(trimmer, job, variable, value))
                trimmer->needed[variable] |= value;
        }
    }
    for (size_t i = 0; i < source->base.count; i++)
        trimmer->position[source->variables[i]] = 0;
}

/* The step with only its needed changes, which are then accounted for. */
static struct step job_of(struct trimmer *trimmer, const struct step *step)
{
    struct step job = *step;
    job.changes.items = NULL;
    job.changes.count = job.changes.capacity = 0;
    for (size_t i = 0; i < step->changes.count; i++) {
        struct change change = step->changes.items[i];
        change.removed &= trimmer->needed[change.variable];
        trimmer->needed[change.variable] &= ~change.removed;
        if (change.removed)
            *PUSH(trimmer->tracer->arena, job.changes) = change;
    }
    return job;
}

/* The plan lists its jobs last first. */
static struct steps make_plan(struct trimmer *trimmer, const struct steps *steps)
{
    struct tracer *tracer = trimmer->tracer;
    for (size_t i = 0; i < steps->count; i++)
        tracer_apply(tracer, &steps->items[i]);
    struct steps plan = {0};
    for (size_t i = steps->count; i--;) {
        const struct step *step = &steps->items[i];
        tracer_undo(tracer, tracer->history_length - step->changes.count);
        struct step job = job_of(trimmer, step);
        if (!job.changes.count && !job.contradiction)
            continue;
        if (job.assumes) {
            tracer_narrow(tracer, job.variable, pm_only(job.value));
            job.steps = make_plan(trimmer, &step->steps);
            tracer_undo(tracer, tracer->history_length - 1);
            trimmer->needed[job.variable] &= ~tracer->marks[job.variable];
        } else if (job.source) {
            find_reasons(trimmer, &job);
        }
        *PUSH(tracer->arena, plan) = job;
    }
    return plan;
}

static bool is_done(const struct tracer *tracer, const struct step *job, const struct steps *steps)
{
    if (ends_in_contradiction(steps))
        return true;
    for (size_t i = 0; i < job->changes.count; i++)
        if (tracer->marks[job->changes.items[i].variable] & job->changes.items[i].removed)
            return false;
    return !job->contradiction;
}

/* A filter may take several deductions to do what it does in one silent call. */
static bool redo_filter(struct trimmer *trimmer, const struct step *job, struct steps *steps)
{
    struct tracer *tracer = trimmer->tracer;
    struct tool tool = tool_of(job);
    struct step step;
    for (size_t i = 0; i < job->changes.count; i++)
        trimmer->needed[job->changes.items[i].variable] = job->changes.items[i].removed;
    while (!is_done(tracer, job, steps) &&
           tool_deduce(&tool, tracer->marks, trimmer->needed, &step)) {
        if (tracer->tactic.first) /* a rung that goes first does the easy work too */
            make_easier(tracer, &step, trimmer->needed);
        tracer_take(tracer, steps, &step);
    }
    for (size_t i = 0; i < job->changes.count; i++)
        trimmer->needed[job->changes.items[i].variable] = 0;
    return is_done(tracer, job, steps);
}

static bool follow_plan(struct trimmer *trimmer, const struct steps *plan, struct steps *steps);

static bool redo_assumption(struct trimmer *trimmer, const struct step *job, struct steps *steps)
{
    struct tracer *tracer = trimmer->tracer;
    if (!set_is_open(tracer->marks[job->variable])) /* it has come true, so need not be assumed */
        return follow_plan(trimmer, &job->steps, steps);
    size_t before = tracer->history_length;
    struct steps inner = {0};
    tracer_narrow(tracer, job->variable, pm_only(job->value));
    bool followed = follow_plan(trimmer, &job->steps, &inner);
    tracer_undo(tracer, before);
    if (followed)
        take_refutation(tracer, steps, job->technique, job->variable, job->value, &inner);
    return followed;
}

static bool follow_plan(struct trimmer *trimmer, const struct steps *plan, struct steps *steps)
{
    for (size_t i = plan->count; i--;) {
        const struct step *job = &plan->items[i];
        if (is_done(trimmer->tracer, job, steps))
            continue;
        if (job->assumes ? !redo_assumption(trimmer, job, steps)
                         : !job->source || !redo_filter(trimmer, job, steps))
            return false;
    }
    return true;
}

struct steps trim(struct tracer *tracer, const struct steps *steps, const pm_set *wanted)
{
    struct arena room = {.workspace = tracer->puzzle->workspace};
    struct trimmer trimmer = {
        .tracer = tracer,
        .start = tracer->history_length,
        .needed = NEW(&room, pm_set, tracer->count),
        .position = NEW(&room, int, tracer->count),
        .loosened = NEW(&room, pm_set, tracer->puzzle->model.widest),
    };
    for (size_t i = 0; wanted && i < tracer->count; i++)
        trimmer.needed[i] = wanted[i] & tracer->marks[i];
    struct steps plan = make_plan(&trimmer, steps);
    struct steps trimmed = {0};
    /* This fails only for a filter that finds less when it is given fewer candidates. */
    bool followed = follow_plan(&trimmer, &plan, &trimmed);
    tracer_undo(tracer, trimmer.start);
    arena_clear(&room);
    return followed && count_steps(&trimmed) <= count_steps(steps) ? trimmed : *steps;
}
