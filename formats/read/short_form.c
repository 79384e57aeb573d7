/* Puzzles on one line. */
#include "formats/read/short_form.h"

#include <string.h>

#include "formats/read/lines.h"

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

pm_node *read_short_form(struct dialect dialect, const pm_node *source)
{
    const pm_plugin *plugin = dialect.plugin;
    if (!plugin || !plugin->read_short)
        return NULL;
    if (span_starts(node_text(source), "\""))
        source = without_quotes(source);
    struct span line = node_text(source);
    pm_node *text = node_copy(source, uncommented(unindented(line)));
    pm_node *definition = pm_make_map(text);
    pm_puzzle *puzzle = dialect.new_puzzle(node_source(source)->workspace, plugin);
    return text->length && plugin->read_short(puzzle, text, definition) ? definition : NULL;
}

struct probe {
    struct workspace *workspace;
    struct dialect dialect;
    struct span line;
    bool read;
};

static void run_probe(void *argument)
{
    struct probe *probe = argument;
    const pm_node *source =
        source_new(probe->workspace, probe->line.start, span_length(probe->line), NULL, 1, 1);
    probe->read = read_short_form(probe->dialect, source) != NULL;
}

bool attempts_short_form(struct workspace *scratch, struct dialect dialect, struct span line)
{
    if (!dialect.plugin || !dialect.plugin->read_short)
        return false;
    struct probe probe = {.workspace = scratch, .dialect = dialect, .line = line};
    workspace_reset(scratch);
    return !workspace_attempt(scratch, run_probe, &probe) || probe.read;
}
