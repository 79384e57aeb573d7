/* Where steps begin, and how they go into a result. */
#include "library/modes/steps.h"

#include "core/teach/chains.h"
#include "core/teach/hint.h"
#include "library/puzzle/names.h"

bool settle_plainly(struct question *question, enum goal goal)
{
    return settle(
        question,
        (struct method){.branching = question->method.branching, .near = question->method.near},
        goal);
}

void begin_steps(struct question *question, enum start judged_by)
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

void give_start(const struct question *question)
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

void give_steps(const struct question *question, struct steps steps)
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
