/* Keeps as much of the player's work as a solution allows. What is left over is wrong, and none of
 * it needlessly: each of those cells was tried with all that is kept, and failed. */
#include "core/teach/mistakes.h"

#include "core/base/bitset.h"
#include "core/engine/words.h"
#include "core/search/deduce.h"
#include "core/search/solve.h"
#include "core/teach/chains.h"

enum { MOST_NAMED = 8, MOST_STEPS_TOLD = 3, STEPS_TO_LOOK_FOR_A_REASON = 2000 };

static void add_fault(struct text *text, const struct variable *variable)
{
    if (variable->entry)
        text_add_format(text, "%s cannot be %d", variable->name, pm_min(variable->entry));
    else
        text_add_format(text, "%s cannot be %s", variable->name,
                        values_text(text->arena, variable->marks, " or "));
}

/* Names the faults, and shows what goes wrong with the first if that takes only a few steps. */
static const char *describe(pm_puzzle *puzzle, const struct result *result, pm_set *kept,
                            const pm_set *filled_in)
{
    const struct variable *variables = puzzle->model.variables.items;
    struct text text = {.arena = puzzle->arena};
    size_t count = result->check.wrong.count;
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        text_add_separator(&text, i, count, " and ");
        add_fault(&text, &variables[result->check.wrong.items[i]]);
    }
    if (count > MOST_NAMED)
        text_add_format(&text, ", and %zu more are wrong", count - MOST_NAMED);

    int first = result->check.wrong.items[0];
    kept[first] = filled_in[first];
    rung_set filters = rungs_up_to(what_if_rung(&puzzle->model)) >> 1;
    struct steps steps = {0};
    if (!deduce(puzzle,
                arena_copy(puzzle->arena, kept, puzzle->model.variables.count, sizeof *kept),
                filters))
        steps = chain_to_contradiction(puzzle, kept, filters, (struct tactic){.eager = true},
                                       STEPS_TO_LOOK_FOR_A_REASON);
    if (!steps.count || steps.count > MOST_STEPS_TOLD) {
        text_add(&text, count > 1 ? ": no solution allows these." : ": no solution allows it.");
        return text_string(&text);
    }
    if (count > 1)
        text_add_format(&text, ". Take %s", variables[first].name);
    text_add(&text, ":");
    for (size_t i = 0; i < steps.count; i++)
        text_add_format(&text, " %s", steps.items[i].text);
    return text_string(&text);
}

bool find_mistakes(pm_puzzle *puzzle, const pm_set *filled_in, struct result *result)
{
    size_t count = puzzle->model.variables.count;
    pm_set *kept = model_start(puzzle, puzzle->arena, false);
    pm_set *solution = NEW(puzzle->arena, pm_set, count);
    struct method method = {.techniques = ANY_TECHNIQUE, .near = filled_in};
    struct solutions found = solve_on_trial(puzzle, kept, method, true, solution);
    if (found.solvable != ANSWER_YES)
        return false;

    method.near = solution;
    for (size_t i = 0; i < count; i++)
        kept[i] = filled_in[i] & solution[i] ? filled_in[i] : kept[i];
    for (size_t i = 0; i < count; i++) {
        pm_set erased = kept[i];
        kept[i] = filled_in[i];
        if (filled_in[i] & solution[i] ||
            (found.ambiguous == ANSWER_YES &&
             solve_on_trial(puzzle, kept, method, false, solution).solvable == ANSWER_YES))
            continue;
        kept[i] = erased;
        *PUSH(puzzle->arena, result->check.wrong) = (int)i;
    }
    result->message = describe(puzzle, result, kept, filled_in);
    result->check.verdict = VERDICT_WRONG;
    return true;
}
