/* Each chain is made by tracing until the question is answered, and then trimming. */
#include "core/teach/chains.h"

#include "core/base/bitset.h"
#include "core/search/deduce.h"
#include "core/teach/assume.h"
#include "core/teach/trim.h"
#include "library/puzzle/puzzle.h"

/* How many placements a hint looks at, to find the one with the shortest chain. */
enum { PLACEMENTS_COMPARED = 12 };

/* Trimming a trimmed chain can shorten it again, as its steps were made anew. */
static struct steps trim_fully(struct tracer *tracer, struct steps steps, const pm_set *wanted)
{
    for (size_t before = SIZE_MAX; count_steps(&steps) < before;) {
        before = count_steps(&steps);
        steps = trim(tracer, &steps, wanted);
    }
    return steps;
}

struct removal {
    int variable;
    pm_set *wanted;
    bool needs_search;
};

/* When the filters run dry, it goes straight for a wanted value if it can. */
static bool step_toward(struct tracer *tracer, const struct removal *removal, struct steps *steps)
{
    if (filter_step(tracer, steps))
        return true;
    int variable = removal->variable;
    pm_set values = tracer->marks[variable] & removal->wanted[variable];
    if (tracer->techniques & pm_only(what_if_rung(&tracer->puzzle->model)))
        for (pm_set rest = values; rest;)
            if (refute(tracer, steps, &what_if_technique, variable, set_pop(&rest)))
                return true;
    return (!removal->needs_search && what_if_step(tracer, steps)) ||
           refute(tracer, steps, &search_technique, variable, pm_min(values));
}

static struct steps trace_removal(struct tracer *tracer, const struct removal *removal)
{
    struct steps steps = {0};
    while (tracer->marks[removal->variable] & removal->wanted[removal->variable])
        if (!step_toward(tracer, removal, &steps) || ends_in_contradiction(&steps))
            puzzle_misuse(tracer->puzzle, "its techniques disagree with its rules; try --verify");
    tracer_undo(tracer, 0);
    return trim_fully(tracer, steps, removal->wanted);
}

static bool uses_assumptions(const struct steps *steps)
{
    return count_steps(steps) > steps->count;
}

/* The ladder's order can wander over the whole grid where one harder step would go straight there,
 * so each rung gets a turn at going first. */
struct steps chain_to_remove(pm_puzzle *puzzle, const pm_set *start, rung_set techniques,
                             int variable, pm_set values)
{
    struct tracer *tracer = tracer_new(puzzle, start, techniques);
    struct removal removal = {variable, NEW(puzzle->arena, pm_set, tracer->count), false};
    removal.wanted[variable] = values;
    pm_set *marks = arena_copy(puzzle->arena, start, tracer->count, sizeof *start);
    removal.needs_search = deduce(puzzle, marks, techniques) && marks[variable] & values;
    tracer->wanted = removal.wanted;
    tracer->tactic.eager = true;

    struct steps best = trace_removal(tracer, &removal);
    if (uses_assumptions(&best)) /* another order would run dry at just the same marks */
        return best;
    for (int rung = 1; rung < what_if_rung(&puzzle->model); rung++) {
        tracer->tactic.first = pm_only(rung);
        struct steps steps = trace_removal(tracer, &removal);
        if (count_steps(&steps) < count_steps(&best))
            best = steps;
    }
    return best;
}

/* The chain to what the last step places, cut off at the first step that places anything. */
static struct steps trim_to_placement(struct tracer *tracer, const struct steps *steps,
                                      pm_set *wanted)
{
    int variable = first_placed(last_step(steps));
    wanted[variable] = ~tracer->marks[variable];
    tracer_undo(tracer, 0);
    struct steps chain = trim_fully(tracer, *steps, wanted);
    wanted[variable] = 0;
    for (size_t i = 0; i < steps->count; i++)
        tracer_apply(tracer, &steps->items[i]);
    for (size_t i = 0; i < chain.count; i++)
        if (first_placed(&chain.items[i]) >= 0)
            chain.count = i + 1;
    return chain;
}

struct steps chain_to_placement(pm_puzzle *puzzle, const pm_set *start, rung_set techniques,
                                const pm_set *solution)
{
    struct tracer *tracer = tracer_new(puzzle, start, techniques);
    pm_set *wanted = NEW(puzzle->arena, pm_set, tracer->count);
    tracer->solution = solution;
    struct steps steps = {0};
    int hardest = 0;
    do {
        if (!advance(tracer, &steps) || ends_in_contradiction(&steps))
            puzzle_misuse(puzzle, "its techniques disagree with its rules; try --verify");
        int rung = ladder_rung(&puzzle->model, last_step(&steps)->technique);
        hardest = rung > hardest ? rung : hardest;
    } while (first_placed(last_step(&steps)) < 0);
    if (last_step(&steps)->technique == &guess_technique)
        return steps;

    struct steps best = trim_to_placement(tracer, &steps, wanted);
    for (int compared = 1; compared < PLACEMENTS_COMPARED && best.count > 1;) {
        if (!filter_step(tracer, &steps) ||
            ladder_rung(&puzzle->model, last_step(&steps)->technique) > hardest)
            break;
        if (first_placed(last_step(&steps)) < 0)
            continue;
        struct steps chain = trim_to_placement(tracer, &steps, wanted);
        best = count_steps(&chain) < count_steps(&best) ? chain : best;
        compared++;
    }
    return best;
}

struct steps chain_to_contradiction(pm_puzzle *puzzle, const pm_set *start, rung_set techniques,
                                    struct tactic tactic, uint64_t allowance)
{
    struct tracer *tracer = tracer_new(puzzle, start, techniques);
    tracer->tactic = tactic;
    tracer->allowance = allowance;
    struct steps steps = {0};
    while (!ends_in_contradiction(&steps))
        if (!advance(tracer, &steps))
            return (struct steps){0};
    tracer_undo(tracer, 0);
    return trim_fully(tracer, steps, NULL);
}

pm_set *marks_after(pm_puzzle *puzzle, const pm_set *start, const struct steps *steps)
{
    pm_set *marks = arena_copy(puzzle->arena, start, puzzle->model.variables.count, sizeof *start);
    for (size_t at = 0; at < steps->count; at++) {
        const struct step *step = &steps->items[at];
        for (size_t i = 0; i < step->changes.count; i++)
            marks[step->changes.items[i].variable] = step->changes.items[i].left;
    }
    return marks;
}
