/* --why: whether a cell can have a value, and the steps that say so. */
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/search/deduce.h"
#include "core/teach/chains.h"
#include "library/modes/steps.h"
#include "library/puzzle/names.h"

static const char *trimmed(struct arena *arena, const char *start, const char *end)
{
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    return arena_string(arena, start, end > start ? (size_t)(end - start) : 0);
}

/* Reads "D1=9". */
static void read_why(const struct question *question)
{
    pm_puzzle *puzzle = question->puzzle;
    const char *text = question->request->why + strspn(question->request->why, " ");
    const char *equals = strrchr(text, '=');
    size_t count;
    const struct variable *variable =
        &puzzle->model->variables.items[*visible_variables(puzzle->model, puzzle->arena, &count)];
    const char *usage =
        arena_format(puzzle->arena, "--why needs a cell and a value, such as %s=%s", variable->name,
                     value_words(puzzle->arena, variable, variable->declared.min));
    if (!equals)
        workspace_fail(puzzle->workspace, "%s", usage);

    const char *name = trimmed(puzzle->arena, text, equals);
    const char *word = trimmed(puzzle->arena, equals + 1, equals + strlen(equals));
    struct why *why = &question->result->why;
    why->variable = names_find(puzzle, name);
    if (why->variable < 0)
        workspace_fail(puzzle->workspace, "--why: %s", names_refusal(puzzle, name));
    variable = &puzzle->model->variables.items[why->variable];
    char *end;
    long long number = strtoll(word, &end, 10);
    if (!*word || (*end && !variable->value_names))
        workspace_fail(puzzle->workspace, "%s", usage);
    why->value = (int)number;
    if (variable->value_names ? !names_find_value(variable, word, &why->value)
                              : !pm_contains(&variable->declared, number))
        workspace_fail(puzzle->workspace, "--why: %s holds %s, so it cannot be %s", variable->name,
                       values_words(puzzle->arena, variable, &variable->declared, NULL, " or "),
                       word);
}

static bool has_solution_within(const struct question *question, int low, int high)
{
    const struct model *model = question->model;
    int variable = question->result->why.variable;
    pm_domain domain = domain_in(model, question->start, variable);
    if (!pm_keep(&domain, low, high))
        return false;
    if (pm_contains(&domain, value_in(model, question->found.first, variable)))
        return true;
    pm_set *marks = marks_copy(model, model->arena, question->start);
    marks_set(model, marks, variable, domain);
    struct method method = {.near = question->found.first};
    return solve_on_trial(model, marks, method, FIND_ONE, NULL).solvable == ANSWER_YES;
}

void answer_why(struct question *question)
{
    struct result *result = question->result;
    read_why(question);
    begin_steps(question, AS_PLAYED);
    if (!settle_plainly(question, FIND_ONE)) {
        if (!result->message)
            result->message = "As it stands, no value can be right anywhere.";
        return;
    }
    result->status = STATUS_NONE;

    int value = result->why.value;
    enum outcome outcome = !has_solution_within(question, value, value) ? OUTCOME_RULED_OUT
                           : has_solution_within(question, -PM_LARGEST, value - 1) ||
                                   has_solution_within(question, value + 1, PM_LARGEST)
                               ? OUTCOME_POSSIBLE
                               : OUTCOME_FORCED;
    pm_domain start = domain_in(question->model, question->start, result->why.variable);
    struct steps steps = {0};
    if (outcome == OUTCOME_POSSIBLE)
        result->message = "Some solutions have this value there, and some do not.";
    else if (pm_contains(&start, value) && !pm_is_fixed(&start))
        steps = chain_to_remove(question->model, question->start, question->techniques,
                                result->why.variable, value, outcome == OUTCOME_FORCED);
    else if (!question->best.first)
        result->message = "That is settled by what is filled in already.";
    give_steps(question, steps);
    result->why.outcome = outcome;
}
