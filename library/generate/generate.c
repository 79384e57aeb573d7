/* Making one puzzle of a seed's series. The plugin proposes drafts, and the kernel judges them. */
#include "library/generate/generate.h"

#include <ctype.h>
#include <inttypes.h>

#include "core/base/text.h"
#include "formats/read/tree/node.h"
#include "library/generate/workshop.h"
#include "library/modes/modes.h"

void workshop_propose(struct workshop *workshop)
{
    workshop->draft_size = 0;
    workshop->draft =
        workshop->generator.propose(workshop->maker, workshop->shape, &workshop->draft_size);
    if (!workshop->draft || !workshop->draft_size)
        puzzle_misuse(workshop->maker, "`propose` must return a draft, and set its size");
}

/* Keys that are not about the shape, such as a game's rules, belong in the definition. */
static void copy_settings(const struct workshop *workshop, pm_node *definition)
{
    const pm_plugin *plugin = workshop->maker->plugin;
    for (size_t i = 0; i < map_count(workshop->shape); i++) {
        pm_node *key = map_key(workshop->shape, i);
        const char *name = pm_text(key);
        if (keys_include(workshop->generator.keys, name) ||
            (plugin->moves && keys_include(deal_keys, name)))
            continue;
        if (!plugin->moves && pm_has(definition, name))
            pm_fail(key, "`%s` is what --generate makes, so it cannot be set", name);
        pm_put(definition, name, map_value(workshop->shape, i));
    }
}

pm_puzzle *workshop_build(const struct workshop *workshop)
{
    struct workspace *workspace = workshop->maker->workspace;
    pm_node *definition = definition_new(workspace);
    if (!pm_has(workshop->shape, "name"))
        pm_put(definition, "name", pm_make(definition, "%s", workshop->result->name));
    workshop->generator.write(workshop->maker, workshop->draft, definition);
    copy_settings(workshop, definition);
    pm_puzzle *puzzle = puzzle_new(workspace, workshop->maker->plugin);
    puzzle_build(puzzle, definition);
    return puzzle;
}

void workshop_discard(pm_puzzle *built, const struct arena *mark)
{
    struct workspace *workspace = built->workspace;
    if (built->context.scratch.workspace)
        arena_clear(&built->context.scratch);
    workspace->warnings.count = workspace->warnings.capacity = 0;
    arena_rewind(&workspace->arena, mark);
}

static void adopt_generator(struct workshop *workshop)
{
    const pm_plugin *plugin = workshop->maker->plugin;
    pm_generator *generator = &workshop->generator;
    if (!plugin->generator)
        workspace_fail(workshop->maker->workspace,
                       "--generate does not apply to %s, which has no generator", plugin->name);
    puzzle_adopt(workshop->maker, generator, sizeof *generator, plugin->generator, "pm_generator");
    if (!generator->propose || !generator->write)
        puzzle_misuse(workshop->maker, "its generator needs `propose` and `write` callbacks");
    if (!generator->keys)
        generator->keys = "";
}

void generate_puzzle(const pm_plugin *plugin, pm_node *shape, uint64_t index,
                     const struct request *request, struct result *result)
{
    struct workshop workshop = {.maker = puzzle_new(result->workspace, plugin),
                                .shape = shape,
                                .request = request,
                                .result = result};
    workshop.maker->random.state = scramble(scramble(request->seed) + index);
    adopt_generator(&workshop);
    if (!pm_has(shape, "name")) {
        char *name = arena_format(workshop.maker->arena, "%s %" PRIu64, plugin->name, index + 1);
        name[0] = (char)toupper((unsigned char)name[0]);
        result->name = name;
    }
    definition_check_keys(shape, (const char *[]){workshop.generator.keys,
                                                  plugin->keys ? plugin->keys : "",
                                                  plugin->moves ? deal_keys : NULL, NULL});
    (plugin->moves ? deal : anneal)(&workshop);

    pm_puzzle *puzzle = workshop_build(&workshop);
    answer_request(
        puzzle, &(struct request){.mode = request->with_solution ? MODE_FIRST : MODE_SHOW}, result);
    if (result->status == STATUS_UNKNOWN)
        workspace_abandon(result->workspace);
    result->status = STATUS_NONE;
    result->subject = &puzzle->subject;
    result->seed = request->seed;
}
