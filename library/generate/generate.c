/* Making one puzzle of a seed's series. The plugin proposes drafts, and the kernel judges them. */
#include "library/generate/generate.h"

#include <ctype.h>
#include <inttypes.h>

#include "core/base/text.h"
#include "formats/read/tree/node.h"
#include "library/generate/generation.h"
#include "library/modes/modes.h"
#include "library/puzzle/player.h"

static void adopt_generator(struct generation *generation)
{
    const pm_plugin *plugin = generation->maker->plugin;
    pm_generator *generator = &generation->generator;
    if (!plugin->generator)
        workspace_fail(generation->maker->workspace,
                       "--generate does not apply to %s, which has no generator", plugin->name);
    puzzle_adopt(generation->maker, generator, sizeof *generator, plugin->generator,
                 "pm_generator");
    if (!generator->propose || !generator->write)
        pm_misuse(generation->maker, "its generator needs `propose` and `write` callbacks");
    if (generation->design && !generator->propose_on)
        pm_fail(generation->design,
                "%s has no design to keep; leave the input out, and use --plugin and --set",
                plugin->name);
    if (!generator->keys)
        generator->keys = "";
}

/* The name of the design or else of the plugin, and then a number: "Sunday 3". */
static const char *name_in_series(const struct generation *generation, uint64_t index)
{
    const char *own = generation->design ? definition_name(generation->design) : NULL;
    own = own ? own : generation->maker->plugin->title;
    char *name = arena_format(generation->maker->arena, "%s %" PRIu64,
                              own ? own : generation->maker->plugin->name, index + 1);
    if (!own)
        name[0] = (char)toupper((unsigned char)name[0]);
    return name;
}

static void check_keys(const struct generation *generation)
{
    const pm_plugin *plugin = generation->maker->plugin;
    const char *own = generation->generator.keys, *keys = plugin->keys ? plugin->keys : "";
    definition_check_keys(generation->shape,
                          (const char *[]){own, keys, plugin->moves ? deal_keys : NULL, NULL});
    if (generation->design)
        definition_check_keys(
            generation->design,
            (const char *[]){own, keys, plugin->moves ? deal_keys : player_keys, NULL});
}

void generate_puzzle(const pm_plugin *plugin, pm_node *shape, pm_node *design, uint64_t index,
                     const struct request *request, struct result *result)
{
    struct generation generation = {.maker = puzzle_new(result->workspace, plugin),
                                    .shape = shape,
                                    .design = design,
                                    .request = request,
                                    .result = result};
    generation.maker->random.state = scramble(scramble(request->seed) + index);
    adopt_generator(&generation);
    if (!pm_has(shape, "name"))
        result->name = name_in_series(&generation, index);
    check_keys(&generation);
    (plugin->moves ? deal : anneal)(&generation);

    pm_puzzle *puzzle = draft_build(&generation);
    answer_request(
        puzzle, &(struct request){.mode = request->with_solution ? MODE_FIRST : MODE_SHOW}, result);
    if (result->status == STATUS_UNKNOWN)
        workspace_abandon(result->workspace);
    result->status = STATUS_NONE;
    result->subject = &puzzle->subject;
    result->seed = request->seed;
}
