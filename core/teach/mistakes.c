/* Keeps as much of the player's work as a solution allows. What is left over is wrong, and none of
 * it needlessly: each of those cells was tried with all that is kept, and failed. */
#include "core/teach/mistakes.h"

#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/search/deduce.h"
#include "core/search/solve.h"
#include "core/teach/chains.h"

enum { MOST_NAMED = 8, MOST_STEPS_TOLD = 3, STEPS_TO_LOOK_FOR_A_REASON = 2000 };

static void add_fault(struct text *text, const struct variable *variable)
{
    pm_domain values =
        variable->entry ? domain_of_range(variable->value, variable->value) : *variable->marks;
    text_add_format(text, "%s cannot be %s", variable->name,
                    values_words(text->arena, variable, &values, NULL, " or "));
}

static void copy_domain(const struct model *model, pm_set *to, const pm_set *from, int variable)
{
    marks_set(model, to, variable, domain_in(model, from, variable));
}

/* Names the faults, and shows what goes wrong with the first if that takes only a few steps. */
static const char *describe(const struct model *model, const struct mistakes *found, pm_set *kept,
                            const pm_set *filled_in)
{
    const struct variable *variables = model->variables.items;
    struct text text = {.arena = model->arena};
    size_t count = found->wrong.count;
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        text_add_separator(&text, i, count, " and ");
        add_fault(&text, &variables[found->wrong.items[i]]);
    }
    if (count > MOST_NAMED)
        text_add_format(&text, ", and %zu more are wrong", count - MOST_NAMED);

    if (found->wrong.items[0] == model->objective.variable && model->objective.sense)
        return arena_format(model->arena, "%s: that is not the best.", text_string(&text));
    int first = found->wrong.items[0];
    copy_domain(model, kept, filled_in, first);
    rung_set filters = filter_rungs(model);
    struct steps steps = {0};
    if (!deduce(model, marks_copy(model, model->arena, kept), filters))
        steps = chain_to_contradiction(model, kept, filters, (struct tactic){.eager = true},
                                       STEPS_TO_LOOK_FOR_A_REASON);
    hide_helpers(model, &steps);
    if (!steps.count || steps.count > MOST_STEPS_TOLD) {
        text_add(&text, count > 1 ? ": no solution allows these." : ": no solution allows it.");
        return text_string(&text);
    }
    if (count > 1)
        text_add_format(&text, ". Take %s", variables[first].name);
    text_add(&text, ".");
    for (size_t i = 0; i < steps.count; i++)
        text_add_format(&text, " %s", steps.items[i].text);
    return text_string(&text);
}

static bool allows(const struct model *model, const pm_set *marks, const pm_set *solution,
                   int variable)
{
    pm_domain domain = domain_in(model, marks, variable);
    return pm_contains(&domain, value_in(model, solution, variable));
}

bool find_mistakes(const struct model *model, const pm_set *printed, const pm_set *filled_in,
                   struct mistakes *found)
{
    int count = (int)model->variables.count;
    pm_set *kept = marks_copy(model, model->arena, printed);
    pm_set *solution = NEW(model->arena, pm_set, model->words);
    struct method method = {.near = filled_in};
    struct solutions first = solve_on_trial(model, kept, method, FIND_TWO, solution);
    if (first.solvable != ANSWER_YES)
        return false;

    method.near = solution;
    for (int i = 0; i < count; i++)
        if (allows(model, filled_in, solution, i))
            copy_domain(model, kept, filled_in, i);
    for (int i = 0; i < count; i++) {
        copy_domain(model, kept, filled_in, i);
        if (allows(model, filled_in, solution, i) ||
            (first.ambiguous == ANSWER_YES &&
             solve_on_trial(model, kept, method, FIND_ONE, solution).solvable == ANSWER_YES))
            continue;
        copy_domain(model, kept, printed, i);
        *PUSH(model->arena, found->wrong) = i;
    }
    found->message = describe(model, found, kept, filled_in);
    return true;
}
