/* Each mode for move puzzles: which question it asks, and what it puts in the result. */
#include "library/modes/moves.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "core/moves/check.h"
#include "core/moves/verify.h"

static void refuse_what_does_not_apply(const struct game *game, const struct request *request)
{
    struct workspace *workspace = game->puzzle->workspace;
    enum mode mode = request->mode;
    if (mode == MODE_PROPAGATE || mode == MODE_WHY)
        workspace_fail(workspace, "%s does not apply to %s, which is a move puzzle",
                       mode_flag(mode), game->puzzle->plugin->name);
    if (game->range && mode != MODE_SOLVE && mode != MODE_SHOW && mode != MODE_VERIFY)
        workspace_fail(workspace, "%s does not apply to a range of targets; give a single target",
                       mode_flag(mode));
}

static void set_status(struct standing best, enum status success, struct result *result)
{
    result->status = is_reached(best) ? success : best.counts ? STATUS_NEAREST : STATUS_UNSOLVABLE;
    if (result->status == STATUS_UNSOLVABLE)
        result->message = "No sequence of moves reaches the goal.";
}

/* Finds the best path, and sets the status: to `success` if it reaches the goal. */
static const struct path *solve(struct inquiry *inquiry, enum status success, struct result *result)
{
    if (inquire(inquiry, find_best))
        set_status(inquiry->best.standing, success, result);
    else
        result->status = STATUS_UNKNOWN;
    return inquiry->best.standing.counts ? &inquiry->best : NULL;
}

static void write_path(const struct game *game, const struct path *path, struct result *result)
{
    if (!path)
        return;
    path_write_moves(game, path, path->count, &result->play);
    path_write_facts(game, path, &result->play);
}

static void map_range(struct inquiry *inquiry, struct result *result)
{
    const struct game *game = inquiry->game;
    if (!inquire(inquiry, survey_range))
        return;
    struct survey *survey = NEW(game->puzzle->arena, struct survey, 1);
    *survey = (struct survey){(int64_t)game->target, game->range, inquiry->fewest};
    result->play.survey = survey;
    result->status = STATUS_SOLVED;
}

/* Says how long the way is, and nothing of its moves. */
static void nudge(const struct game *game, const struct path *path, struct result *result)
{
    static const pm_technique move = {
        .size = sizeof move, .name = "move", .summary = "Make one move.", .level = PM_EASY};
    struct step *step = NEW(game->puzzle->arena, struct step, 1);
    step->technique = &move;
    step->text = arena_format(game->puzzle->arena, "%s %zu move%s.",
                              path->standing.distance ? "The nearest that you can get takes"
                                                      : "It can be done in",
                              path->count, path->count == 1 ? "" : "s");
    result->deduced.nudge = step;
}

static void hint(struct inquiry *inquiry, enum mode mode, struct result *result)
{
    const struct path *path = solve(inquiry, STATUS_NONE, result);
    if (!path || result->status == STATUS_UNKNOWN)
        return;
    if (result->status == STATUS_NEAREST)
        path_write_standing(inquiry->game, path, &result->play);
    if (mode == MODE_NUDGE) {
        nudge(inquiry->game, path, result);
        return;
    }
    path_write_moves(inquiry->game, path, path->count > 0, &result->play);
    if (path->count == 0)
        result->message = path->standing.distance ? "No move gets any nearer than the start."
                                                  : "The start is already the goal.";
}

static pm_level level_of(const struct game *game, size_t moves)
{
    if (!game->rules.level)
        return moves <= 2 ? PM_EASY : moves == 3 ? PM_MEDIUM : moves == 4 ? PM_HARD : PM_EXPERT;
    pm_level level = game->rules.level(game->puzzle->data, moves);
    if (level < PM_EASY || level > PM_EXTREME)
        puzzle_misuse(game->puzzle, "`level` returned %d, which is no pm_level", (int)level);
    return level;
}

static void grade(struct inquiry *inquiry, struct result *result)
{
    const struct path *path = solve(inquiry, STATUS_NONE, result);
    if (result->status != STATUS_NONE) {
        write_path(inquiry->game, path, result);
        return;
    }
    result->play.fewest = path->count;
    result->grade.level = level_of(inquiry->game, path->count);
}

struct audience {
    const struct inquiry *inquiry;
    const struct request *request;
    struct result *result;
};

static bool announce(void *listener, const struct path *path)
{
    const struct audience *audience = listener;
    const struct request *request = audience->request;
    struct result result = *audience->result;
    write_path(audience->inquiry->game, path, &result);
    if (request->on_solution && !request->on_solution(request->listener, &result))
        return false;
    return audience->inquiry->solutions != request->limit;
}

static void list(struct inquiry *inquiry, const struct request *request, struct result *result)
{
    struct audience audience = {inquiry, request, result};
    if (request->mode == MODE_ALL) {
        inquiry->on_solution = announce;
        inquiry->listener = &audience;
    }
    result->solved.incomplete = !inquire(inquiry, list_solutions);
    result->status = inquiry->solutions ? STATUS_SOLVED : STATUS_UNSOLVABLE;
    inquiry->listener = NULL;
    struct arena *arena = inquiry->game->puzzle->arena;
    const char *count = arena_format(arena, "%" PRIu64, inquiry->solutions);
    if (result->solved.incomplete && request->mode == MODE_COUNT)
        result->message = arena_format(arena, "It had counted %s when it stopped.", count);
    else
        result->solved.count = count;
}

static void compare(const struct game *game, struct result *result)
{
    for (size_t row = 0; row < 2 * game->strategy_count; row++) {
        struct inquiry inquiry = {
            .game = game, .statistics = &result->statistics, .allowance = SMALL_ALLOWANCE};
        if (!game_prepare(game, &game->strategies[row / 2], false, &inquiry.approach))
            continue;
        inquiry.approach.memo = row % 2 == 0;
        bool complete = inquire(&inquiry, find_best);
        if (result->workspace->budget.reached)
            return;
        if (complete)
            set_status(inquiry.best.standing, STATUS_NONE, result);
        *PUSH(game->puzzle->arena, result->rows) = (struct comparison){
            .name = inquiry.approach.strategy->name,
            .memo = inquiry.approach.memo,
            .gave_up = !complete,
            .work = inquiry.walk.expanded,
        };
    }
}

void answer_move_request(pm_puzzle *puzzle, const struct request *request, struct result *result)
{
    const struct game *game = puzzle->game;
    enum mode mode = request->mode;
    refuse_what_does_not_apply(game, request);
    result->play.start = words_for_state(game, game->start);
    result->play.goal = game->goal;

    bool listing = mode == MODE_ALL || mode == MODE_COUNT;
    struct inquiry inquiry = {.game = game,
                              .approach = choose_approach(game, request, listing),
                              .statistics = &result->statistics};
    if (listing)
        list(&inquiry, request, result);
    else if (mode == MODE_COMPARE)
        compare(game, result);
    else if (mode == MODE_HINT || mode == MODE_NUDGE)
        hint(&inquiry, mode, result);
    else if (mode == MODE_CHECK)
        check_answer(&inquiry, result);
    else if (mode == MODE_GRADE)
        grade(&inquiry, result);
    else if (mode == MODE_VERIFY)
        verify_game(game, request->seed, result);
    else if (mode != MODE_SHOW && game->range)
        map_range(&inquiry, result);
    else if (mode != MODE_SHOW)
        write_path(game, solve(&inquiry, STATUS_SOLVED, result), result);
    if (puzzle->workspace->budget.reached)
        result->status = STATUS_UNKNOWN;
}
