/* A definition as one line of JSON. */
#include <strings.h>

#include "formats/write/definition/definition.h"
#include "formats/write/json/json.h"
#include "formats/write/json/syntax.h"
#include "formats/write/wording.h"

const char *grid_row(struct arena *arena, const struct view *grid, size_t row, int width)
{
    struct text line = {.arena = arena};
    for (size_t column = 0; column < grid->columns; column++) {
        const char *cell = node_view(grid->items[row * grid->columns + column]).text;
        append(&line, cell);
        if (column + 1 < grid->columns)
            append_repeated(&line, " ", width ? 1 + width - display_width(cell) : 1);
    }
    return text_string(&line);
}

static void add_value(struct text *out, pm_node *node);

static void add_pair(struct text *out, pm_node *const *pair)
{
    json_key(out, key_text(pair[0]));
    add_value(out, pair[1]);
}

static void add_value(struct text *out, pm_node *node)
{
    struct view view = node_view(node);
    if (view.kind < VIEW_LIST) {
        (view.kind == VIEW_TEXT ? append_quoted : append)(out, view.text);
        return;
    }
    append_char(out, view.kind == VIEW_MAP ? '{' : '[');
    for (size_t index = 0; index < view.count; index++) {
        if (view.kind == VIEW_MAP) {
            add_pair(out, view.items + 2 * index);
        } else if (view.kind == VIEW_GRID) {
            json_string_item(out, grid_row(out->arena, &view, index, 0));
        } else {
            json_item(out);
            add_value(out, view.items[index]);
        }
    }
    append_char(out, view.kind == VIEW_MAP ? '}' : ']');
}

void json_own_keys(struct text *out, pm_node *definition)
{
    struct view map = node_view(definition);
    size_t found = 0;
    for (size_t index = 0; index < map.count; index++) {
        if (!is_own_key(map.items[2 * index]))
            continue;
        if (!found++)
            json_open(out, "own", '{');
        add_pair(out, map.items + 2 * index);
    }
    append(out, found ? "}" : "");
}

void write_json_definition(struct text *out, const struct result *result)
{
    struct view map = node_view(result->subject->definition);
    append_char(out, '{');
    json_string(out, "puzzle", result->plugin);
    for (size_t index = 0; index < map.count; index++)
        if (!is_puzzle_key(map.items[2 * index]))
            add_pair(out, map.items + 2 * index);
    if (result->mode == MODE_GENERATE && !pm_has(result->subject->definition, "x-generated"))
        json_string(out, "x-generated", origin_words(out->arena, result));
    append(out, "}\n");
}
