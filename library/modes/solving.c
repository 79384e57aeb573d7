/* The modes that search: solving, --first, --all and --count. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/search/count.h"
#include "core/search/search.h"
#include "library/modes/question.h"

/* How hard --all looks for one more solution, to tell whether --limit cut it short. */
enum { FAILURES_PAST_LIMIT = 1000 };

/* The printed puzzle can be far harder than the position, and is only a remark on it. */
enum { FAILURES_FOR_THE_PRINTED = 100000 };

bool settle(struct question *question, struct method method, enum goal goal)
{
    struct solutions *found = &question->found;
    struct result *result = question->result;
    *found = (struct solutions){0};
    solve(question->model, question->start, method, goal, found);
    result->message = found->reason;
    result->status = !found->first          ? STATUS_UNSOLVABLE
                     : question->best.first ? STATUS_OPTIMAL
                     : goal == FIND_ONE     ? STATUS_SOLVED
                     : found->second        ? STATUS_MULTIPLE
                                            : STATUS_UNIQUE;
    return found->first;
}

bool announce(const struct question *question, const pm_set *solution,
              bool (*tell)(void *listener, const struct result *result))
{
    struct result one = *question->result;
    one.solved = (struct solved){.first = solution};
    return !tell || tell(question->request->listener, &one);
}

static bool on_better(void *listener, const pm_set *solution)
{
    const struct question *question = listener;
    announce(question, solution, question->request->on_better);
    return true;
}

const pm_set *at_optimum(struct question *question, const pm_set *marks)
{
    const struct model *model = question->model;
    if (!model->objective.sense)
        return marks;
    question->best = (struct solutions){.on_better = on_better, .listener = question};
    solve(model, marks, question->method, FIND_BEST, &question->best);
    question->method.near = question->best.first;
    if (!question->best.first)
        return marks;
    pm_set *fixed = marks_copy(model, model->arena, marks);
    int objective = model->objective.variable;
    marks_set(model, fixed, objective, domain_in(model, question->best.first, objective));
    return fixed;
}

static bool has_played(const struct model *model)
{
    for (size_t i = 0; i < model->variables.count; i++) {
        const struct variable *variable = &model->variables.items[i];
        if (!variable->given && (variable->entry || variable->marks))
            return true;
    }
    return false;
}

/* Fixes the objective at its best, if there is a solution. False if the method gives up. */
static bool keep_to_optimum(const struct model *model, pm_set *marks, struct method method)
{
    pm_set *best = NEW(model->arena, pm_set, model->words);
    struct solutions found = solve_on_trial(model, marks, method, FIND_BEST, best);
    int objective = model->objective.variable;
    if (found.improvable == ANSWER_NO)
        marks_set(model, marks, objective, domain_in(model, best, objective));
    return found.improvable == ANSWER_NO || found.solvable == ANSWER_NO;
}

static void solve_printed(void *argument)
{
    struct question *question = argument;
    const struct model *model = question->model;
    struct method method = {.most_failures = FAILURES_FOR_THE_PRINTED,
                            .near = question->found.first};
    pm_set *printed = marks_at_start(model, model->arena, AS_PRINTED);
    if (model->objective.sense && !keep_to_optimum(model, printed, method))
        return;
    struct solutions found = solve_on_trial(model, printed, method, FIND_TWO, NULL);
    if (question->puzzle->cut.is_admitted &&
        (model->objective.sense || found.ambiguous != ANSWER_YES))
        return; /* the solutions that were cut off might change it */
    if (found.ambiguous != ANSWER_UNKNOWN || found.solvable == ANSWER_NO)
        question->result->solved.printed = found.solvable == ANSWER_NO     ? STATUS_UNSOLVABLE
                                           : found.ambiguous == ANSWER_YES ? STATUS_MULTIPLE
                                                                           : STATUS_UNIQUE;
}

void settle_printed(struct question *question)
{
    struct result *result = question->result;
    enum mode mode = question->request->mode;
    bool applies = mode == MODE_SOLVE || mode == MODE_FIRST || mode == MODE_ALL ||
                   mode == MODE_COUNT || mode == MODE_GRADE || mode == MODE_EXPLAIN;
    if (!applies || !has_played(question->model))
        return;
    struct workspace *workspace = result->workspace;
    bool follows = result->status == STATUS_MULTIPLE && !question->model->objective.sense;
    result->solved.printed = follows ? STATUS_MULTIPLE : STATUS_UNKNOWN;
    if (!follows && !workspace_attempt(workspace, solve_printed, question) &&
        workspace->error.message)
        workspace_abandon(workspace);
}

void answer_solve(struct question *question)
{
    struct result *result = question->result;
    bool first = question->request->mode == MODE_FIRST;
    if (question->model->objective.sense && !first) {
        at_optimum(question, question->start);
        question->found = question->best;
        result->status = question->best.first ? STATUS_OPTIMAL : STATUS_UNSOLVABLE;
        result->message = question->best.reason;
    } else {
        settle(question, question->method, first ? FIND_ONE : FIND_TWO);
    }
    result->solved.first = question->found.first;
    result->solved.second = question->found.second;
}

/* Counting never restarts, so it could thrash on a puzzle that solving refutes at once. */
void answer_count(struct question *question)
{
    if (question->method.lookahead) {
        list_by_textbook(question);
        return;
    }
    struct result *result = question->result;
    question->start = at_optimum(question, question->start);
    if (!settle(question, question->method, FIND_TWO))
        result->solved.count = "0";
    else if (!question->found.second)
        result->solved.count = "1";
    else
        result->solved.count = count_solutions(question->model, question->start, question->method,
                                               !question->request->no_memo);
}

/* Nor does listing restart. It steers by a solution that is known, and so starts among solutions.
 */
static struct search begin_listing(const struct question *question)
{
    struct store *store = search_root(question->model, question->start, question->method, TO_SOLVE);
    struct search search = search_new(store, question->method.branching);
    search.listing = true;
    search_prefer(&search, question->found.first);
    search_begin_all(&search);
    return search;
}

void answer_all(struct question *question)
{
    if (question->method.lookahead) {
        list_by_textbook(question);
        return;
    }
    enum { COUNT_SIZE = sizeof "18446744073709551615" };
    struct result *result = question->result;
    char *count = arena_raw(question->puzzle->arena, COUNT_SIZE);
    result->solved.count = memcpy(count, "0", sizeof "0");
    result->solved.incomplete = true;
    uint64_t listed = 0;
    enum answer more = ANSWER_NO;
    question->start = at_optimum(question, question->start);
    if (settle(question, question->method, FIND_ONE)) {
        struct search search = begin_listing(question);
        for (more = search_next(&search, UINT64_MAX); more == ANSWER_YES;) {
            snprintf(count, COUNT_SIZE, "%" PRIu64, ++listed);
            confirm_solution(question->model, search.store->domains);
            bool go_on = announce(question, search.store->domains, question->request->on_solution);
            go_on = go_on && listed != question->request->limit;
            more = search_next(&search, go_on ? UINT64_MAX : search.failures + FAILURES_PAST_LIMIT);
            if (!go_on)
                break;
        }
    }
    result->solved.incomplete = more != ANSWER_NO;
    if (result->status == STATUS_OPTIMAL)
        return;
    if (listed > 1 || more == ANSWER_YES)
        result->status = STATUS_MULTIPLE;
    else if (listed == 1 && more == ANSWER_NO)
        result->status = STATUS_UNIQUE;
}
