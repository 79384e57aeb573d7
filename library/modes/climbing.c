/* The modes that climb the ladder: --propagate, --compare and --grade. */
#include "core/search/deduce.h"
#include "core/search/precheck.h"
#include "core/teach/grade.h"
#include "library/modes/question.h"

/* A row of --compare gives up after this many, as the weakest techniques would take years. */
enum { FAILURES_FOR_A_ROW = 20000 };

static pm_set *copy_start(const struct question *question)
{
    return arena_copy(question->puzzle->arena, question->start, question->count, sizeof(pm_set));
}

static void report_contradiction(const struct question *question)
{
    const char *reason = precheck(question->puzzle);
    question->result->status = STATUS_UNSOLVABLE;
    question->result->message = reason ? reason : "The techniques reach a contradiction.";
}

void answer_propagate(struct question *question)
{
    pm_set *marks = copy_start(question);
    if (!deduce(question->puzzle, marks, question->method.techniques) ||
        (count_open(marks, question->count) == 0 && model_broken(question->puzzle, marks)))
        report_contradiction(question);
    else
        question->result->deduced.marks = marks;
}

/* `marks` are those of the row before, or NULL after a contradiction. */
static struct comparison compare_rung(struct question *question, int rung, const pm_set *marks)
{
    pm_puzzle *puzzle = question->puzzle;
    struct method method = {.techniques = question->method.techniques & rungs_up_to(rung),
                            .branching = BRANCH_SMALLEST,
                            .most_failures = FAILURES_FOR_A_ROW};
    struct comparison row = {.name = puzzle->model.ladder.items[rung]->name};
    pm_set *after = marks ? arena_copy(puzzle->arena, marks, question->count, sizeof *marks) : NULL;
    if (!after || !deduce(puzzle, after, method.techniques)) {
        report_contradiction(question);
        return row;
    }
    row.marks = after;
    row.open = count_open(after, question->count);
    row.candidates = count_candidates(after, question->count);

    uint64_t nodes_before = puzzle->workspace->statistics.nodes;
    struct solutions found;
    method.techniques &= ~pm_only(what_if_rung(&puzzle->model)); /* it has done its work */
    solve(puzzle, after, method, true, &found);
    row.work = puzzle->workspace->statistics.nodes - nodes_before;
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
    for (int rung = 0; rung <= what_if_rung(&question->puzzle->model); rung++) {
        if (!(question->method.techniques & pm_only(rung)))
            continue;
        struct comparison row = compare_rung(question, rung, marks);
        *PUSH(question->puzzle->arena, question->result->rows) = row;
        marks = row.marks;
    }
}

void answer_grade(struct question *question)
{
    struct result *result = question->result;
    pm_set *marks = copy_start(question);
    const pm_technique *technique = grade(question->puzzle, marks, question->method.techniques);
    if (!technique) {
        report_contradiction(question);
        return;
    }
    if (technique == &search_technique) {
        question->start = marks;
        question->method = PLAIN_SOLVING;
        if (!settle(question, true))
            return;
        if (result->status == STATUS_MULTIPLE)
            result->message = "It has more than one solution, so no technique can finish it.";
        result->status = STATUS_NONE;
    }
    result->grade.technique = technique->name;
    result->grade.level = technique->level;
}
