/* Parting a bare grid from the words above and below it. */
#include "formats/read/bare_grid.h"

#include <string.h>

#include "formats/read/lines.h"

/* A spreadsheet pads a title with separators, and may quote it. */
static struct span trim_title(struct span title)
{
    while (title.start < title.end && strchr(",;\" \t", *title.start))
        title.start++;
    while (title.start < title.end && strchr(",;\" \t", title.end[-1]))
        title.end--;
    return title;
}

static void name_by_title(pm_node *definition, const pm_node *source, struct span above)
{
    while (above.start < above.end) {
        struct span line = unindented(take_line(&above));
        if (is_prose(line) && !span_starts(line, "#") && !span_starts(line, "sep=")) {
            pm_put(definition, "name", node_copy(source, trim_title(line)));
            return;
        }
    }
}

static void warn_of_footer(const pm_node *source, struct span below)
{
    while (below.start < below.end) {
        struct span line = unindented(take_line(&below));
        if (is_prose(line) && !span_starts(line, "#")) {
            pm_warn(node_copy(source, line), "the words below the grid are ignored");
            return;
        }
    }
}

/* A line of blank fields is no evidence of a grid, nor is the ##### that frames a comment. */
static bool has_cells(struct span line)
{
    line = unindented(line);
    return !span_only(line, ",;\" \t") && !span_only(line, "#") && !is_prose(line);
}

bool read_bare_grid(struct dialect dialect, const pm_node *source, pm_node *definition)
{
    struct span all = node_text(source), rows = all;
    bool has_rows = false, in_footer = false;
    for (struct span rest = all; rest.start < rest.end;) {
        struct span line = take_line(&rest);
        if (has_cells(line) || (dialect.plugin->read_bare && is_section(line))) {
            has_rows = true;
            in_footer = false;
            rows.end = all.end;
        } else if (is_prose(line) && !has_rows) {
            rows.start = rest.start;
        } else if (is_prose(line) && !in_footer) {
            in_footer = true;
            rows.end = line.start;
        }
    }
    if (!has_rows)
        return false;
    pm_node *grid = node_copy(source, rows);
    name_by_title(definition, source, (struct span){all.start, rows.start});
    warn_of_footer(source, (struct span){rows.end, all.end});
    if (!read_bare_form(dialect, grid, definition))
        pm_put(definition, "grid", grid);
    return true;
}
