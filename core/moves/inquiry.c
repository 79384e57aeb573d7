/* Choosing a strategy, and running a search so that a limit loses nothing. */
#include "core/moves/inquiry.h"

#include <string.h>

#include "core/base/text.h"

struct attempt {
    struct inquiry *inquiry;
    inquiry_work *ask;
};

static void attempt_question(void *argument)
{
    const struct attempt *attempt = argument;
    attempt->ask(attempt->inquiry);
}

bool inquire(struct inquiry *inquiry, inquiry_work *ask)
{
    struct workspace *workspace = inquiry->game->puzzle->workspace;
    walk_open(&inquiry->walk, inquiry->game, inquiry->approach, inquiry->statistics);
    if (inquiry->allowance)
        inquiry->walk.allowance = inquiry->allowance;
    inquiry->keys = (struct memo){.entries.workspace = workspace};

    /* Closing the walk frees a block at least, so there is room to write the best so far. */
    bool ended = workspace_attempt(workspace, attempt_question, &(struct attempt){inquiry, ask});
    walk_close(&inquiry->walk);
    memo_clear(&inquiry->keys);
    if (!ended && !workspace->budget.reached)
        workspace_abandon(workspace);
    return inquiry->complete;
}

static const pm_strategy *find_strategy(const struct game *game, const char *name)
{
    struct text known = {.arena = game->puzzle->arena};
    for (size_t i = 0; i < game->strategy_count; i++)
        if (strcmp(game->strategies[i].name, name) == 0)
            return &game->strategies[i];
    for (size_t i = 0; i < game->strategy_count; i++) {
        text_add_separator(&known, i, game->strategy_count, " and ");
        text_add(&known, game->strategies[i].name);
    }
    workspace_fail(game->puzzle->workspace, "%s has no strategy `%s`; it has %s",
                   game->puzzle->plugin->name, name, text_string(&known));
}

struct approach choose_approach(const struct game *game, const struct request *request,
                                bool listing)
{
    const pm_strategy *forward = game->strategies;
    const pm_strategy *strategy = request->strategy ? find_strategy(game, request->strategy)
                                                    : &game->strategies[game->strategy_count - 1];
    struct approach approach;
    while (!game_prepare(game, strategy, listing, &approach))
        strategy = request->strategy ? forward : strategy - 1;
    approach.memo = !request->no_memo;
    return approach;
}
