/* The one sentence that answers each mode. */
#include <string.h>

#include "core/search/ladder.h"
#include "formats/write/wording.h"

static const char *error_headline(struct arena *arena, const struct diagnostic *error)
{
    if (error->line > 0)
        return arena_format(arena, "Invalid, at line %ld: %s", error->line, error->message);
    return arena_format(arena, "Invalid: %s", error->message);
}

static const char *count_words(struct arena *arena, const char *count)
{
    return arena_format(arena, "%s solution%s", count, strcmp(count, "1") == 0 ? "" : "s");
}

/* "length is 55" */
static const char *objective_words(struct arena *arena, const struct result *result)
{
    const struct model *model = result->subject->model;
    return arena_format(arena, "%s is %d", variable_name(model, model->objective.variable),
                        result->solved.improvements[result->solved.improvement_count - 1]);
}

static const char *limit_headline(struct arena *arena, const struct result *result)
{
    static const char *const stops[] = {[LIMIT_NONE] = "Stopped at a limit",
                                        [LIMIT_TIME] = "Stopped at the time limit",
                                        [LIMIT_MEMORY] = "Stopped at the memory limit",
                                        [LIMIT_INTERRUPT] = "Interrupted",
                                        [LIMIT_SIZE] = "Stopped at numbers too large to follow"};
    const char *stop = stops[result->workspace->budget.reached];
    if (result->mode == MODE_ALL && result->solved.count)
        return arena_format(arena, "%s, after %s.", stop, count_words(arena, result->solved.count));
    if ((result->mode == MODE_SOLVE || result->trace) && result->solved.improvement_count)
        return arena_format(arena, "%s. In the best solution so far, %s.", stop,
                            objective_words(arena, result));
    if (result->mode == MODE_EXPLAIN && result->solved.first && result->solved.improvement_count)
        return arena_format(arena, "%s, before the steps were done. At the optimum, %s.", stop,
                            objective_words(arena, result));
    if (reveals_solution(result) && result->solved.first)
        return arena_format(arena, "%s. This is a solution, but there may be others.", stop);
    if (reveals_solution(result) && result->play.found)
        return arena_format(arena, "%s. This is the best found so far.", stop);
    return arena_format(arena, "%s, so the answer is unknown.", stop);
}

static const char *verdict_headline(enum verdict verdict)
{
    if (verdict == VERDICT_SOLVED)
        return "Solved: everything is right.";
    return verdict == VERDICT_VALID ? "Valid: no mistakes, but not solved yet."
                                    : "Wrong: there is a mistake.";
}

static const char *why_headline(struct arena *arena, const struct result *result)
{
    static const char *const outcomes[] = {[OUTCOME_RULED_OUT] = "ruled out",
                                           [OUTCOME_FORCED] = "forced",
                                           [OUTCOME_POSSIBLE] = "possible"};
    const struct variable *variable =
        &result->subject->model->variables.items[result->why.variable];
    return arena_format(arena, "%s = %s is %s.", variable->name,
                        value_words(arena, variable, result->why.value),
                        outcomes[result->why.outcome]);
}

static const char *marks_headline(struct arena *arena, const struct result *result)
{
    const struct model *model = result->subject->model;
    size_t open = count_open(model, result->deduced.marks);
    uint64_t candidates = count_candidates(model, result->deduced.marks);
    if (open == 0)
        return arena_format(arena, "The techniques place every %s, with no search.",
                            cell_noun(result));
    return arena_format(arena, "%s of %s still open, with %s in all.", grouped(arena, open),
                        counted(arena, model->variables.count - model->helpers, cell_noun(result)),
                        counted(arena, candidates, "candidate"));
}

static const char *hint_headline(struct arena *arena, const struct result *result)
{
    if (result->deduced.nudge && is_move_puzzle(result))
        return arena_format(arena, "Nudge: %s", result->deduced.nudge->text);
    if (result->deduced.nudge)
        return arena_format(arena, "Nudge: use %s.", result->deduced.nudge->technique->name);
    if (is_move_puzzle(result))
        return result->play.moves.count ? "Hint: play this next." : NULL;
    if (result->deduced.steps.count == 0)
        return NULL;
    const struct step *last = &result->deduced.steps.items[result->deduced.steps.count - 1];
    bool is_guess = last->technique == &guess_technique;
    for (size_t index = 0; index < last->changes.count; index++) {
        const struct change *change = &last->changes.items[index];
        if (pm_is_fixed(&change->left))
            return arena_format(
                arena, "Hint: %s %s %s%s.",
                result->subject->model->variables.items[change->variable].name,
                is_guess ? "may be" : "is",
                value_words(arena, &result->subject->model->variables.items[change->variable],
                            change->left.min),
                is_guess ? ", in one of several solutions" : "");
    }
    return "Hint: some candidates can go.";
}

static const char *verify_headline(struct arena *arena, const struct result *result)
{
    size_t failed = failed_findings(result);
    const char *checks = counted(arena, result->findings.count, "check");
    return failed ? arena_format(arena, "%zu of %s failed.", failed, checks)
                  : arena_format(arena, "%s passed.", checks);
}

static const char *survey_headline(struct arena *arena, const struct survey *survey)
{
    return arena_format(arena, "%s of %s can be reached.", grouped(arena, count_reachable(survey)),
                        counted(arena, survey->count, "target"));
}

static const char *solving_headline(struct arena *arena, const struct result *result)
{
    if (result->status == STATUS_OPTIMAL)
        return arena_format(arena, "Solved. At the optimum, %s.", objective_words(arena, result));
    if (result->status == STATUS_UNIQUE && result->solved.printed > STATUS_UNIQUE)
        return "Solved. With what you have filled in, there is just this solution.";
    if (result->status == STATUS_UNIQUE)
        return "Solved. The solution is unique.";
    if (result->status == STATUS_MULTIPLE)
        return "Solved, but there are multiple solutions.";
    if (!is_move_puzzle(result))
        return "Solved. There may be other solutions.";
    const char *moves = counted(arena, result->play.moves.count, "move");
    if (result->status == STATUS_NEAREST)
        return arena_format(arena, "No exact solution. The nearest takes %s.", moves);
    return arena_format(arena, "Solved in %s.", moves);
}

static const char *mode_headline(struct arena *arena, const struct result *result)
{
    if (result->solved.count && result->status == STATUS_OPTIMAL && !result->solved.incomplete)
        return arena_format(arena, "%s at the optimum, where %s.",
                            count_words(arena, result->solved.count),
                            objective_words(arena, result));
    if (result->solved.count)
        return arena_format(arena, result->solved.incomplete ? "Stopped after %s." : "%s.",
                            count_words(arena, result->solved.count));
    if (result->play.survey)
        return survey_headline(arena, result->play.survey);
    if (reveals_solution(result))
        return solving_headline(arena, result);
    if (result->why.outcome)
        return why_headline(arena, result);
    if (result->grade.level)
        return arena_format(arena, "Level: %s.", grade_words(arena, result));
    if (result->mode == MODE_PROPAGATE && result->deduced.marks)
        return marks_headline(arena, result);
    if (result->mode == MODE_HINT || result->mode == MODE_NUDGE)
        return hint_headline(arena, result);
    if (result->mode == MODE_VERIFY)
        return verify_headline(arena, result);
    if (result->status == STATUS_MULTIPLE)
        return "There are multiple solutions.";
    return result->status == STATUS_NEAREST ? "No exact solution." : NULL;
}

const char *headline(struct arena *arena, const struct result *result)
{
    if (result->status == STATUS_INVALID)
        return error_headline(arena, &result->workspace->error);
    if (result->status == STATUS_UNKNOWN)
        return limit_headline(arena, result);
    if (result->check.verdict)
        return verdict_headline(result->check.verdict);
    if (result->status == STATUS_UNSOLVABLE)
        return result->solved.count ? "No solution: the count is 0." : "No solution.";
    return mode_headline(arena, result);
}

enum tone headline_tone(const struct result *result)
{
    enum status status = result->status;
    if (status == STATUS_INVALID || status == STATUS_UNSOLVABLE ||
        result->check.verdict == VERDICT_WRONG || failed_findings(result))
        return TONE_BAD;
    if (status == STATUS_UNKNOWN || status == STATUS_NEAREST ||
        (status == STATUS_MULTIPLE && reveals_solution(result)))
        return TONE_DOUBTFUL;
    return status || result->check.verdict || result->findings.count ? TONE_GOOD : TONE_PLAIN;
}
