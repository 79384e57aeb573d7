/* The modes that say why: --explain, --why, --hint and --check. */
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/search/deduce.h"
#include "core/teach/assume.h"
#include "core/teach/chains.h"
#include "core/teach/diagnosis.h"
#include "core/teach/hint.h"
#include "core/teach/mistakes.h"
#include "library/modes/question.h"
#include "library/puzzle/names.h"

/* --techniques limits the steps. The answer that they lead to is found the quickest way. */
static bool settle_plainly(struct question *question, enum goal goal)
{
    return settle(
        question,
        (struct method){.branching = question->method.branching, .near = question->method.near},
        goal);
}

/* Steps cannot show that no solution is better, so they begin with the optimum, as one step. */
static void begin_steps(struct question *question, enum start judged_by)
{
    const struct model *model = question->model;
    names_check_clues(question->puzzle);
    question->before_optimum = question->start;
    question->method.by_techniques = false;
    const pm_set *best = at_optimum(question, marks_at_start(model, model->arena, judged_by));
    if (!question->best.first)
        return;
    int objective = model->objective.variable;
    pm_set *start = marks_copy(model, model->arena, question->start);
    pm_domain optimum = domain_in(model, best, objective);
    marks_set(model, start, objective,
              domain_meet(model->arena, domain_in(model, start, objective), &optimum));
    question->start = start;
}

static void give_start(const struct question *question)
{
    const struct model *model = question->model;
    struct deduced *deduced = &question->result->deduced;
    int objective = model->objective.variable;
    deduced->start = deduced->marks = question->before_optimum;
    if (!question->best.first || !is_open(model, deduced->start, objective))
        return;
    struct step step = {.technique = &optimum_technique};
    *PUSH(model->arena, step.changes) =
        (struct change){objective, domain_in(model, deduced->start, objective),
                        domain_in(model, question->start, objective)};
    conclude(model, &step, "A search shows that no solution does better");
    step.changes.count = !is_helper(model, objective); /* later steps rest on it, even so */
    *PUSH(model->arena, deduced->steps) = step;
}

static void give_steps(const struct question *question, struct steps steps)
{
    struct deduced *deduced = &question->result->deduced;
    pm_set *marks = marks_after(question->model, question->start, &steps);
    tidy_marks(question->model, marks);
    give_start(question);
    hide_helpers(question->model, &steps);
    for (size_t i = 0; i < steps.count; i++)
        *PUSH(question->model->arena, deduced->steps) = steps.items[i];
    deduced->marks = marks;
}

static void explain_failure(struct question *question)
{
    pm_puzzle *puzzle = question->puzzle;
    struct deduced *deduced = &question->result->deduced;
    struct suspects proposals = {0};
    puzzle->proposals = &proposals;
    if (puzzle->plugin->repair)
        puzzle->plugin->repair(puzzle, puzzle->data);
    puzzle->proposals = NULL;

    struct diagnosis *diagnosis = NEW(puzzle->arena, struct diagnosis, 1);
    diagnose(question->model, question->start, question->techniques, &proposals, diagnosis);
    deduced->diagnosis = diagnosis;
    deduced->start = question->start;
    deduced->marks = diagnosis->marks ? diagnosis->marks : question->start;
    deduced->steps = diagnosis->steps;
}

/* Where there are several solutions, the steps end with the first guess: there deduction ends. If
 * it had not begun, they go on to what follows from that guess, so as to show the rules at work. */
static void trace(void *argument)
{
    const struct question *question = argument;
    const struct model *model = question->model;
    struct deduced *deduced = &question->result->deduced;
    give_start(question);
    struct tracer *tracer = tracer_new(model, question->start, question->techniques);
    tracer->solution = question->found.first;
    deduced->marks = tracer->store->domains;
    while (advance(tracer, &deduced->steps) &&
           last_step(&deduced->steps)->technique != &guess_technique)
        if (ends_in_contradiction(&deduced->steps))
            workspace_misuse(model->workspace,
                             "its techniques disagree with its rules; try --verify");
    if (question->found.second && deduced->steps.count == 1)
        while (filter_step(tracer, &deduced->steps))
            continue;
}

void answer_explain(struct question *question)
{
    struct result *result = question->result;
    begin_steps(question, AS_PLAYED);
    if (!settle_plainly(question, FIND_TWO)) {
        explain_failure(question);
        return;
    }
    result->solved.first = question->found.first;
    if (question->found.second)
        result->message = "The steps go as far as deduction can, to where the solutions part.";
    bool finished = workspace_attempt(result->workspace, trace, question);
    hide_helpers(question->model, &result->deduced.steps);
    if (!finished)
        workspace_abandon(result->workspace);
    if (result->status == STATUS_MULTIPLE)
        result->deduced.ambiguity =
            examine_ambiguity(question->model, question->start, question->found.first);
}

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
    const struct model *model = question->model;
    begin_steps(question, AS_PRINTED);
    bool solvable = settle_plainly(question, FIND_ONE);
    pm_set *printed = marks_at_start(model, model->arena, AS_PRINTED);
    if (question->best.first)
        marks_set(model, printed, model->objective.variable,
                  domain_in(model, question->best.first, model->objective.variable));
    struct mistakes mistakes = {0};
    if (!solvable && find_mistakes(model, printed, question->start, &mistakes)) {
        result->check =
            (struct check){VERDICT_WRONG, {mistakes.wrong.items, mistakes.wrong.count, 0}};
        result->message = mistakes.message;
    }
    if (solvable || result->check.verdict)
        result->status = STATUS_NONE;
    else if (!result->message)
        result->message = has_givens(model)
                              ? "The fault is in the puzzle as printed. If some of its givens are "
                                "your own, move those to `entries` to have them judged."
                              : "The fault is in the puzzle as printed.";
    return solvable;
}

void answer_check(struct question *question)
{
    if (!judge(question))
        return;
    const struct variable *variables = question->puzzle->model->variables.items;
    question->result->check.verdict = VERDICT_SOLVED;
    for (size_t i = 0; i < question->model->variables.count; i++)
        if (!variables[i].given && !variables[i].entry && !variables[i].helper &&
            !pm_is_fixed(&variables[i].declared))
            question->result->check.verdict = VERDICT_VALID;
}

void answer_hint(struct question *question)
{
    struct result *result = question->result;
    if (!judge(question))
        return;
    if (count_open(question->model, question->start) == 0) {
        give_steps(question, (struct steps){0});
        result->check.verdict = VERDICT_SOLVED;
        result->message = "Every cell is settled.";
        return;
    }
    const struct model *model = question->model;
    bool nudges = question->request->mode == MODE_NUDGE;
    struct steps chain =
        hint(model, question->start, question->techniques, question->found.first, nudges);
    if (nudges) {
        result->deduced.nudge = nudge_for(model, &chain);
        return;
    }
    if (first_placed(model, last_step(&chain)) < 0)
        result->message = "A placement is further off. Put what these steps leave under "
                          "`candidates`, and ask again.";
    give_steps(question, chain);
}
