/* The modes that judge the player's work: --check, and --hint, which goes on from it. */
#include "core/teach/hint.h"
#include "core/teach/mistakes.h"
#include "library/modes/steps.h"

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
