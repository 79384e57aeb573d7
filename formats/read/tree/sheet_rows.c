/* Finding the rows of a grid, and the slips by which YAML silently damages them. */
#include <string.h>

#include "formats/read/tree/sheet.h"

enum { MOST_ROWS = 10000 };

static size_t count_lines(struct span text)
{
    size_t count = 0;
    while (text.start < text.end)
        count += span_length(span_trim(take_line(&text))) > 0;
    return count;
}

bool pm_is_folded(const pm_node *node)
{
    if (node->kind != NODE_TEXT || node->style < STYLE_PLAIN || node->style == STYLE_LITERAL)
        return false;
    size_t written = count_lines(node_written(node)) - (node->style == STYLE_FOLDED);
    size_t kept = count_lines(node_text(node));
    bool quoted = node->style == STYLE_SINGLE_QUOTED || node->style == STYLE_DOUBLE_QUOTED;
    return kept < written && (!quoted || kept == 1);
}

/* Packed cells survive being run together, since one line may hold a square. */
static void refuse_joined_rows(const struct sheet *sheet, const pm_node *node)
{
    bool folds = (sheet->options & (PM_PACKED | PM_UNSPACED)) == PM_PACKED;
    if (!folds && pm_is_folded(node))
        pm_fail(node,
                "the rows of %s have run together; put a vertical bar after its colon, as "
                "in `grid: |`, and indent the rows below it",
                node_subject(node));
}

static void refuse_eaten_backslash(struct arena *arena, const pm_node *node)
{
    if (node->style != STYLE_DOUBLE_QUOTED)
        return;
    struct span written = node_written(node);
    bool line_start = false; /* programs that wrap a long string protect a space there */
    for (const char *at = written.start; at + 1 < written.end; at++) {
        if (*at == '\\' && !strchr("\\\"/ntruUx\n", at[1]) && !(line_start && at[1] == ' '))
            pm_fail(node_part(arena, node->parent, (struct span){at, at + 2}),
                    "double quotes eat backslashes; use single quotes, or write each as \\\\");
        at += *at == '\\';
        line_start = *at == '\n' || (line_start && *at == ' ');
    }
}

static void refuse_cells_in_comment(struct arena *arena, const pm_node *node)
{
    if (node->style != STYLE_PLAIN)
        return;
    struct span rest = {node_written(node).end, node_text(node->parent).end};
    if (span_length(rest) < 2 || !is_space(*rest.start))
        return;
    while (rest.start < rest.end && (*rest.start == ' ' || *rest.start == '\t'))
        rest.start++;
    if (!span_starts(rest, "#"))
        return;
    struct span comment = take_line(&rest);
    if (!is_prose(comment))
        pm_fail(node_part(arena, node->parent, comment),
                "# begins a comment here, which hides the rest of the row; write X for a block, "
                "or put the rows under `grid: |` with no dashes");
}

static size_t count_words(struct span line)
{
    size_t count = 0;
    for (const char *at = line.start; at < line.end; at++)
        count += !is_space(*at) && (at == line.start || is_space(at[-1]));
    return count;
}

/* A last row that starts with # and is indented too little ends the block, as a comment. */
static void refuse_row_in_comment(struct arena *arena, const pm_node *node)
{
    if (node->style != STYLE_LITERAL)
        return;
    struct span after =
        span_trim((struct span){node_written(node).end, node_text(node->parent).end});
    if (!span_starts(after, "#"))
        return;
    struct span rows = span_trim(node_text(node)), comment = take_line(&after);
    size_t words = count_words(comment);
    if (words > 1 && words == count_words(take_line(&rows)) && !is_prose(comment))
        pm_fail(node_part(arena, node->parent, comment),
                "# begins a comment here, but this looks like a row; indent it as far as the "
                "others, or else remove it");
}

/* The node's text, checked, with ASCII in place of any symbols that draw the grid. */
static pm_node *checked_text(struct sheet *sheet, pm_node *node)
{
    node->key = sheet->node->key;
    node_simplify(node);
    refuse_eaten_backslash(sheet->arena, node);
    refuse_cells_in_comment(sheet->arena, node);
    refuse_row_in_comment(sheet->arena, node);
    if (is_ascii(node_text(node)))
        return node;
    pm_node *copy = node_copy(node, node_text(node));
    copy->length = (uint32_t)respell((char *)copy->text, copy->length, simpler_symbol);
    copy->simple = true;
    return copy;
}

/* What the other lines of a text show about one that could be read in two ways. */
struct evidence {
    bool gathered;
    bool has_words;  /* so a line of # and words is a row that starts with a block */
    bool has_dashes; /* among digits, so a line of dashes is a row of empty cells */
};

static bool has_digit(struct span line)
{
    while (line.start < line.end && !is_digit(*line.start))
        line.start++;
    return line.start < line.end;
}

static const struct evidence *gather(struct evidence *evidence, struct span text)
{
    while (!evidence->gathered && text.start < text.end) {
        struct span line = span_trim(take_line(&text));
        if (span_starts(line, "#"))
            continue;
        evidence->has_words |= is_prose(line);
        evidence->has_dashes |= span_has(line, "-") && has_digit(line);
    }
    evidence->gathered = true;
    return evidence;
}

static bool is_rule(struct span line)
{
    return span_only(line, "-=+|:*.' \t") && (span_has(line, "--") || span_has(line, "==") ||
                                              span_has(line, "+") || span_has(line, "|-|"));
}

static bool is_comment(struct span line)
{
    return span_starts(line, "#") && !span_has(line, " #") && !span_has(line, " . ") &&
           is_prose(line);
}

/* A row of a spreadsheet can be nothing but tabs. */
static bool is_gap(struct span line, struct span trimmed)
{
    return trimmed.start == trimmed.end && !span_has(line, "\t\t");
}

static bool is_row(const struct sheet *sheet, struct span line, struct span text,
                   struct evidence *evidence)
{
    if (is_comment(line))
        return gather(evidence, text)->has_words;
    if (!is_rule(line))
        return true;
    return sheet->options & PM_PACKED && span_only(line, "-.| \t") &&
           gather(evidence, text)->has_dashes;
}

static void add_row(struct sheet *sheet, struct row row)
{
    if (sheet->rows.count == MOST_ROWS)
        pm_fail(sheet->node, "the grid has more than %d rows, which is too many", MOST_ROWS);
    *PUSH(sheet->arena, sheet->rows) = row;
}

static void add_lines(struct sheet *sheet, pm_node *node)
{
    struct evidence evidence = {0};
    bool after_gap = false;
    for (struct span rest = node_text(node); rest.start < rest.end;) {
        struct span line = take_line(&rest), trimmed = span_trim(line);
        if (is_gap(line, trimmed)) {
            after_gap = sheet->rows.count > 0;
        } else if (is_row(sheet, trimmed, node_text(node), &evidence)) {
            pm_node *part = node_part(sheet->arena, node, line);
            add_row(sheet, (struct row){.line = part, .after_gap = after_gap});
            after_gap = false;
        }
    }
}

static void add_listed_row(struct sheet *sheet, pm_node *list)
{
    struct row row = {.line = list, .count = list->length};
    row.cells = NEW(sheet->arena, pm_node *, row.count);
    for (size_t i = 0; i < row.count; i++) {
        pm_node *cell = checked_text(sheet, list->items[i]);
        struct span text = span_trim(node_text(cell));
        if (node_is_blank(cell))
            text.end = text.start;
        row.cells[i] = node_part(sheet->arena, cell, text);
    }
    add_row(sheet, row);
}

/* In brackets, a row with no commas is a list of one item. */
static pm_node *unwrapped(pm_node *row)
{
    bool wrapped = row->kind == NODE_LIST && row->length == 1 && row->items[0]->kind == NODE_TEXT;
    return wrapped ? row->items[0] : row;
}

void sheet_find_rows(struct sheet *sheet)
{
    pm_node *node = sheet->node;
    if (node->kind == NODE_MAP)
        pm_fail(node,
                "%s must be rows of cells; put a vertical bar after its colon, as in "
                "`grid: |`, and indent the rows below it",
                node_subject(node));
    if (node->kind == NODE_TEXT) {
        refuse_joined_rows(sheet, node);
        add_lines(sheet, checked_text(sheet, node));
        return;
    }
    for (size_t i = 0; i < node->length; i++) {
        pm_node *row = unwrapped(node->items[i]);
        if (row->kind == NODE_LIST) {
            add_listed_row(sheet, row);
            continue;
        }
        add_lines(sheet, checked_text(sheet, row));
        if (!row->length)
            pm_fail(row, "this row has no cells");
    }
}
