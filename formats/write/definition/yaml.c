/* A definition as a YAML document, laid out as a person would type it. */
#include <ctype.h>
#include <strings.h>

#include "formats/write/append.h"
#include "formats/write/definition/definition.h"
#include "formats/write/escape.h"
#include "formats/write/wording.h"

enum { INDENT = 2, LONGEST_LINE = 100, LONGEST_SIMPLE_KEY = 100 };

/* YAML 1.1, which many libraries still read, takes all of these for something other than text. */
static bool is_reserved(const char *string)
{
    static const char *const words[] = {"true", "false", "yes", "no", "on", "off", "null"};
    for (size_t index = 0; index < sizeof words / sizeof *words; index++)
        if (strcasecmp(string, words[index]) == 0)
            return true;
    return false;
}

/* Quotes are always safe, so only text that plainly needs none goes without. */
static bool needs_quotes(const char *string)
{
    size_t length = strlen(string);
    if (!isalpha((unsigned char)string[0]) || string[length - 1] == ' ' || is_reserved(string))
        return true;
    for (size_t at = 0; at < length; at++)
        if ((unsigned char)string[at] > 0x7f ||
            (!isalnum((unsigned char)string[at]) && !strchr(" -_.()/+*='", string[at])))
            return true;
    return false;
}

static void add_string(struct text *out, const char *string)
{
    (needs_quotes(string) ? append_quoted : append)(out, string);
}

static void add_scalar(struct text *out, struct view view)
{
    if (view.yaml || view.kind != VIEW_TEXT)
        append(out, view.yaml ? view.yaml : view.text);
    else
        add_string(out, view.text);
}

static void add_key(struct text *out, pm_node *key)
{
    if (strlen(key_text(key)) > LONGEST_SIMPLE_KEY)
        append(out, "? ");
    add_scalar(out, node_view(key));
}

/* On one line, with brackets and braces. */
static void add_flow(struct text *out, pm_node *node)
{
    struct view view = node_view(node);
    if (view.kind < VIEW_LIST) {
        add_scalar(out, view);
        return;
    }
    append_char(out, view.kind == VIEW_MAP ? '{' : '[');
    for (size_t index = 0; index < view.count; index++) {
        append(out, index ? ", " : "");
        if (view.kind == VIEW_GRID) {
            append_quoted(out, grid_row(out->arena, &view, index, 0));
        } else if (view.kind == VIEW_MAP) {
            add_key(out, view.items[2 * index]);
            append(out, ": ");
            add_flow(out, view.items[2 * index + 1]);
        } else {
            add_flow(out, view.items[index]);
        }
    }
    append_char(out, view.kind == VIEW_MAP ? '}' : ']');
}

/* A block has no escapes. Sets `width` to the widest cell's. */
static bool fits_a_block(const struct view *grid, int *width)
{
    for (size_t index = 0; index < grid->count * grid->columns; index++) {
        const char *cell = node_view(grid->items[index]).text;
        if (!is_printable(cell))
            return false;
        if (display_width(cell) > *width)
            *width = display_width(cell);
    }
    return true;
}

static bool add_grid_block(struct text *out, const struct view *grid)
{
    int width = 0;
    if (!fits_a_block(grid, &width))
        return false;
    append(out, " |\n");
    for (size_t row = 0; row < grid->count; row++) {
        append_repeated(out, " ", INDENT);
        append(out, grid_row(out->arena, grid, row, width));
        append_char(out, '\n');
    }
    return true;
}

static bool has_collections(const struct view *view)
{
    for (size_t index = 0; index < view->count; index++)
        if (node_view(view->items[index]).kind >= VIEW_LIST)
            return true;
    return false;
}

static void add_block_key(struct text *out, pm_node *key, int indent)
{
    append_repeated(out, " ", indent);
    add_key(out, key);
    if (strlen(key_text(key)) > LONGEST_SIMPLE_KEY) {
        append_char(out, '\n');
        append_repeated(out, " ", indent);
    }
    append_char(out, ':');
}

/* A list or a map with a line for each item. */
static void add_lines(struct text *out, const struct view *view)
{
    append_char(out, '\n');
    for (size_t index = 0; index < view->count; index++) {
        if (view->kind == VIEW_MAP)
            add_block_key(out, view->items[2 * index], INDENT);
        else
            append(out, "  -");
        append_char(out, ' ');
        add_flow(out, view->items[view->kind == VIEW_MAP ? 2 * index + 1 : index]);
        append_char(out, '\n');
    }
}

static void add_pair(struct text *out, pm_node *key, pm_node *value)
{
    struct view view = node_view(value);
    size_t line_start = out->length;
    add_block_key(out, key, 0);
    if (view.kind == VIEW_GRID && add_grid_block(out, &view))
        return;
    size_t value_start = out->length;
    append_char(out, ' ');
    add_flow(out, value);
    bool too_long = out->length - line_start > LONGEST_LINE;
    if ((view.kind == VIEW_LIST && has_collections(&view)) ||
        (view.kind == VIEW_MAP && view.count && too_long)) {
        out->length = value_start;
        add_lines(out, &view);
    } else {
        append_char(out, '\n');
    }
}

void write_yaml_definition(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    struct view map = node_view(result->subject->definition);
    /* Every generated puzzle starts a document, so that shards can be joined end to end. */
    if (!writes_alone(writer) || result->mode == MODE_GENERATE)
        append(out, "---\n");
    if (result->mode == MODE_GENERATE) {
        append(out, "# ");
        append_visible(out, origin_words(out->arena, result));
        append_char(out, '\n');
    }
    append(out, "puzzle: ");
    add_string(out, result->plugin);
    append_char(out, '\n');
    for (size_t index = 0; index < map.count; index++)
        if (!is_puzzle_key(map.items[2 * index]))
            add_pair(out, map.items[2 * index], map.items[2 * index + 1]);
}

bool is_puzzle_key(pm_node *key)
{
    return strcasecmp(key_text(key), "puzzle") == 0;
}
