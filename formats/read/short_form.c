/* Puzzles on one line. */
#include "formats/read/short_form.h"

#include <string.h>

#include "formats/read/lines.h"
#include "library/puzzle/puzzle.h"

/* A spreadsheet may quote every field. Spaces take the place of the quotes, so no column moves. */
static const pm_node *without_quotes(const pm_node *quoted)
{
    const struct source *source = node_source(quoted);
    char *text = arena_string(node_arena(quoted), quoted->text, quoted->length);
    for (char *quote = text; (quote = strchr(quote, '"'));)
        *quote = ' ';
    return source_new(source->workspace, text, quoted->length, source->file, source->line,
                      source->column);
}

pm_node *read_short_form(const pm_plugin *plugin, const pm_node *source)
{
    if (!plugin || !plugin->read_short)
        return NULL;
    if (span_starts(node_text(source), "\""))
        source = without_quotes(source);
    struct span line = node_text(source);
    pm_node *text = node_copy(source, uncommented(unindented(line)));
    pm_node *definition = map_new(text);
    pm_puzzle *puzzle = puzzle_new(node_source(source)->workspace, plugin);
    return text->length && plugin->read_short(puzzle, text, definition) ? definition : NULL;
}

struct probe {
    struct workspace *workspace;
    const pm_plugin *plugin;
    struct span line;
    bool read;
};

static void run_probe(void *argument)
{
    struct probe *probe = argument;
    const pm_node *source =
        source_new(probe->workspace, probe->line.start, span_length(probe->line), NULL, 1, 1);
    probe->read = read_short_form(probe->plugin, source) != NULL;
}

bool attempts_short_form(struct workspace *scratch, const pm_plugin *plugin, struct span line)
{
    if (!plugin || !plugin->read_short)
        return false;
    struct probe probe = {.workspace = scratch, .plugin = plugin, .line = line};
    workspace_reset(scratch);
    return !workspace_attempt(scratch, run_probe, &probe) || probe.read;
}
