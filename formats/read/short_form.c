/* The forms of a puzzle that only its plugin knows. */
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

static pm_node *short_text(const pm_node *line)
{
    if (!line->parent && span_starts(node_text(line), "\""))
        line = without_quotes(line);
    struct span all = unindented(node_text(line)), text = uncommented(all);
    struct span after = {text.end, all.end};
    if (span_has(text, "\t") && span_has(after, "\t") && !span_has(after, "#"))
        text.end =
            (const char *)memchr(after.start, '\t', span_length(after)) + 1; /* a blank field */
    return node_copy(line, text);
}

bool read_short_form(struct dialect dialect, const pm_node *line, pm_node *definition)
{
    if (!dialect.plugin || !dialect.plugin->read_short)
        return false;
    pm_node *text = short_text(line);
    pm_puzzle *puzzle = dialect.new_puzzle(node_source(line)->workspace, dialect.plugin);
    return text->length && dialect.plugin->read_short(puzzle, text, definition);
}

bool read_bare_form(struct dialect dialect, pm_node *rows, pm_node *definition)
{
    const pm_plugin *plugin = dialect.plugin;
    return plugin->read_bare &&
           plugin->read_bare(dialect.new_puzzle(node_source(rows)->workspace, plugin), rows,
                             definition);
}

struct probe {
    struct workspace *workspace;
    struct dialect dialect;
    struct span text;
    bool bare, read;
};

static void run_probe(void *argument)
{
    struct probe *probe = argument;
    const pm_node *source =
        source_new(probe->workspace, probe->text.start, span_length(probe->text), NULL, 1, 1);
    pm_node *definition = pm_make_map(source);
    probe->read = probe->bare
                      ? read_bare_form(probe->dialect, node_copy(source, probe->text), definition)
                      : read_short_form(probe->dialect, source, definition);
}

bool attempts_short_form(struct workspace *scratch, struct dialect dialect, struct span line)
{
    if (!dialect.plugin || !dialect.plugin->read_short)
        return false;
    struct probe probe = {.workspace = scratch, .dialect = dialect, .text = line};
    workspace_reset(scratch);
    return !workspace_attempt(scratch, run_probe, &probe) || probe.read;
}

bool is_whole_grid(struct workspace *scratch, struct dialect dialect, struct span rows)
{
    struct probe probe = {.workspace = scratch, .dialect = dialect, .text = rows, .bare = true};
    workspace_reset(scratch);
    return workspace_attempt(scratch, run_probe, &probe) && probe.read;
}
