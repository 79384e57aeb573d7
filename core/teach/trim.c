/* Trimming goes backward and then forward.
 *
 * Backward: a step is kept if it removes a value whose removal is needed. To learn what that step
 * needs in turn, put earlier removals back, latest first, and see whether its filter still does the
 * job. This gives a plan: the kept steps, each with just the changes that it is there for.
 *
 * Forward: the marks now differ from those that the steps were worded for, so each is made anew.
 *
 *     A is 1;  B is 7;  so C loses 1.      Put B's values back, and C still loses 1: drop that
 * step.
 *
 * Solvers that learn nogoods call this conflict analysis, and have their propagators give reasons.
 * A pure filter need not: it costs a call of it for each removal that might be a reason. */
#include "core/teach/trim.h"

#include "core/teach/assume.h"
#include <string.h>

struct trimmer {
    struct tracer *tracer;
    const struct model *model;
    struct arena *room;
    size_t start; /* changes before this on the trail come free */
    /* Marks that lack what has to go: going backward, the removals still to account for, and going
     * forward, those in hand. */
    pm_set *goal;
    int *position; /* each variable's index in the scope of the step in hand, plus 1 */
    pm_domain *loosened, *earlier;
};

static pm_domain goal_of(const struct trimmer *trimmer, int variable)
{
    return domain_in(trimmer->model, trimmer->goal, variable);
}

static bool still_works(const struct trimmer *trimmer, const struct step *job)
{
    pm_domain *domains = trimmer->tracer->store->gathered;
    memcpy(domains, trimmer->loosened, job->source->count * sizeof *domains);
    bool fails = !filter_silently(job->source->constraint, job->source->technique, domains);
    bool works = !job->contradiction;
    for (size_t i = 0; i < job->changes.count && works; i++) {
        const struct change *change = &job->changes.items[i];
        const pm_domain *left = &domains[trimmer->position[change->variable] - 1];
        works = domain_excess(left, &change->left) == domain_excess(left, &change->before);
    }
    context_release(trimmer->model->context);
    return fails || works;
}

static bool put_back(struct trimmer *trimmer, const struct step *job, size_t at, pm_domain values)
{
    pm_domain tighter = trimmer->loosened[at];
    trimmer->loosened[at] = domain_join(trimmer->room, tighter, &values);
    if (still_works(trimmer, job))
        return true;
    trimmer->loosened[at] = tighter;
    return false;
}

/* One value at a time, or in a wide domain one run of them. Where there are no holes, a run that is
 * needed takes with it all that lies beyond. */
static void put_back_in_parts(struct trimmer *trimmer, const struct step *job, size_t at,
                              const pm_domain *wider)
{
    int variable = job->source->scope[at];
    pm_domain tighter = trimmer->loosened[at];
    int64_t doubtful = domain_excess(wider, &tighter);
    for (struct range run = BEFORE_FIRST_RUN; domain_next_run(wider, &tighter, &run);) {
        run.high = is_wide(trimmer->model, variable) ? run.high : run.low;
        if ((int64_t)run.high - run.low + 1 < doubtful &&
            put_back(trimmer, job, at, domain_of_range(run.low, run.high)))
            continue;
        int64_t low = !wider->bits && run.low < tighter.min ? INT64_MIN : run.low;
        int64_t high = !wider->bits && run.low > tighter.max ? INT64_MAX : run.high;
        marks_set(trimmer->model, trimmer->goal, variable,
                  domain_without(trimmer->room, goal_of(trimmer, variable), low, high));
    }
}

static void set_positions(struct trimmer *trimmer, const struct propagator *source)
{
    for (size_t i = 0; i < source->count; i++) {
        trimmer->position[source->scope[i]] = (int)i + 1;
        trimmer->loosened[i] = trimmer->earlier[i] =
            store_domain(trimmer->tracer->store, source->scope[i]);
    }
}

static void hold(struct trimmer *trimmer, int variable)
{
    if (trimmer->position[variable])
        trimmer->loosened[trimmer->position[variable] - 1] =
            trimmer->earlier[trimmer->position[variable] - 1];
}

/* An implied constraint may span the grid, where a step of it rests on a few clues and cells. So
 * first try all of the others at their loosest, and if that works, look at them no further. */
static bool set_bystanders_aside(struct trimmer *trimmer, const struct step *job, bool needs_clues)
{
    const struct propagator *source = job->source;
    for (size_t i = 0; i < source->count; i++)
        trimmer->loosened[i] = trimmer->model->variables.items[source->scope[i]].declared;
    for (size_t i = 0; i < job->clues.count && needs_clues; i++)
        for (size_t j = 0; j < job->clues.items[i]->base.count; j++)
            hold(trimmer, job->clues.items[i]->scope[j]);
    for (size_t i = 0; i < job->pattern.count; i++)
        hold(trimmer, job->pattern.items[i]);
    for (size_t i = 0; i < job->changes.count; i++)
        hold(trimmer, job->changes.items[i].variable);
    return still_works(trimmer, job);
}

/* Takes out of the goal the earlier removals that a filter's step cannot do without. */
static void find_reasons(struct trimmer *trimmer, const struct step *job)
{
    const struct store *store = trimmer->tracer->store;
    const struct propagator *source = job->source;
    struct arena mark = *trimmer->room;
    set_positions(trimmer, source);
    if (source->constraint->rule->base.implied && !set_bystanders_aside(trimmer, job, false) &&
        !set_bystanders_aside(trimmer, job, true))
        set_positions(trimmer, source);
    for (size_t entry = store->trail.count; entry-- > trimmer->start;) {
        uint32_t variable = store->trail.items[entry].word;
        if (variable >= store->count || !trimmer->position[variable])
            continue;
        size_t at = (size_t)trimmer->position[variable] - 1;
        trimmer->earlier[at] =
            store_domain_before(store, trimmer->room, entry, &trimmer->earlier[at]);
        pm_domain goal = goal_of(trimmer, (int)variable);
        pm_domain wider = domain_meet(trimmer->room, trimmer->earlier[at], &goal);
        if (domain_excess(&wider, &trimmer->loosened[at]) && !put_back(trimmer, job, at, wider))
            put_back_in_parts(trimmer, job, at, &wider);
    }
    for (size_t i = 0; i < source->count; i++)
        trimmer->position[source->scope[i]] = 0;
    arena_rewind(trimmer->room, &mark);
}

/* These values of a variable no longer need a step to remove them. */
static void account_for(struct trimmer *trimmer, int variable, const pm_domain *values)
{
    marks_set(trimmer->model, trimmer->goal, variable,
              domain_join(trimmer->room, goal_of(trimmer, variable), values));
}

/* The step with only its needed changes, which are then accounted for. */
static struct step job_of(struct trimmer *trimmer, const struct step *step)
{
    struct step job = *step;
    job.changes.items = NULL;
    job.changes.count = job.changes.capacity = 0;
    for (size_t i = 0; i < step->changes.count; i++) {
        struct change change = step->changes.items[i];
        pm_domain goal = goal_of(trimmer, change.variable);
        if (!domain_excess(&change.before, &goal))
            continue;
        change.left = domain_meet(trimmer->room, change.before, &goal);
        account_for(trimmer, change.variable, &change.before);
        *PUSH(trimmer->room, job.changes) = change;
    }
    return job;
}

/* The plan lists its jobs last first. */
static struct steps make_plan(struct trimmer *trimmer, const struct steps *steps)
{
    struct tracer *tracer = trimmer->tracer;
    size_t *moments = NEW(trimmer->room, size_t, steps->count);
    for (size_t i = 0; i < steps->count; i++) {
        moments[i] = tracer_now(tracer);
        tracer_apply(tracer, &steps->items[i]);
    }

    struct steps plan = {0};
    for (size_t i = steps->count; i--;) {
        const struct step *step = &steps->items[i];
        tracer_undo(tracer, moments[i]);
        struct step job = job_of(trimmer, step);
        if (!job.changes.count && !job.contradiction)
            continue;
        if (job.assumes) {
            tracer_narrow(tracer, job.variable, job.values);
            job.steps = make_plan(trimmer, &step->steps);
            tracer_undo(tracer, moments[i]);
            account_for(trimmer, job.variable, &step->changes.items[0].before);
        } else if (job.source) {
            find_reasons(trimmer, &job);
        }
        *PUSH(trimmer->room, plan) = job;
    }
    return plan;
}

static bool is_done(const struct tracer *tracer, const struct step *job, const struct steps *steps)
{
    if (ends_in_contradiction(steps))
        return true;
    for (size_t i = 0; i < job->changes.count; i++) {
        const struct change *change = &job->changes.items[i];
        pm_domain now = tracer_domain(tracer, change->variable);
        if (domain_excess(&now, &change->left) > domain_excess(&now, &change->before))
            return false;
    }
    return !job->contradiction;
}

/* Makes the goal lack just what the job removes, or else nothing. */
static void aim_at(struct trimmer *trimmer, const struct step *job, bool aims)
{
    for (size_t i = 0; i < job->changes.count; i++) {
        const struct change *change = &job->changes.items[i];
        const struct variable *variable = &trimmer->model->variables.items[change->variable];
        pm_domain goal = domain_with_bits(trimmer->room, variable->declared);
        for (struct range run = BEFORE_FIRST_RUN;
             aims && domain_next_run(&change->before, &change->left, &run);)
            goal = domain_without(trimmer->room, goal, run.low, run.high);
        marks_set(trimmer->model, trimmer->goal, change->variable,
                  aims && !variable->has_holes ? change->left : goal);
    }
}

/* A filter may take several deductions to do what it does in one silent call. */
static bool redo_filter(struct trimmer *trimmer, const struct step *job, struct steps *steps)
{
    struct tracer *tracer = trimmer->tracer;
    struct step step;
    aim_at(trimmer, job, true);
    while (!is_done(tracer, job, steps) &&
           best_deduction(tracer->store, job->source, trimmer->goal, &step)) {
        if (tracer->tactic.first) /* a rung that goes first does the easy work too */
            make_easier(tracer, &step, trimmer->goal);
        take_shortcut(tracer, &step, trimmer->goal);
        tracer_take(tracer, steps, &step);
    }
    aim_at(trimmer, job, false);
    return is_done(tracer, job, steps);
}

static bool follow_plan(struct trimmer *trimmer, const struct steps *plan, struct steps *steps);

static bool redo_assumption(struct trimmer *trimmer, const struct step *job, struct steps *steps)
{
    struct tracer *tracer = trimmer->tracer;
    pm_domain now = tracer_domain(tracer, job->variable);
    if (now.min >= job->values.low && now.max <= job->values.high) /* so it need not be assumed */
        return follow_plan(trimmer, &job->steps, steps);
    if (!now.bits && now.min < job->values.low && now.max > job->values.high)
        return false; /* its removal would be a hole */
    size_t before = tracer_now(tracer);
    struct steps inner = {0};
    tracer_narrow(tracer, job->variable, job->values);
    bool followed = follow_plan(trimmer, &job->steps, &inner);
    tracer_undo(tracer, before);
    if (followed)
        take_refutation(tracer, steps, job->technique, job->variable, job->values, &inner);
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

struct steps trim(struct tracer *tracer, const struct steps *steps, const pm_set *goal)
{
    const struct model *model = tracer->model;
    struct arena room = {.workspace = model->workspace};
    struct trimmer trimmer = {
        .tracer = tracer,
        .model = model,
        .room = &room,
        .start = tracer_now(tracer),
        .goal = marks_at_start(model, &room, AS_DECLARED),
        .position = NEW(&room, int, model->variables.count),
        .loosened = NEW(&room, pm_domain, model->widest),
        .earlier = NEW(&room, pm_domain, model->widest),
    };
    if (goal)
        memcpy(trimmer.goal, goal, model->words * sizeof *goal);

    struct steps plan = make_plan(&trimmer, steps);
    trimmer.goal = marks_at_start(model, &room, AS_DECLARED);
    struct steps trimmed = {0};
    /* This fails only for a filter that finds less when it is given fewer candidates. */
    bool followed = follow_plan(&trimmer, &plan, &trimmed);
    tracer_undo(tracer, trimmer.start);
    arena_clear(&room);
    return followed && count_steps(&trimmed) <= count_steps(steps) ? trimmed : *steps;
}

struct steps trim_fully(struct tracer *tracer, struct steps steps, const pm_set *goal)
{
    for (size_t before = SIZE_MAX; count_steps(&steps) < before;) {
        before = count_steps(&steps);
        steps = trim(tracer, &steps, goal);
    }
    return steps;
}
