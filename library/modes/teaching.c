/* The modes that say why: --explain, --why, --hint and --check. */
#include <stdlib.h>
#include <string.h>

#include "core/base/bitset.h"
#include "core/engine/names.h"
#include "core/teach/assume.h"
#include "core/teach/chains.h"
#include "core/teach/diagnosis.h"
#include "core/teach/mistakes.h"
#include "library/modes/question.h"

/* --techniques limits the steps. The answer that they lead to is found the quickest way. */
static bool settle_plainly(struct question *question, bool want_second)
{
    struct method chosen = question->method;
    question->method = (struct method){.techniques = ANY_TECHNIQUE, .branching = chosen.branching};
    bool solvable = settle(question, want_second);
    question->method = chosen;
    return solvable;
}

static void give_steps(const struct question *question, struct steps steps)
{
    question->result->deduced.marks = marks_after(question->puzzle, question->start, &steps);
    question->result->deduced.start = question->start;
    question->result->deduced.steps = steps;
}

void answer_explain(struct question *question)
{
    pm_puzzle *puzzle = question->puzzle;
    struct result *result = question->result;
    if (!settle_plainly(question, true)) {
        diagnose(puzzle, question->start, question->method.techniques, result);
        return;
    }
    struct tracer *tracer = tracer_new(puzzle, question->start, question->method.techniques);
    tracer->solution = result->solved.first = question->found.first;
    result->deduced.start = question->start;
    result->deduced.marks = tracer->marks;
    while (count_open(tracer->marks, tracer->count))
        if (!advance(tracer, &result->deduced.steps) ||
            ends_in_contradiction(&result->deduced.steps))
            puzzle_misuse(puzzle, "its techniques disagree with its rules; try --verify");
}

/* Reads "D1=9". */
static void read_why(const struct question *question)
{
    pm_puzzle *puzzle = question->puzzle;
    const char *text = question->request->why + strspn(question->request->why, " ");
    const char *equals = strrchr(text, '=');
    char *end = NULL;
    long value = equals ? strtol(equals + 1, &end, 10) : 0;
    if (!equals || end == equals + 1 || end[strspn(end, " ")])
        workspace_fail(puzzle->workspace, "--why needs a cell and a value, such as %s=%d",
                       puzzle->model.variables.items[0].name,
                       pm_min(puzzle->model.variables.items[0].declared));
    while (equals > text && equals[-1] == ' ')
        equals--;
    const char *name = arena_string(puzzle->arena, text, (size_t)(equals - text));
    int index = names_find(puzzle, name);
    if (index < 0)
        workspace_fail(puzzle->workspace, "--why: %s", names_refusal(puzzle, name));
    const struct variable *variable = &puzzle->model.variables.items[index];
    if (!(variable->declared & pm_only(value)))
        workspace_fail(puzzle->workspace, "--why: %s holds %d to %d, so it cannot be %ld",
                       variable->name, pm_min(variable->declared), pm_max(variable->declared),
                       value);
    question->result->why.variable = index;
    question->result->why.value = (int)value;
}

static bool has_solution_with(const struct question *question, int variable, pm_set values)
{
    if (question->found.first[variable] & values)
        return true;
    pm_set *marks =
        arena_copy(question->puzzle->arena, question->start, question->count, sizeof *marks);
    marks[variable] &= values;
    struct method method = {.techniques = ANY_TECHNIQUE, .near = question->found.first};
    return solve_on_trial(question->puzzle, marks, method, false, NULL).solvable == ANSWER_YES;
}

void answer_why(struct question *question)
{
    struct result *result = question->result;
    read_why(question);
    if (!settle_plainly(question, false)) {
        if (!result->message)
            result->message = "As it stands, no value can be right anywhere.";
        return;
    }
    result->status = STATUS_NONE;
    int variable = result->why.variable;
    pm_set value = pm_only(result->why.value);
    enum outcome outcome = !has_solution_with(question, variable, value)    ? OUTCOME_RULED_OUT
                           : !has_solution_with(question, variable, ~value) ? OUTCOME_FORCED
                                                                            : OUTCOME_POSSIBLE;
    struct steps steps = {0};
    pm_set to_remove = question->start[variable] & (outcome == OUTCOME_FORCED ? ~value : value);
    if (outcome == OUTCOME_POSSIBLE)
        result->message = "Some solutions have this value there, and some do not.";
    else if (!to_remove)
        result->message = "That is settled by what is filled in already.";
    else
        steps = chain_to_remove(question->puzzle, question->start, question->method.techniques,
                                variable, to_remove);
    give_steps(question, steps);
    result->why.outcome = outcome;
}

static bool has_givens(const struct model *model)
{
    for (size_t i = 0; i < model->variables.count; i++)
        if (model->variables.items[i].given)
            return true;
    return false;
}

/* True if what is filled in leads to a solution. Otherwise the result says whose fault that is. */
static bool judge(struct question *question)
{
    struct result *result = question->result;
    bool solvable = settle_plainly(question, false);
    if (solvable || find_mistakes(question->puzzle, question->start, result))
        result->status = STATUS_NONE;
    else if (!result->message)
        result->message = has_givens(&question->puzzle->model)
                              ? "The fault is in the puzzle as printed. If some of its givens are "
                                "your own, move those to `entries` to have them judged."
                              : "The fault is in the puzzle as printed.";
    return solvable;
}

void answer_check(struct question *question)
{
    if (!judge(question))
        return;
    const struct variable *variables = question->puzzle->model.variables.items;
    question->result->check.verdict = VERDICT_SOLVED;
    for (size_t i = 0; i < question->count; i++)
        if (!variables[i].given && !variables[i].entry && set_is_open(variables[i].declared))
            question->result->check.verdict = VERDICT_VALID;
}

/* Points at the chain's hardest step, and gives no value away. */
static const struct step *nudge_for(pm_puzzle *puzzle, const struct steps *chain)
{
    struct step *nudge = NEW(puzzle->arena, struct step, 1);
    const struct step *key = chain->items;
    for (size_t i = 1; i < chain->count; i++)
        key = is_harder(key->technique, chain->items[i].technique) ? key : &chain->items[i];
    const struct variable *variables = puzzle->model.variables.items;
    struct text text = {.arena = puzzle->arena};
    text_add_format(&text, "%s can be filled in next. ",
                    variables[first_placed(last_step(chain))].name);
    if (key->assumes)
        text_add_format(&text, "Try the candidates of %s, and watch ",
                        variables[key->variable].name);
    else
        text_add(&text, key->clues.count ? "Look at " : "More than one value works there");
    for (size_t i = 0; i < key->clues.count; i++) {
        text_add_separator(&text, i, key->clues.count, " and ");
        text_add(&text, key->clues.items[i]->base.name);
    }
    text_add(&text, ".");
    *nudge =
        (struct step){.technique = key->technique, .text = text_string(&text), .clues = key->clues};
    return nudge;
}

void answer_hint(struct question *question)
{
    struct result *result = question->result;
    if (!judge(question))
        return;
    if (count_open(question->start, question->count) == 0) {
        give_steps(question, (struct steps){0});
        result->check.verdict = VERDICT_SOLVED;
        result->message = "Every cell is settled.";
        return;
    }
    struct steps chain = chain_to_placement(question->puzzle, question->start,
                                            question->method.techniques, question->found.first);
    if (question->request->mode == MODE_NUDGE)
        result->deduced.nudge = nudge_for(question->puzzle, &chain);
    else
        give_steps(question, chain);
}
