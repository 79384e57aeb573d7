/* Generating a move puzzle: deal at random until a game can be won in the moves that were asked. */
#include "library/generate/generation.h"
#include "library/modes/moves.h"
#include "library/puzzle/game.h"

/* A repeat costs no search, and the last few games of a small pool come up rarely. */
enum { MOST_DEALS = 20000, MOST_REPEATS = 400000 };

const char deal_keys[] = "steps: how many moves the shortest solution must have\n";

void deal(struct generation *generation)
{
    struct workspace *workspace = generation->maker->workspace;
    const struct request *request = generation->request;
    if (request->needs)
        workspace_fail(workspace,
                       "--needs does not apply to %s, which is a move puzzle; use --level or --set "
                       "steps=N",
                       generation->maker->plugin->name);
    int64_t steps = pm_has(generation->shape, "steps")
                        ? pm_int(pm_get(generation->shape, "steps"), 0, 1000)
                        : -1;
    size_t solvable = 0;
    int deals = 0, repeats = 0;
    while (deals < MOST_DEALS && repeats < MOST_REPEATS) {
        struct arena mark = workspace->arena;
        draft_propose(generation);
        pm_puzzle *puzzle = draft_build(generation);
        if (puzzle->game->game.range)
            workspace_fail(workspace,
                           "--generate does not apply to a range of targets; give a single target");
        workspace_spend(workspace, 100);
        if (is_repeat(generation, puzzle)) {
            repeats++;
            draft_discard(puzzle, &mark);
            continue;
        }
        deals++;
        struct result graded = {.workspace = workspace};
        answer_move_request(puzzle, &(struct request){.mode = MODE_GRADE}, &graded);
        if (workspace->budget.reached == LIMIT_SIZE)
            workspace->budget.reached = LIMIT_NONE; /* that deal's, and not the generator's */
        solvable += graded.status == STATUS_NONE;
        if (graded.status == STATUS_NONE && (steps < 0 || graded.play.fewest == (size_t)steps) &&
            (!request->level || graded.grade.level == request->level)) {
            workspace->warnings.count = 0;
            generation->result->grade.level = graded.grade.level;
            generation->result->play.fewest = graded.play.fewest;
            return;
        }
        draft_discard(puzzle, &mark);
    }
    if (repeats == MOST_REPEATS)
        workspace_fail(workspace,
                       "%d deals gave no new game that meets the request; ask for fewer, or leave "
                       "--distinct out",
                       deals + repeats);
    workspace_fail(workspace, "none of %d deals %s", MOST_DEALS,
                   solvable ? "has the number of moves that was asked for; try another `steps` or "
                              "--level"
                            : "can be solved under these rules");
}
