/* The modes that search: solving, --first, --all and --count. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/search/count.h"
#include "core/search/search.h"
#include "library/modes/question.h"

/* How hard --all looks for one more solution, to tell whether --limit cut it short. */
enum { FAILURES_PAST_LIMIT = 1000 };

bool settle(struct question *question, bool want_second)
{
    struct solutions *found = &question->found;
    struct result *result = question->result;
    solve(question->puzzle, question->start, question->method, want_second, found);
    result->message = found->reason;
    result->status = !found->first   ? STATUS_UNSOLVABLE
                     : !want_second  ? STATUS_SOLVED
                     : found->second ? STATUS_MULTIPLE
                                     : STATUS_UNIQUE;
    return found->first;
}

void answer_solve(struct question *question)
{
    settle(question, question->request->mode != MODE_FIRST);
    question->result->solved.first = question->found.first;
    question->result->solved.second = question->found.second;
}

/* Counting never restarts, so it could thrash on a puzzle that solving refutes at once. */
void answer_count(struct question *question)
{
    struct result *result = question->result;
    if (!settle(question, true))
        result->solved.count = "0";
    else if (result->status == STATUS_UNIQUE)
        result->solved.count = "1";
    else
        result->solved.count = count_solutions(question->puzzle, question->start, question->method,
                                               !question->request->no_memo);
}

/* Nor does listing restart. It steers by a solution that is known, and so starts among solutions.
 */
static struct search begin_listing(const struct question *question)
{
    struct store *store = search_root(question->puzzle, question->start, question->method);
    struct search search = search_new(store, question->method.branching);
    memcpy(search.preferred, question->found.first, store->count * sizeof *search.preferred);
    search_begin_all(&search);
    return search;
}

static bool announce(const struct question *question, const pm_set *solution)
{
    const struct request *request = question->request;
    confirm_solution(question->puzzle, solution);
    struct result one = *question->result;
    one.solved.first = solution;
    one.solved.count = NULL;
    return !request->on_solution || request->on_solution(request->listener, &one);
}

void answer_all(struct question *question)
{
    enum { COUNT_SIZE = sizeof "18446744073709551615" };
    struct result *result = question->result;
    char *count = arena_raw(question->puzzle->arena, COUNT_SIZE);
    result->solved.count = memcpy(count, "0", sizeof "0");
    result->solved.incomplete = true;
    uint64_t listed = 0;
    enum answer more = ANSWER_NO;
    if (settle(question, false)) {
        struct search search = begin_listing(question);
        for (more = search_next(&search, UINT64_MAX); more == ANSWER_YES;) {
            snprintf(count, COUNT_SIZE, "%" PRIu64, ++listed);
            bool go_on = announce(question, search.store->domains);
            go_on = go_on && listed != question->request->limit;
            more = search_next(&search, go_on ? UINT64_MAX : search.failures + FAILURES_PAST_LIMIT);
            if (!go_on)
                break;
        }
    }
    result->solved.incomplete = more != ANSWER_NO;
    if (listed > 1 || more == ANSWER_YES)
        result->status = STATUS_MULTIPLE;
    else if (listed == 1 && more == ANSWER_NO)
        result->status = STATUS_UNIQUE;
}
