/* The modes that climb the ladder: --propagate, --compare and --grade. */
#include "core/base/text.h"
#include "core/search/deduce.h"
#include "core/search/precheck.h"
#include "core/teach/grade.h"
#include "core/teach/score.h"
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

/* NULL on a contradiction. */
static const pm_set *propagate_watched(const struct question *question, struct observer *observer)
{
    const struct model *model = question->model;
    enum lookahead lookahead = question->method.lookahead;
    if (any_empty(model, question->start))
        return NULL;
    /* One store cannot keep a technique outside `what-if`, so then it serves only to see a failure.
     */
    if (!lookahead && question->techniques & ~rungs_inside_what_if(model)) {
        pm_set *marks = copy_start(question);
        if (deduce(model, marks, question->techniques))
            return marks;
    }
    struct store *store = lookahead ? lookout_new(model, question->start, lookahead, observer).store
                                    : store_for(model, model->arena, question->start,
                                                question->techniques, TO_DEDUCE);
    store->observer = observer;
    return deduce_in(store, lookahead ? 0 : question->techniques) ? store->domains : NULL;
}

void answer_propagate(struct question *question)
{
    const struct model *model = question->model;
    struct deduced *deduced = &question->result->deduced;
    struct failure *failure = failure_new(model);
    const pm_set *marks = propagate_watched(question, &failure->observer);
    /* The textbook is to notice no more than its lookahead does. */
    if (marks && all_fixed(model, marks) && !question->method.lookahead)
        failure->constraint = first_broken(model, marks);
    deduced->marks = marks ? marks : failure->constraint ? failure->marks : NULL;
    if (marks && !failure->constraint)
        return;
    report_contradiction(question);
    if (!failure->constraint)
        return;
    const char *reason = precheck(model);
    deduced->failure = failure;
    question->result->message =
        arena_format(model->arena, "%s%s%s",
                     failure_words(model, failure->constraint->base.name, failure->emptied),
                     reason ? " " : "", reason ? reason : "");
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
    if (question->request->of_searches) {
        compare_searches(question);
        return;
    }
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
    const pm_set *start = question->start = at_optimum(question, question->start);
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
    result->grade.score = score(question->model, start, question->techniques, technique);
}
