/* Choosing the reader for a document, and reading what comes from the command line. */
#include "formats/read/read.h"

#include <string.h>

#include "core/base/text.h"
#include "formats/read/bare_grid.h"
#include "formats/read/lines.h"
#include "formats/read/parse.h"
#include "formats/read/table.h"

static pm_node *checked_source(struct workspace *workspace, const struct document *document,
                               struct span text)
{
    pm_node *source = source_new(workspace, text.start, span_length(text), document->file,
                                 document->line, document->column);
    struct span rest = node_text(source);
    if (is_plain(rest))
        return source;
    while (rest.start < rest.end) {
        const char *at = rest.start;
        uint32_t character = take_character(&rest);
        if (!character || character == BAD_CHARACTER)
            pm_fail(node_part(&workspace->arena, source, (struct span){at, rest.start}),
                    "the byte 0x%02X is not UTF-8 text; save the file as UTF-8",
                    (unsigned char)*at);
    }
    return source;
}

static pm_node *source_of_string(struct workspace *workspace, const char *file, const char *string)
{
    struct document document = {.file = file, .line = 1, .column = 1};
    return checked_source(workspace, &document, span_of(string));
}

static pm_node *read_definition(pm_node *source, const pm_plugin *plugin)
{
    pm_node *root = read_yaml(source, 0);
    if (root->kind == NODE_MAP)
        return root;
    if (root->kind == NODE_TEXT)
        refuse_yaml(source, "could not find expected ':'", node_written(root).start,
                    node_written(root).start);
    if (root->length && root->items[0]->kind == NODE_MAP)
        pm_fail(root, "this is a list of puzzles; put a line of --- before each, not a dash");
    if (!takes_grid(plugin))
        pm_fail(root, "this is a list, but a definition is keys and values, as in `key: value`");
    pm_node *definition = pm_make_map(root);
    pm_put(definition, "grid", root);
    return definition;
}

static _Noreturn void refuse_text(const pm_node *source, const pm_plugin *plugin)
{
    struct span rest = node_text(source), line;
    do
        line = unindented(take_line(&rest));
    while (rest.start < rest.end && (line.start == line.end || is_comment_line(line)));
    const pm_node *place = node_part(node_arena(source), source, line);
    if (!plugin)
        pm_fail(place, "this is not a definition with a `puzzle` key; for a bare grid or a puzzle "
                       "on one line, say which kind it is with --plugin");
    if (span_starts(line, "#"))
        pm_fail(place, "a spreadsheet's error stands here in place of a value");
    struct span key = known_key_at_start(line, plugin);
    if (key.start < key.end)
        pm_fail(place, "a plain colon and a space must follow a key, as in `%.*s: ...`",
                (int)span_length(key), key.start);
    pm_fail(place, "this is not a %s puzzle; %s`solve --plugin %s --help` shows how to write one",
            plugin->name, is_prose(line) ? "a title or a comment needs # before it, and " : "",
            plugin->name);
}

/* MiniZinc and FlatZinc have colons enough to pass for YAML, but each item ends in a semicolon. */
static void refuse_minizinc(const pm_node *source)
{
    struct span rest = node_text(source), line;
    do
        line = span_trim(take_line(&rest));
    while (rest.start < rest.end && (line.start == line.end || *line.start == '%'));
    static const char *const openings[] = {"array",    "bool:", "constraint ", "enum ",
                                           "include ", "int:",  "predicate ",  "set of ",
                                           "solve ",   "var "};
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (span_starts(line, openings[i]) && span_has(line, ";"))
            pm_fail(node_part(node_arena(source), source, line),
                    "this is not a definition; for FlatZinc, add `--plugin flatzinc`, and for "
                    "MiniZinc, run `minizinc --solver pencilmark`");
}

static pm_node *with_settings(pm_node *definition, struct settings settings)
{
    for (size_t i = 0; i < settings.count; i++)
        read_setting(definition, settings.items[i]);
    return definition;
}

pm_node *read_settings(struct workspace *workspace, struct settings settings)
{
    return with_settings(definition_new(workspace), settings);
}

/* Text with no keys has no parts that a setting could name, so none may take the place of one. The
 * settings go in first, for the plugin to see, and pm_put then refuses to lose either value. */
static pm_node *begin_keyless(const pm_node *source, struct settings settings)
{
    pm_node *definition =
        pm_make_map(node_part(node_arena(source), source, span_trim(node_text(source))));
    definition->keyless = true;
    return with_settings(definition, settings);
}

/* Moves the settings to the end, where they are in any other definition. */
static pm_node *end_keyless(pm_node *definition)
{
    pm_node *ordered = pm_make_map(definition->parent);
    for (int settings = 0; settings < 2; settings++)
        for (size_t i = 0; i < definition->length; i++)
            if (definition->items[2 * i]->overrides == settings)
                map_put(ordered, definition->items[2 * i], definition->items[2 * i + 1]);
    ordered->keyless = true;
    return ordered;
}

pm_node *read_document(struct workspace *workspace, const struct document *document,
                       struct dialect dialect, struct settings settings)
{
    if (document->kind == DOCUMENT_NO_MEMORY)
        workspace_out_of_memory(workspace);
    if (document->kind == DOCUMENT_REFUSED)
        pm_fail(source_new(workspace, "", 0, document->file, document->line, document->column),
                "%.*s", (int)document->length, document->bytes);
    struct span text = {document->bytes, document->bytes + document->length}, rest = text;
    struct span first = take_line(&rest);
    pm_node *source =
        checked_source(workspace, document, document->kind == DOCUMENT_ROW ? rest : text);
    const pm_plugin *plugin = dialect.plugin;
    if (document->kind != DOCUMENT_TEXT && !plugin)
        refuse_minizinc(source);
    if (document->kind == DOCUMENT_YAML)
        return with_settings(read_definition(source, plugin), settings);
    pm_node *definition = begin_keyless(source, settings);
    if (document->kind == DOCUMENT_TEXT) {
        pm_put(definition, plugin->text_key, node_copy(source, node_text(source)));
    } else if (document->kind == DOCUMENT_ROW) {
        read_row(dialect, first, source, definition);
    } else if (document->kind == DOCUMENT_LINE
                   ? !read_short_form(dialect, source, definition)
                   : !takes_grid(plugin) || !read_bare_grid(dialect, source, definition)) {
        if (!span_length(key_of_line(first, plugin)))
            refuse_text(source, plugin);
        /* What looked like a title was all there is. */
        return with_settings(read_definition(source, plugin), settings);
    }
    return end_keyless(definition);
}

pm_node *read_string(struct workspace *workspace, const char *file, const char *yaml)
{
    return read_definition(source_of_string(workspace, file, yaml), NULL);
}

pm_node *read_words(struct workspace *workspace, struct dialect dialect, const char *const *words,
                    size_t count, struct settings settings)
{
    struct text line = {.arena = &workspace->arena};
    for (size_t i = 0; i < count; i++) {
        text_add(&line, i ? " " : "");
        text_add(&line, words[i]);
    }
    const pm_node *source = source_of_string(workspace, "command line", text_string(&line));
    pm_node *definition = begin_keyless(source, settings);
    return read_short_form(dialect, source, definition) ? end_keyless(definition) : NULL;
}

void read_setting(pm_node *definition, const char *setting)
{
    pm_node *source = source_of_string(node_source(definition)->workspace, "--set", setting);
    const char *equals = strchr(setting, '=');
    struct span name = span_trim((struct span){setting, equals ? equals : setting});
    if (name.start == name.end || !is_ascii(name))
        pm_fail(source, "--set takes KEY=VALUE, such as name=Monday");
    pm_node *key = node_copy(source, name);
    key->overrides = true;
    map_put(definition, key, read_yaml(source, (size_t)(equals + 1 - setting)));
}
