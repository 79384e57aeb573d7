/* A draft's life: the plugin proposes it, and it is built into a puzzle, judged and discarded. */
#include "formats/read/tree/node.h"
#include "library/generate/generation.h"
#include "library/puzzle/player.h"

/* The plugin may add variables, to read the design as `build` would, so it gets a spare puzzle. */
static void *propose_on_design(struct generation *generation)
{
    pm_puzzle *maker = generation->maker, *spare = puzzle_new(maker->workspace, maker->plugin);
    spare->is_building = true;
    spare->random.state = random_bits(&maker->random);
    return generation->generator.propose_on(spare, generation->design, &generation->draft_size);
}

void draft_propose(struct generation *generation)
{
    generation->draft_size = 0;
    generation->draft = generation->design
                            ? propose_on_design(generation)
                            : generation->generator.propose(generation->maker, generation->shape,
                                                            &generation->draft_size);
    if (!generation->draft || !generation->draft_size)
        pm_misuse(generation->maker, "`propose` must return a draft, and set its size");
}

/* Keys that are not about the shape, such as a game's rules, belong in the definition. */
static void copy_settings(const struct generation *generation, pm_node *definition)
{
    const pm_plugin *plugin = generation->maker->plugin;
    for (size_t i = 0; i < map_count(generation->shape); i++) {
        pm_node *key = map_key(generation->shape, i);
        const char *name = pm_text(key);
        if (keys_include(generation->generator.keys, name) ||
            (plugin->moves && keys_include(deal_keys, name)))
            continue;
        if (!plugin->moves && pm_has(definition, name))
            pm_fail(key, "`%s` is what --generate makes, so it cannot be set", name);
        pm_put(definition, name, map_value(generation->shape, i));
    }
}

pm_puzzle *draft_build(const struct generation *generation)
{
    struct workspace *workspace = generation->maker->workspace;
    pm_node *definition = definition_new(workspace);
    if (!pm_has(generation->shape, "name"))
        pm_put(definition, "name", pm_make(definition, "%s", generation->result->name));
    generation->generator.write(generation->maker, generation->draft, definition);
    copy_settings(generation, definition);
    pm_puzzle *puzzle = puzzle_new(workspace, generation->maker->plugin);
    puzzle_build(puzzle, definition);
    return puzzle;
}

void draft_refuse(const struct generation *generation)
{
    const pm_plugin *plugin = generation->maker->plugin;
    for (size_t i = 0; i < map_count(generation->shape); i++) {
        pm_node *key = map_key(generation->shape, i);
        const char *name = pm_text(key);
        if (!keys_include(generation->generator.keys, name) &&
            (keys_include(player_keys, name) || (plugin->keys && keys_include(plugin->keys, name))))
            pm_fail(key, "--generate cannot make a puzzle to fit `%s`; leave it out", name);
    }
    pm_misuse(generation->maker, "its generator made a draft that has no solution");
}

void draft_discard(pm_puzzle *built, const struct arena *mark)
{
    struct workspace *workspace = built->workspace;
    arena_clear(&built->model->context->scratch);
    workspace->warnings.count = workspace->warnings.capacity = 0;
    arena_rewind(&workspace->arena, mark);
}
