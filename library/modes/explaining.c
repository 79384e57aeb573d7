/* --explain: every step to the solution, or why there is none. */
#include "core/teach/assume.h"
#include "core/teach/diagnosis.h"
#include "library/modes/steps.h"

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
            refuse_techniques(model);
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
