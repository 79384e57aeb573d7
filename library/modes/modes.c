/* Sending each request to its mode. */
#include "library/modes/modes.h"

#include "library/modes/moves.h"
#include "library/modes/question.h"
#include "library/puzzle/names.h"

static void answer_verify(struct question *question)
{
    names_check_clues(question->puzzle);
    verify_puzzle(question->puzzle, question->request, &question->result->findings);
}

static void dispatch(void *argument)
{
    static void (*const answers[MODE_VERIFY + 1])(struct question *) = {
        [MODE_SOLVE] = answer_solve,
        [MODE_FIRST] = answer_solve,
        [MODE_ALL] = answer_all,
        [MODE_COUNT] = answer_count,
        [MODE_PROPAGATE] = answer_propagate,
        [MODE_COMPARE] = answer_compare,
        [MODE_TRACE] = answer_trace,
        [MODE_GRADE] = answer_grade,
        [MODE_EXPLAIN] = answer_explain,
        [MODE_WHY] = answer_why,
        [MODE_HINT] = answer_hint,
        [MODE_NUDGE] = answer_hint,
        [MODE_CHECK] = answer_check,
        [MODE_VERIFY] = answer_verify,
    };
    struct question *question = argument;
    if (answers[question->request->mode])
        answers[question->request->mode](question);
}

/* With a domain cut short, a solution is still one, but nothing is known of those not found. */
static bool rests_on_cut(const struct question *question)
{
    const struct cut *cut = &question->puzzle->cut;
    const struct model *model = question->model;
    enum mode mode = question->request->mode;
    enum status status = question->result->status;
    const pm_set *best = question->best.first;
    if (!cut->is_admitted || mode == MODE_SHOW || mode == MODE_VERIFY || status == STATUS_SOLVED ||
        (mode == MODE_SOLVE && status == STATUS_MULTIPLE))
        return false;
    if (!best || !cut->has_safe)
        return true;
    int value = value_in(model, best, model->objective.variable);
    return model->objective.sense > 0 ? value < cut->safe : value > cut->safe;
}

static void withdraw_answer(const struct question *question)
{
    const struct result told = *question->result;
    *question->result = (struct result){.mode = told.mode,
                                        .name = told.name,
                                        .plugin = told.plugin,
                                        .title = told.title,
                                        .workspace = told.workspace,
                                        .definition = told.definition,
                                        .subject = told.subject};
    if (told.mode == MODE_ALL)
        question->result->solved = (struct solved){.count = told.solved.count, .incomplete = true};
    told.workspace->budget.reached = LIMIT_SIZE;
}

void answer_request(pm_puzzle *puzzle, const struct request *request, struct result *result)
{
    if (puzzle->game) {
        answer_move_request(puzzle, request, result);
        return;
    }
    struct question question = {
        .puzzle = puzzle,
        .request = request,
        .result = result,
        .model = puzzle->model,
        .techniques = ladder_choose(puzzle->model, request->techniques),
        .start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED),
    };
    question.method = (struct method){.by_techniques = request->techniques,
                                      .techniques = question.techniques,
                                      .branching = request->branching,
                                      .lookahead = request->lookahead};
    puzzle->workspace->seed = request->seed;
    bool finished = workspace_attempt(puzzle->workspace, dispatch, &question);
    if (finished && rests_on_cut(&question)) {
        withdraw_answer(&question);
        finished = false;
    }
    result->statistics = puzzle->workspace->statistics;
    result->solved.improvements = question.best.improvements.items;
    result->solved.improvement_count = question.best.improvements.count;
    if (finished) {
        settle_printed(&question);
        return;
    }
    context_reset(puzzle->model->context);
    if (request->mode == MODE_SOLVE ||
        request->mode == MODE_TRACE) /* the limit may have come during the proof */
        result->solved.first = question.best.first ? question.best.first : question.found.first;
    workspace_abandon(puzzle->workspace);
}
