/* Assuming a value and following it, and choosing what to assume when search is needed. */
#include "core/teach/assume.h"

#include <string.h>

#include "core/base/text.h"
#include "core/engine/propagate.h"
#include "core/engine/words.h"
#include "core/search/deduce.h"
#include "core/search/search.h"
#include "core/search/solve.h"
#include "core/teach/trim.h"

/* How much silent search goes into choosing the variable for one `search` step. */
enum { SCOUTING_RUNS = 8, SCOUTING_FAILURES = 100 };

/* A step of the kernel's own, which cuts a variable down to `left`. */
static void take_own(struct tracer *tracer, struct steps *steps, struct step *step, int variable,
                     pm_domain left, const char *reason)
{
    pm_domain before = domain_copy(tracer->arena, tracer_domain(tracer, variable));
    *PUSH(tracer->arena, step->changes) =
        (struct change){variable, before, domain_meet(tracer->arena, before, &left)};
    conclude(tracer->model, step, reason);
    tracer_take(tracer, steps, step);
}

void take_refutation(struct tracer *tracer, struct steps *steps, const pm_technique *technique,
                     int variable, struct range values, const struct steps *inner)
{
    struct step step = {.technique = technique,
                        .assumes = true,
                        .variable = variable,
                        .values = values,
                        .steps = *inner};
    const struct step *failure = last_step(inner);
    step.clues.items = failure->clues.items;
    step.clues.count = step.clues.capacity = failure->clues.count;
    size_t count = count_steps(inner);
    const char *victim =
        failure->clues.count == 1 ? failure->clues.items[0]->base.name : "the clues";
    const char *when = count == 1 ? "at once" : arena_format(tracer->arena, "in %zu steps", count);
    const struct variable *supposed = &tracer->model->variables.items[variable];
    pm_domain before = tracer_domain(tracer, variable);
    pm_domain within = before;
    pm_keep(&within, values.low, values.high);
    const char *reason =
        arena_format(tracer->arena, "If %s were %s, %s would fail %s", supposed->name,
                     values_words(tracer->arena, supposed, &within, NULL, " or "), victim, when);
    pm_domain left = domain_without(tracer->arena, before, values.low, values.high);
    if (domain_excess(&before, &left)) {
        take_own(tracer, steps, &step, variable, left, reason);
    } else { /* its domain can have no holes */
        step.text = arena_format(tracer->arena, "%s.", reason);
        tracer_take(tracer, steps, &step);
    }
}

bool refute(struct tracer *tracer, struct steps *steps, const pm_technique *technique, int variable,
            struct range values)
{
    if (tracer->depth + 1 == DEEPEST_STEP)
        workspace_fail(tracer->model->workspace,
                       "explaining this would take more than %d assumptions inside one another",
                       DEEPEST_STEP);
    struct tracer outside = *tracer;
    size_t before = tracer_now(tracer);
    tracer->tactic = (struct tactic){.eager = true};
    tracer->goal = tracer->solution = NULL;
    tracer->depth++;
    tracer_narrow(tracer, variable, values);
    size_t inside = tracer_now(tracer);
    struct steps inner = {0};
    while (!ends_in_contradiction(&inner) &&
           (technique == &what_if_technique ? filter_step : advance)(tracer, &inner))
        continue;
    tracer_undo(tracer, inside);
    bool refuted = ends_in_contradiction(&inner);
    if (refuted)
        inner = trim(tracer, &inner, NULL);
    tracer_undo(tracer, before);
    outside.allowance = tracer->allowance;
    *tracer = outside;
    if (refuted)
        take_refutation(tracer, steps, technique, variable, values, &inner);
    return refuted;
}

/* Where two solutions part, no reasoning can choose. It goes the way of the one that is known. */
static bool guess_step(struct tracer *tracer, struct steps *steps)
{
    const struct model *model = tracer->model;
    const pm_set *known = tracer->solution;
    const pm_set *marks = tracer->store->domains;
    struct arena mark = *tracer->arena;
    struct solutions found = {0};
    solve(model, marks, (struct method){.near = known}, FIND_TWO, &found);
    int variable = -1;
    int rival = 0;
    for (int i = 0; found.second && (size_t)i < model->variables.count; i++) {
        const pm_set *other = found.first[i] != known[i] ? found.first : found.second;
        if (other[i] != known[i] && !is_helper(model, i) &&
            (variable < 0 || size_in(model, marks, i) < size_in(model, marks, variable))) {
            variable = i;
            rival = value_in(model, other, i);
        }
    }
    arena_rewind(tracer->arena, &mark);
    if (variable < 0)
        return false;

    const struct variable *parting = &model->variables.items[variable];
    int value = value_in(model, known, variable);
    const char *reason = arena_format(
        tracer->arena, "There are solutions with %s and with %s at %s; we pick one",
        value_words(tracer->arena, parting, value < rival ? value : rival),
        value_words(tracer->arena, parting, value < rival ? rival : value), parting->name);
    take_own(tracer, steps, &(struct step){.technique = &guess_technique}, variable,
             domain_of_range(value, value), reason);
    return true;
}

/* Searches in silence for a while, to learn where the failures are. Then it chooses among the
 * tracer's open variables, which its own stronger filters may have placed. */
static int scout(const struct tracer *tracer)
{
    struct arena mark = *tracer->arena;
    const pm_set *marks = tracer->store->domains;
    struct store *store = store_for(tracer->model, tracer->arena, marks, ALL_RUNGS, TO_SOLVE);
    struct search search = search_new(store, BRANCH_WEIGHTED);
    search_begin_all(&search);
    enum answer answer = propagate(store) ? ANSWER_UNKNOWN : ANSWER_NO;
    for (int run = 0; run < SCOUTING_RUNS && answer != ANSWER_NO; run++) {
        search_restart(&search);
        uint64_t cutoff = search.failures + SCOUTING_FAILURES;
        while ((answer = search_next(&search, cutoff)) == ANSWER_YES)
            continue;
    }
    memcpy(store->domains, marks, tracer->model->words * sizeof *marks);
    search_begin_all(&search);
    int variable = choose_variable(&search, false);
    arena_rewind(tracer->arena, &mark);
    return variable;
}

struct range values_to_refute(const pm_domain *domain, const pm_domain *kept)
{
    struct range run = BEFORE_FIRST_RUN;
    domain_next_run(domain, kept, &run);
    if (domain->bits && pm_size(domain) <= MOST_VALUES_TRIED)
        run.high = run.low;
    else if (run.low == domain->min && run.high == domain->max)
        run.high = (int)(((int64_t)run.low + run.high) >> 1);
    return run;
}

/* There is at most one solution here, so any value but its own can be refuted. */
static bool search_step(struct tracer *tracer, struct steps *steps)
{
    int variable = scout(tracer);
    pm_domain domain = tracer_domain(tracer, variable);
    pm_domain kept = tracer->solution ? domain_in(tracer->model, tracer->solution, variable)
                                      : domain_of_range(1, 0);
    return refute(tracer, steps, &search_technique, variable, values_to_refute(&domain, &kept));
}

/* Only helpers are open. They never show, so a search among them is told as one step. */
static bool helpers_step(struct tracer *tracer, struct steps *steps)
{
    const pm_set *marks = tracer->store->domains;
    if (tracer->solution || all_fixed(tracer->model, marks) ||
        solve_on_trial(tracer->model, marks, (struct method){0}, FIND_ONE, NULL).solvable !=
            ANSWER_NO)
        return false;
    tracer_take(
        tracer, steps,
        &(struct step){.technique = &search_technique,
                       .contradiction = true,
                       .text =
                           "These values cannot satisfy all of the constraints: a contradiction."});
    return true;
}

bool advance(struct tracer *tracer, struct steps *steps)
{
    if (filter_step(tracer, steps) || broken_step(tracer, steps))
        return true;
    if (!tracer->allowance)
        return false;
    if (count_open(tracer->model, tracer->store->domains) == 0)
        return helpers_step(tracer, steps);
    return what_if_step(tracer, steps) || (tracer->solution && guess_step(tracer, steps)) ||
           search_step(tracer, steps);
}

void refuse_techniques(const struct model *model)
{
    workspace_misuse(model->workspace, "its techniques disagree with its rules; try --verify");
}
