/* Assuming a value and following it, and choosing what to assume when search is needed. */
#include "core/teach/assume.h"

#include <string.h>

#include "core/base/bitset.h"
#include "core/engine/propagate.h"
#include "core/engine/words.h"
#include "core/search/search.h"
#include "core/search/solve.h"
#include "core/teach/trim.h"
#include "library/puzzle/puzzle.h"

/* How much silent search goes into choosing the variable for one `search` step. */
enum { SCOUTING_RUNS = 8, SCOUTING_FAILURES = 100 };

static const char *name_of(const struct tracer *tracer, int variable)
{
    return tracer->puzzle->model.variables.items[variable].name;
}

static void take_own(struct tracer *tracer, struct steps *steps, struct step *step, int variable,
                     pm_set left, const char *reason)
{
    *PUSH(tracer->arena, step->changes) =
        (struct change){variable, tracer->marks[variable] & ~left, left};
    conclude(tracer->puzzle, step, reason);
    tracer_take(tracer, steps, step);
}

void take_refutation(struct tracer *tracer, struct steps *steps, const pm_technique *technique,
                     int variable, int value, const struct steps *inner)
{
    struct step step = {.technique = technique,
                        .assumes = true,
                        .variable = variable,
                        .value = value,
                        .steps = *inner};
    const struct step *failure = last_step(inner);
    step.clues.items = failure->clues.items;
    step.clues.count = step.clues.capacity = failure->clues.count;
    size_t count = count_steps(inner);
    const char *victim =
        failure->clues.count == 1 ? failure->clues.items[0]->base.name : "the clues";
    const char *when = count == 1 ? "at once" : arena_format(tracer->arena, "in %zu steps", count);
    const char *reason = arena_format(tracer->arena, "If %s were %d, %s would fail %s",
                                      name_of(tracer, variable), value, victim, when);
    take_own(tracer, steps, &step, variable, tracer->marks[variable] & ~pm_only(value), reason);
}

bool refute(struct tracer *tracer, struct steps *steps, const pm_technique *technique, int variable,
            int value)
{
    if (tracer->depth + 1 == DEEPEST_STEP)
        workspace_fail(tracer->puzzle->workspace,
                       "explaining this would take more than %d assumptions inside one another",
                       DEEPEST_STEP);
    struct tracer outside = *tracer;
    tracer->tactic = (struct tactic){.eager = true};
    tracer->wanted = tracer->solution = NULL;
    tracer->depth++;
    tracer_narrow(tracer, variable, pm_only(value));
    struct steps inner = {0};
    while (!ends_in_contradiction(&inner) &&
           (technique == &what_if_technique ? filter_step : advance)(tracer, &inner))
        continue;
    tracer_undo(tracer, outside.history_length + 1);
    bool refuted = ends_in_contradiction(&inner);
    if (refuted)
        inner = trim(tracer, &inner, NULL);
    tracer_undo(tracer, outside.history_length);
    outside.allowance = tracer->allowance;
    *tracer = outside;
    if (refuted)
        take_refutation(tracer, steps, technique, variable, value, &inner);
    return refuted;
}

/* Where two solutions part, no reasoning can choose. It goes the way of the one that is known. */
static bool guess_step(struct tracer *tracer, struct steps *steps)
{
    const pm_set *known = tracer->solution;
    struct arena mark = *tracer->arena;
    struct solutions found;
    solve(tracer->puzzle, tracer->marks,
          (struct method){.techniques = ANY_TECHNIQUE, .near = known}, true, &found);
    int variable = -1;
    pm_set rival = 0;
    for (size_t i = 0; found.second && i < tracer->count; i++) {
        pm_set others = (found.first[i] | found.second[i]) & ~known[i];
        if (others &&
            (variable < 0 || set_size(tracer->marks[i]) < set_size(tracer->marks[variable]))) {
            variable = (int)i;
            rival = pm_only(pm_min(others));
        }
    }
    arena_rewind(tracer->arena, &mark);
    if (variable < 0)
        return false;
    const char *reason =
        arena_format(tracer->arena, "There are solutions with %s at %s; we pick one",
                     values_text(tracer->arena, known[variable] | rival, " and with "),
                     name_of(tracer, variable));
    take_own(tracer, steps, &(struct step){.technique = &guess_technique}, variable,
             known[variable], reason);
    return true;
}

/* Searches in silence for a while, to learn where the failures are. Then it chooses among the
 * tracer's open variables, which its own stronger filters may have placed. */
static int scout(const struct tracer *tracer)
{
    struct arena mark = *tracer->arena;
    struct store *store =
        store_new(tracer->puzzle, tracer->arena, tracer->marks, ANY_TECHNIQUE, TO_SEARCH);
    struct search search = search_new(store, BRANCH_WEIGHTED);
    search_begin_all(&search);
    enum answer answer = propagate(store) ? ANSWER_UNKNOWN : ANSWER_NO;
    for (int run = 0; run < SCOUTING_RUNS && answer != ANSWER_NO; run++) {
        search_restart(&search);
        uint64_t cutoff = search.failures + SCOUTING_FAILURES;
        while ((answer = search_next(&search, cutoff)) == ANSWER_YES)
            continue;
    }
    memcpy(store->domains, tracer->marks, tracer->count * sizeof *store->domains);
    int variable = choose_variable(&search);
    arena_rewind(tracer->arena, &mark);
    return variable;
}

/* There is at most one solution here, so any value but its own can be refuted. */
static bool search_step(struct tracer *tracer, struct steps *steps)
{
    int variable = scout(tracer);
    pm_set wrong = tracer->marks[variable] & ~(tracer->solution ? tracer->solution[variable] : 0);
    return refute(tracer, steps, &search_technique, variable, pm_min(wrong));
}

bool advance(struct tracer *tracer, struct steps *steps)
{
    if (filter_step(tracer, steps) || broken_step(tracer, steps))
        return true;
    if (!tracer->allowance || count_open(tracer->marks, tracer->count) == 0)
        return false;
    return what_if_step(tracer, steps) || (tracer->solution && guess_step(tracer, steps)) ||
           search_step(tracer, steps);
}
