/* --distinct: telling a puzzle from those that came before it in the run. */
#include "core/base/memo.h"
#include "core/base/text.h"
#include "formats/read/tree/node.h"
#include "library/generate/generation.h"
#include "library/puzzle/game.h"

static void add_node(struct text *key, pm_node *node)
{
    struct view view = node_view(node);
    if (view.kind < VIEW_LIST) {
        text_add_bytes(key, view.text, view.length + 1);
        return;
    }
    size_t each = view.kind == VIEW_GRID ? view.columns : view.kind == VIEW_MAP ? 2 : 1;
    text_add_format(key, "%zu*%zu:", view.count, each);
    for (size_t i = 0; i < view.count * each; i++)
        add_node(key, view.items[i]);
}

/* A state has one form, so the order in which a game's pieces were dealt does not count. */
static void add_game(struct text *key, const struct game *game)
{
    text_add_bytes(key, game->start, game->state_size);
    text_add_bytes(key, (const char *)&game->target, sizeof game->target);
}

static void add_all_but_name(struct text *key, pm_node *definition)
{
    for (size_t i = 0; i < map_count(definition); i++)
        if (map_value(definition, i) != pm_get(definition, "name"))
            add_node(key, map_value(definition, i));
}

bool is_repeat(const struct generation *generation, const pm_puzzle *built)
{
    struct memo *seen = generation->request->seen;
    if (!seen)
        return false;
    struct text key = {.arena = built->arena};
    if (built->game)
        add_game(&key, &built->game->game);
    else
        add_all_but_name(&key, built->subject.definition);
    if (memo_find(seen, key.bytes, key.length))
        return true;
    if (!memo_add(seen, key.bytes, key.length, 1))
        workspace_out_of_memory(built->workspace);
    return false;
}
