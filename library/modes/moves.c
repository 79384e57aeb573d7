/* Each mode for move puzzles: which search it runs, and what it puts in the result. */
#include "library/modes/moves.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "library/modes/modes.h"
#include "library/modes/play.h"
#include "library/puzzle/game.h"

enum { MOST_EASY_MOVES = 8 };

static void refuse_what_does_not_apply(const struct game *game, enum mode mode)
{
    if (mode == MODE_PROPAGATE || mode == MODE_TRACE || mode == MODE_WHY)
        workspace_fail(game->workspace, "%s does not apply to %s, which is a move puzzle",
                       mode_flag(mode), game->workspace->plugin);
    if (game->range && mode != MODE_SOLVE && mode != MODE_SHOW && mode != MODE_VERIFY)
        workspace_fail(game->workspace,
                       "%s does not apply to a range of targets; give a single target",
                       mode_flag(mode));
}

struct state_search search_for(const struct game *game, const struct request *request,
                               enum demand demand)
{
    struct state_search search = {.game = game,
                                  .strategy = strategy_choose(game, request->strategy, demand)};
    search.strategy.memo = !request->no_memo;
    return search;
}

static void report_limit(const struct state_search *search, struct result *result)
{
    struct budget *budget = &result->workspace->budget;
    if (search->too_large && !budget->reached)
        budget->reached = LIMIT_SIZE;
    result->status = STATUS_UNKNOWN;
}

/* The plugin may know without a search that there is no solution. */
static bool is_ruled_out(const struct game *game, struct result *result)
{
    const char *reason = game_precheck(game, game->start);
    if (reason) {
        result->status = STATUS_UNSOLVABLE;
        result->message = reason;
    }
    return reason != NULL;
}

static void set_status(struct standing best, enum status success, struct result *result)
{
    result->status = is_reached(best) ? success : best.counts ? STATUS_NEAREST : STATUS_UNSOLVABLE;
    if (result->status == STATUS_UNSOLVABLE)
        result->message = "No sequence of moves reaches the goal.";
}

const struct path *solve_game(struct state_search *search, enum status success,
                              struct result *result)
{
    if (is_ruled_out(search->game, result))
        return NULL;
    if (find_best_surely(search))
        set_status(search->best.standing, success, result);
    else
        report_limit(search, result);
    return search->best.standing.counts ? &search->best : NULL;
}

static void solve(const struct game *game, const struct request *request, struct result *result)
{
    bool any = request->mode == MODE_FIRST;
    struct state_search search = search_for(game, request, any ? FOR_ANY : FOR_SHORTEST);
    search.any_length = any;
    const struct path *path = solve_game(&search, STATUS_SOLVED, result);
    if (path)
        play_solution(game, path, &result->play);
    if (path && !any && search.strategy.algorithm == DEPTH_FIRST)
        result->message = "Depth-first search takes the first way that it meets, however long.";
}

static void map_targets(const struct game *game, const struct request *request,
                        struct result *result)
{
    struct state_search search = search_for(game, request, FOR_FEWEST);
    if (!find_best_surely(&search)) {
        report_limit(&search, result);
        return;
    }
    struct survey *survey = NEW(&game->workspace->arena, struct survey, 1);
    *survey = (struct survey){(int64_t)game->target, game->range, search.fewest};
    result->play.survey = survey;
    result->status = STATUS_SOLVED;
}

/* Without the plugin's word, each level goes up to twice the moves of the one before. */
static pm_level level_of(const struct game *game, size_t moves)
{
    pm_level level = PM_EASY;
    if (game->rules.level)
        level = game->rules.level(game->data, moves);
    else
        for (size_t most = MOST_EASY_MOVES; moves > most && level < PM_EXPERT; most *= 2)
            level++;
    if (level < PM_EASY || level > PM_EXTREME)
        workspace_misuse(game->workspace, "`level` returned %d, which is no pm_level", (int)level);
    return level;
}

static void grade(const struct game *game, const struct request *request, struct result *result)
{
    struct state_search search = search_for(game, request, FOR_FEWEST);
    const struct path *path = solve_game(&search, STATUS_NONE, result);
    if (result->status != STATUS_NONE) {
        if (path)
            play_solution(game, path, &result->play);
        return;
    }
    double score = game->rules.score ? game->rules.score(game->puzzle, game->data, path->count)
                                     : (double)path->count;
    if (!(score >= 0 && score <= UINT32_MAX))
        workspace_misuse(game->workspace, "`score` must be from 0 to %" PRIu32, UINT32_MAX);
    result->play.fewest = path->count;
    result->play.score = score;
    result->grade.level = level_of(game, path->count);
}

struct listing {
    const struct state_search *search;
    const struct request *request;
    const struct result *result; /* NULL if the solutions are only counted */
};

static bool announce(void *listener, const struct path *path)
{
    const struct listing *listing = listener;
    const struct request *request = listing->request;
    if (request->on_solution) {
        struct result result = *listing->result;
        play_solution(listing->search->game, path, &result.play);
        if (!request->on_solution(request->listener, &result))
            return false;
    }
    return listing->search->solutions != request->limit;
}

size_t pm_count_shortest(pm_puzzle *puzzle, size_t most)
{
    if (!puzzle->game || puzzle->is_building || !most)
        pm_misuse(puzzle, "pm_count_shortest is only for `score`, and counts up to 1 or more");
    struct request request = {.limit = most};
    struct state_search search = search_for(&puzzle->game->game, &request, FOR_LISTING);
    search.shortest_only = true;
    search.on_solution = announce;
    search.listener = &(struct listing){&search, &request, NULL};
    find_all(&search);
    if (search.too_large)
        puzzle->workspace->budget.reached = LIMIT_SIZE;
    if (puzzle->workspace->budget.reached)
        workspace_abandon(puzzle->workspace);
    return (size_t)search.solutions;
}

static void list(const struct game *game, const struct request *request, struct result *result)
{
    if (is_ruled_out(game, result)) {
        result->solved.count = "0";
        return;
    }
    struct state_search search = search_for(game, request, FOR_LISTING);
    search.shortest_only = request->shortest;
    search.on_solution = request->mode == MODE_ALL ? announce : NULL;
    search.listener = &(struct listing){&search, request, result};
    result->solved.incomplete = !find_all(&search);
    struct arena *arena = &game->workspace->arena;
    const char *count =
        search.count ? search.count : arena_format(arena, "%" PRIu64, search.solutions);
    result->status = *count != '0' ? STATUS_SOLVED : STATUS_UNSOLVABLE;
    if (search.too_large)
        report_limit(&search, result);
    if (!result->solved.incomplete || request->mode == MODE_ALL)
        result->solved.count = count;
    else if (search.solutions)
        result->message = arena_format(arena, "It had counted %s when it stopped.", count);
}

static void add_row(const struct game *game, struct strategy strategy, bool memo, bool estimates,
                    struct result *result)
{
    struct state_search search = {.game = game, .strategy = strategy, .allowance = SMALL_ALLOWANCE};
    if (game->workspace->budget.reached || !strategy_prepare(game, &search.strategy, FOR_SHORTEST))
        return;
    search.strategy.memo = memo;
    search.strategy.estimates = estimates;
    bool complete = find_best(&search);
    if (game->workspace->budget.reached)
        return;
    if (complete)
        set_status(search.best.standing, STATUS_NONE, result);
    *PUSH(&game->workspace->arena, result->rows) = (struct comparison){
        .name = strategy.name,
        .memo = memo,
        .estimate = estimates,
        .gave_up = !complete,
        .work = search.walk.expanded,
        .kept = search.walk.kept,
        .moves = complete && search.best.standing.counts ? (int64_t)search.best.count : -1,
    };
}

/* Only deepening is of use without the memo. */
static void compare(const struct game *game, struct result *result)
{
    for (size_t i = 0; i < strategy_count(game); i++) {
        struct strategy strategy = strategy_at(game, i);
        bool estimates = strategy.estimates && game->rules.estimate;
        bool is_forward = i > 0 && !strategy.own && !estimates;
        add_row(game, strategy, true, estimates, result);
        if (strategy.algorithm == DEEPENING && !is_forward)
            add_row(game, strategy, false, estimates, result);
        if (estimates)
            add_row(game, strategy, true, false, result);
    }
    is_ruled_out(game, result);
}

static void describe(const struct move_puzzle *puzzle, struct play *play)
{
    const struct game *game = &puzzle->game;
    play_show(game, game->start, play);
    play->start = play->shown->state;
    play->goal = puzzle->goal;
    play->echoes = puzzle->echoes.items;
    play->echo_count = puzzle->echoes.count;
    play->aimed = game->aimed;
    play->target = game->target;
    play->range = game->range;
}

void answer_move_request(pm_puzzle *puzzle, const struct request *request, struct result *result)
{
    const struct game *game = &puzzle->game->game;
    enum mode mode = request->mode;
    refuse_what_does_not_apply(game, mode);
    describe(puzzle->game, &result->play);
    if (mode == MODE_ALL || mode == MODE_COUNT)
        list(game, request, result);
    else if (mode == MODE_COMPARE)
        compare(game, result);
    else if (mode == MODE_HINT || mode == MODE_NUDGE)
        hint_moves(game, request, result);
    else if (mode == MODE_CHECK)
        check_moves(game, request, result);
    else if (mode == MODE_GRADE)
        grade(game, request, result);
    else if (mode == MODE_VERIFY)
        verify_puzzle(puzzle, request, &result->findings);
    else if (mode != MODE_SHOW)
        (game->range ? map_targets : solve)(game, request, result);
    result->statistics = game->workspace->statistics;
    if (game->workspace->budget.reached)
        result->status = STATUS_UNKNOWN;
}
