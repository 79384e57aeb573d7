/* The modes that climb the ladder: --propagate, --compare and --grade. */
#include "core/search/deduce.h"
#include "core/search/precheck.h"
#include "core/teach/grade.h"
#include "library/modes/question.h"

/* A row of --compare gives up after this many, as the weakest techniques would take years. */
enum { FAILURES_FOR_A_ROW = 20000 };

static pm_set *copy_start(const struct question *question)
{
    return marks_copy(question->model, question->model->arena, question->start);
}

static void report_contradiction(const struct question *question)
{
    const char *reason = precheck(question->model);
    question->result->status = STATUS_UNSOLVABLE;
    question->result->message = reason ? reason : "The techniques reach a contradiction.";
}

void answer_propagate(struct question *question)
{
    pm_set *marks = copy_start(question);
    if (!deduce(question->model, marks, question->techniques) ||
        (all_fixed(question->model, marks) && first_broken(question->model, marks)))
        report_contradiction(question);
    else
        question->result->deduced.marks = marks;
}

/* `marks` are those of the row before, or NULL after a contradiction. */
static struct comparison compare_rung(struct question *question, int rung, const pm_set *marks)
{
    const struct model *model = question->model;
    struct method method = {.by_techniques = true,
                            .techniques = question->techniques & rungs_up_to(rung),
                            .branching = BRANCH_SMALLEST,
                            .most_failures = FAILURES_FOR_A_ROW};
    struct comparison row = {.name = model->ladder.items[rung]->name};
    pm_set *after = marks ? marks_copy(model, model->arena, marks) : NULL;
    if (!after || !deduce(model, after, method.techniques)) {
        report_contradiction(question);
        return row;
    }
    row.marks = after;
    row.open = count_open(model, after);
    row.candidates = count_candidates(model, after);

    uint64_t nodes_before = model->workspace->statistics.nodes;
    struct solutions found = {0};
    method.techniques &= ~pm_only(what_if_rung(model)); /* it has done its work */
    solve(model, after, method, FIND_TWO, &found);
    row.work = model->workspace->statistics.nodes - nodes_before;
    row.gave_up = found.solvable != ANSWER_NO && found.ambiguous == ANSWER_UNKNOWN;
    if (found.solvable == ANSWER_NO) {
        question->result->status = STATUS_UNSOLVABLE;
        question->result->message = found.reason;
    }
    return row;
}

void answer_compare(struct question *question)
{
    const pm_set *marks = question->start;
    for (int rung = 0; rung <= what_if_rung(question->model); rung++) {
        if (!(question->techniques & pm_only(rung)))
            continue;
        struct comparison row = compare_rung(question, rung, marks);
        *PUSH(question->puzzle->arena, question->result->rows) = row;
        marks = row.marks;
    }
}

void answer_grade(struct question *question)
{
    struct result *result = question->result;
    question->start = at_optimum(question, question->start);
    pm_set *marks = copy_start(question);
    const pm_technique *technique = grade(question->model, marks, question->techniques);
    if (!technique) {
        report_contradiction(question);
        return;
    }
    if (!all_fixed(question->model, marks)) {
        question->start = marks;
        if (!settle(question, (struct method){0}, FIND_TWO))
            return;
        if (question->found.second) {
            result->status = STATUS_MULTIPLE;
            result->message = "It has more than one solution, so it has no grade.";
            return;
        }
        result->status = STATUS_NONE;
    }
    result->grade.technique = technique->name;
    result->grade.level = technique->level;
}
