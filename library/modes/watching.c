/* The modes that show search at work: --trace, --compare=search, and listing by the textbook. */
#include <inttypes.h>
#include <stdio.h>

#include "core/search/textbook.h"
#include "library/modes/question.h"

enum { EVENTS_BY_DEFAULT = 10000, WORK_FOR_A_ROW = 5000000 };

static bool on_better(void *recorder, const pm_set *solution)
{
    record_solution(recorder, solution);
    return true;
}

static enum goal goal_of(const struct model *model)
{
    return model->objective.sense ? FIND_BEST : FIND_ONE;
}

void answer_trace(struct question *question)
{
    struct result *result = question->result;
    const struct model *model = question->model;
    uint64_t limit = question->request->limit;
    struct trace *trace = NEW(model->arena, struct trace, 1);
    struct recorder *recorder =
        recorder_new(model, question->start, limit ? (size_t)limit : EVENTS_BY_DEFAULT, trace);
    result->trace = trace;
    question->method.observer = &recorder->observer;

    struct solutions *found = &question->best;
    *found = (struct solutions){.on_better = on_better, .listener = recorder};
    solve(model, question->start, question->method, goal_of(model), found);
    if (found->first && !model->objective.sense)
        record_solution(recorder, found->first);
    record_end(recorder, found->first, found->reason);
    result->solved.first = found->first;
    result->message = found->reason;
    result->status = !found->first            ? STATUS_UNSOLVABLE
                     : model->objective.sense ? STATUS_OPTIMAL
                                              : STATUS_SOLVED;
}

void compare_searches(struct question *question)
{
    static const enum branching branchings[] = {BRANCH_INPUT, BRANCH_SMALLEST, BRANCH_DEGREE};
    static const char *const names[] = {"input", "smallest", "degree"};
    const struct model *model = question->model;
    const struct statistics *statistics = &model->workspace->statistics;
    for (enum lookahead lookahead = LOOK_NONE; lookahead <= LOOK_ARC; lookahead++) {
        for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
            struct statistics before = *statistics;
            struct method method = {
                .lookahead = lookahead, .branching = branchings[i], .most_work = WORK_FOR_A_ROW};
            struct solutions found =
                solve_on_trial(model, question->start, method, goal_of(model), NULL);
            bool is_settled =
                found.solvable == ANSWER_NO ||
                (model->objective.sense ? found.improvable : found.solvable) != ANSWER_UNKNOWN;
            *PUSH(model->arena, question->result->rows) =
                (struct comparison){.name = lookahead_name(lookahead),
                                    .branching = names[i],
                                    .gave_up = !is_settled,
                                    .work = statistics->assignments - before.assignments,
                                    .runs = statistics->propagations - before.propagations};
            if (found.solvable == ANSWER_NO)
                question->result->status = STATUS_UNSOLVABLE;
        }
    }
}

/* The textbook counts by listing. */
void list_by_textbook(struct question *question)
{
    enum { COUNT_SIZE = sizeof "18446744073709551615" };
    struct result *result = question->result;
    const struct request *request = question->request;
    bool lists = request->mode == MODE_ALL;
    char *count = NEW(question->model->arena, char, COUNT_SIZE);
    *count = '0';
    result->solved.count = lists ? count : NULL;
    result->solved.incomplete = lists;
    const pm_set *start = at_optimum(question, question->start);
    uint64_t listed = 0;
    enum answer more = ANSWER_NO;
    if (!any_empty(question->model, start) &&
        (question->best.first || !question->model->objective.sense)) {
        struct textbook search = textbook_new(question->model, start, question->method);
        for (bool go_on = true; (more = textbook_next(&search)) == ANSWER_YES && go_on;) {
            snprintf(count, COUNT_SIZE, "%" PRIu64, ++listed);
            go_on = !lists || (announce(question, search.solution, request->on_solution) &&
                               listed != request->limit);
            if (!go_on) /* it looks a little further, to tell whether that was the last */
                textbook_allow(&search, WORK_FOR_A_ROW / 100);
        }
    }
    result->solved.count = count;
    result->solved.incomplete = more != ANSWER_NO;
    result->status = !listed                            ? STATUS_UNSOLVABLE
                     : question->best.first             ? STATUS_OPTIMAL
                     : listed > 1 || more == ANSWER_YES ? STATUS_MULTIPLE
                     : more == ANSWER_NO                ? STATUS_UNIQUE
                                                        : STATUS_SOLVED;
}
