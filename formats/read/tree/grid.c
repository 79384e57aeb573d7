/* Reading a grid, however it was typed: the stages of sheet.h, and the check on its shape. */
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "formats/read/tree/sheet.h"

/* The number of cells that most rows have (Boyer and Moore's vote), so that the odd row gets the
 * blame even if it is the first. */
static size_t usual_width(const struct sheet *sheet)
{
    size_t width = 0, lead = 0;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        size_t count = sheet->rows.items[i].count;
        if (!lead)
            width = count;
        lead = count == width ? lead + 1 : lead - 1;
    }
    return width;
}

static _Noreturn void refuse_ragged(const struct sheet *sheet, const struct row *row, size_t width)
{
    bool is_short = row->count < width;
    size_t difference = is_short ? width - row->count : row->count - width;
    const char *advice = is_short ? "every cell needs a mark, such as . for an empty one"
                                  : "look for an extra cell, or a space inside one";
    if (row->after_gap)
        advice = "put a line of --- between two puzzles";
    else if (sheet->separator != ' ')
        advice = is_short ? "look for a missing separator" : "look for an extra separator";
    const pm_node *place = row->line;
    if (place->kind == NODE_TEXT)
        place = node_part(sheet->arena, place, span_trim(node_text(place)));
    pm_fail(place, "this row is %zu cell%s too %s: it has %zu, and other rows have %zu; %s",
            difference, difference == 1 ? "" : "s", is_short ? "short" : "long", row->count, width,
            advice);
}

/* Blank lines between all the rows mean nothing, nor do those between the boxes of a packed square.
 * Others may be meant to part two puzzles. */
static void warn_of_gap(const struct sheet *sheet, size_t width)
{
    const struct row *rows = sheet->rows.items;
    if (sheet->node->style != STYLE_PART)
        return;
    for (size_t i = 2; i + 1 < sheet->rows.count; i++) {
        bool lone_gap = rows[i].after_gap && !rows[i - 1].after_gap && !rows[i + 1].after_gap;
        if (lone_gap && (i == width || !(sheet->options & PM_PACKED))) {
            pm_warn(rows[i].line, "the grid goes on after a blank line; if this is another "
                                  "puzzle, put a line of --- before it");
            return;
        }
    }
}

/* Leaves just the cells of the rectangle in `cells`, and returns its width. */
static size_t gather_rectangle(struct sheet *sheet)
{
    size_t width = usual_width(sheet);
    for (size_t i = 0; i < sheet->rows.count; i++)
        if (sheet->rows.items[i].count != width)
            refuse_ragged(sheet, &sheet->rows.items[i], width);
    if (!width)
        pm_fail(sheet->node, "%s has no cells; indent its rows below `grid: |`",
                node_subject(sheet->node));
    sheet->cells.count = sheet->cells.capacity = sheet->rows.count * width;
    sheet->cells.items = arena_raw(sheet->arena, sheet->cells.count * sizeof(pm_node *));
    for (size_t i = 0; i < sheet->rows.count; i++)
        memcpy(sheet->cells.items + i * width, sheet->rows.items[i].cells,
               width * sizeof(pm_node *));
    return width;
}

pm_node **pm_grid(pm_node *node, unsigned options, int *rows, int *columns)
{
    if (options & ~(unsigned)(PM_ZERO_IS_EMPTY | PM_PACKED | PM_UNSPACED))
        pm_fail(node, "the plugin reads this grid with an option that this version lacks");
    options |= options & PM_UNSPACED ? PM_PACKED : 0; /* but for the folding */
    struct sheet sheet = {.arena = node_arena(node), .node = node, .options = options};
    sheet_find_rows(&sheet);
    sheet_cut_cells(&sheet);
    sheet_trim(&sheet);
    if (options & PM_PACKED && sheet.rows.count)
        sheet_unpack(&sheet);
    size_t width = gather_rectangle(&sheet);
    warn_of_gap(&sheet, width);
    sheet_respell(&sheet);

    struct parts *grid = arena_raw(sheet.arena, sizeof *grid);
    *grid = (struct parts){.items = sheet.cells.items, .count = sheet.rows.count, .columns = width};
    node->reading = READ_AS_GRID;
    node->parts = grid;
    *rows = (int)grid->count;
    *columns = (int)width;
    return grid->items;
}

pm_node *pm_make_grid(const pm_node *origin, const int *numbers, int rows, int columns)
{
    struct text text = {.arena = node_arena(origin)};
    if (!numbers || rows < 1 || columns < 1)
        workspace_misuse(text.arena->workspace, "pm_make_grid needs numbers, rows and columns");
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++, numbers++) {
            if (*numbers < 0)
                text_add(&text, ".");
            else
                text_add_format(&text, "%d", *numbers);
            text_add(&text, column + 1 < columns ? " " : "\n");
        }
    return pm_make(origin, "%s", text_string(&text));
}

void pm_dimensions(pm_node *node, int min, int max, int *rows, int *columns)
{
    char *end;
    long width = strtol(pm_text(node), &end, 10), height = width;
    end += strspn(end, " ");
    size_t times = *end && strchr("xX*", *end) ? 1 : strncmp(end, "×", 2) ? 0 : 2;
    if (times)
        height = strtol(end + times, &end, 10);
    if (*end || width < min || height < min || width > max || height > max)
        pm_fail(node, "%s is columns x rows, such as %dx%d, each from %d to %d", node_subject(node),
                max, max, min, max);
    *columns = (int)width;
    *rows = (int)height;
}
