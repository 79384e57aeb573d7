/* Reading --needs and --level against a puzzle's ladder. */
#include <strings.h>

#include "core/search/ladder.h"
#include "library/generate/generation.h"
#include "library/puzzle/puzzle.h"

/* `what-if` is dear, and so is a technique that only implied constraints have at the top. */
static int highest_cheap_rung(const struct model *model)
{
    int highest = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        const struct rule *rule = constraint->rule;
        for (size_t j = 0; j < rule->techniques.count && !rule->base.implied; j++)
            if (rung_of(constraint, rule->techniques.items[j]) > highest)
                highest = rung_of(constraint, rule->techniques.items[j]);
    }
    return highest;
}

struct target target_of(const pm_puzzle *puzzle, const struct request *request)
{
    const struct model *model = puzzle->model;
    int search = what_if_rung(model) + 1;
    int cheap = highest_cheap_rung(model);
    int needed = -1;
    if (request->needs)
        needed = strcasecmp(request->needs, search_technique.name) == 0
                     ? search
                     : ladder_find(model, request->needs);
    struct target target = {.lowest = -1};
    for (int rung = 0; rung <= (request->needs || request->level ? search : cheap); rung++) {
        const pm_technique *technique =
            rung == search ? &search_technique : model->ladder.items[rung];
        if ((request->needs && rung != needed) ||
            (request->level && technique->level != request->level))
            continue;
        target.lowest = target.lowest < 0 ? rung : target.lowest;
        target.highest = rung;
    }
    if (target.lowest < 0 && request->needs)
        workspace_fail(puzzle->workspace,
                       "%s is not a technique of level %s; give --needs or --level", request->needs,
                       level_name(request->level));
    if (target.lowest < 0)
        workspace_fail(puzzle->workspace, "%s has no technique of level %s", puzzle->plugin->name,
                       level_name(request->level));
    target.guide = target.highest < cheap ? target.highest : cheap;
    return target;
}
