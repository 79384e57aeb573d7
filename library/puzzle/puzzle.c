/* Having a plugin build a puzzle, and guarding the kernel against the plugin's mistakes. */
#include "library/puzzle/puzzle.h"

#include "core/base/text.h"
#include "core/search/ladder.h"
#include "formats/read/tree/node.h"
#include "library/puzzle/game.h"
#include "library/puzzle/names.h"
#include "library/puzzle/player.h"
#include "library/puzzle/sized.h"

pm_puzzle *puzzle_new(struct workspace *workspace, const pm_plugin *plugin)
{
    pm_puzzle *puzzle = NEW(&workspace->arena, pm_puzzle, 1);
    puzzle->workspace = workspace;
    puzzle->arena = &workspace->arena;
    puzzle->plugin = plugin;
    puzzle->model = model_new(workspace);
    puzzle->model->builder = puzzle;
    workspace->plugin = plugin->name;
    return puzzle;
}

void puzzle_build(pm_puzzle *puzzle, pm_node *definition)
{
    const pm_plugin *plugin = puzzle->plugin;
    const char *keys[] = {plugin->keys ? plugin->keys : "",
                          plugin->moves ? answer_key : player_keys, NULL};
    definition_check_keys(definition, keys);
    puzzle->subject.definition = definition;
    puzzle->is_building = true;
    puzzle->data = plugin->build(puzzle, definition);
    puzzle->is_building = false;
    if (plugin->moves) {
        game_finish(puzzle);
    } else {
        if (!puzzle->model->variables.count)
            pm_misuse(puzzle, "`build` added no variables");
        if (puzzle->building.compound.is_open)
            pm_misuse(puzzle, "`build` began a compound, and did not end it");
        puzzle->subject.model = puzzle->model;
        names_index(puzzle);
        ladder_build(puzzle->model);
        read_player(puzzle, definition);
        model_freeze(puzzle->model);
    }
    definition_check_unread(definition);
}

const char *puzzle_short_form(pm_puzzle *puzzle)
{
    const pm_plugin *plugin = puzzle->plugin;
    if (!plugin->write_short)
        workspace_fail(puzzle->workspace, "%s has no short form; use --format yaml", plugin->name);
    for (size_t i = 0; i < puzzle->model->variables.count; i++) {
        const struct variable *variable = &puzzle->model->variables.items[i];
        if (variable->entry || variable->marks)
            pm_fail(puzzle->subject.definition,
                    "the short form cannot hold what is filled in at %s; use --format yaml",
                    variable->name);
    }
    const char *line = plugin->write_short(puzzle, puzzle->data);
    if (!line)
        pm_misuse(puzzle, "`write_short` returned no text");
    return line;
}

void describe_subject(const struct result *result, const struct style *style)
{
    pm_puzzle *puzzle = (pm_puzzle *)result->subject;
    if (!puzzle || result->status == STATUS_INVALID)
        return;
    if (style->format == FORMAT_SHORT && result->status != STATUS_UNKNOWN)
        puzzle->subject.short_form = puzzle_short_form(puzzle);
    if (style_draws(style) && !puzzle->picture && puzzle->subject.model && puzzle->plugin->draw)
        puzzle->plugin->draw(puzzle, puzzle->data);
    if (puzzle->game)
        game_describe(puzzle, &result->play, style);
}

void pm_misuse(pm_puzzle *puzzle, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *fault = arena_vformat(puzzle->arena, format, arguments);
    va_end(arguments);
    workspace_misuse(puzzle->workspace, "%s", fault);
}

void puzzle_adopt(pm_puzzle *puzzle, void *copy, size_t size, const void *original,
                  const char *type)
{
    if (!original)
        pm_misuse(puzzle, "a %s is NULL", type);
    if (*(const size_t *)original < sizeof(size_t))
        pm_misuse(puzzle, "a %s must begin with .size = sizeof(%s)", type, type);
    if (!copy_sized(copy, size, original))
        pm_misuse(puzzle, "its %s was built for a newer interface than this program's", type);
}

void *pm_alloc(pm_puzzle *puzzle, size_t count, size_t size)
{
    return arena_alloc(puzzle->arena, count, size);
}

const char *pm_format(pm_puzzle *puzzle, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(puzzle->arena, format, arguments);
    va_end(arguments);
    return text;
}

void pm_refuse_clue(pm_puzzle *puzzle, const pm_node *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(puzzle->arena, format, arguments);
    va_end(arguments);
    if (!puzzle->seeks_misprints)
        pm_fail(node, "%s", message);
    pm_warn(node, "%s", message);
}

int pm_random_open(pm_puzzle *puzzle, const pm_set *marks, size_t count)
{
    uint32_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += pm_is_open(marks[i]);
    uint32_t skip = pm_random(puzzle, open ? open : (uint32_t)count);
    int variable = 0;
    while ((open && !pm_is_open(marks[variable])) || skip--)
        variable++;
    return variable;
}

uint32_t pm_random(pm_puzzle *puzzle, uint32_t bound)
{
    return random_below(&puzzle->random, bound);
}
