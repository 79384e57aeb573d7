/* Taking away what surrounds a grid. Each rule asks for evidence that cells could not give, since
 * dropping a real row or column would change the puzzle. */
#include "formats/read/tree/sheet.h"

/* The number in a label such as 7, r7 or c7, or the place of A, B, ... Z, AA; else -1. */
static long label_value(const pm_node *cell)
{
    if (!cell->length || cell->length > 4)
        return -1;
    struct span text = node_text(cell);
    bool numbered = is_digit(text.end[-1]);
    if (numbered && is_letter(*text.start))
        text.start++;
    long value = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (numbered ? !is_digit(*at) : !is_letter(*at))
            return -1;
        value = numbered ? value * 10 + (*at - '0') : value * 26 + (lower_case(*at) - 'a' + 1);
    }
    return value;
}

static bool is_label(const pm_node *cell, const pm_node *first, size_t index)
{
    long start = label_value(first);
    return (start == 0 || start == 1) && label_value(cell) == start + (long)index;
}

/* How many labels a row has, if it has nothing else but blanks. */
static size_t count_column_labels(const struct row *row)
{
    const pm_node *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (!row->cells[i]->length)
            continue;
        first = first ? first : row->cells[i];
        if (!is_label(row->cells[i], first, count++))
            return 0;
    }
    return count;
}

static bool starts_with_labels(const struct row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (rows[i].count < 2 || !is_label(rows[i].cells[0], rows[0].cells[0], i))
            return false;
    return count > 1;
}

static bool is_column_blank(const struct sheet *sheet, bool last)
{
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const struct row *row = &sheet->rows.items[i];
        if (row->count < 2 || row->cells[last ? row->count - 1 : 0]->length)
            return false;
    }
    return true;
}

static void drop_first_column(struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->rows.count; i++) {
        sheet->rows.items[i].cells++;
        sheet->rows.items[i].count--;
    }
}

static void drop_first_row(struct sheet *sheet)
{
    sheet->rows.items++;
    sheet->rows.count--;
    sheet->rows.capacity--;
}

static bool has_bar(const struct row *row)
{
    return row->line->kind == NODE_TEXT && span_has(node_text(row->line), "|");
}

/* A line of labels stands outside the bars, or leaves a corner blank above the rows' labels. */
static bool has_heading(const struct sheet *sheet)
{
    const struct row *rows = sheet->rows.items;
    size_t labels = sheet->rows.count > 2 ? count_column_labels(&rows[0]) : 0;
    if (labels < 2)
        return false;
    if (sheet->separator == '|' && !has_bar(&rows[0]))
        return true;
    return labels < rows[1].count && starts_with_labels(rows + 1, sheet->rows.count - 1);
}

static void drop_closing_bars(struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->rows.count; i++) {
        struct row *row = &sheet->rows.items[i];
        if (row->count && !row->cells[row->count - 1]->length)
            row->count--;
    }
}

static void drop_labels_and_frame(struct sheet *sheet)
{
    bool headed = has_heading(sheet);
    size_t labels = headed ? count_column_labels(sheet->rows.items) : 0;
    const struct row *top = sheet->rows.items;
    const pm_node *last = headed ? top->cells[top->count - 1] : NULL;
    if (last && sheet->options & PM_UNSPACED && last->length == 1 && *last->text >= '0' &&
        *last->text <= '4')
        pm_fail(
            last,
            "this row could be labels or cells; remove the labels, or write . in each empty cell");
    if (headed)
        drop_first_row(sheet);
    bool barred = sheet->separator == '|';
    bool opened = barred && is_column_blank(sheet, false);
    bool closed = barred && is_column_blank(sheet, true);
    if (opened)
        drop_first_column(sheet);
    if (opened || (headed && closed))
        drop_closing_bars(sheet);

    const struct row *rows = sheet->rows.items;
    bool room = headed ? rows[0].count != labels : closed && !opened;
    if (!room || !starts_with_labels(rows, sheet->rows.count))
        return;
    drop_first_column(sheet);
    if (!headed)
        drop_closing_bars(sheet);
}

static bool is_row_blank(const struct row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (row->cells[i]->length)
            return false;
    return true;
}

/* A whole line of blanks cannot be cells if empty cells have a mark, or if clues stand in cells. */
static bool blank_lines_are_margins(const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const struct row *row = &sheet->rows.items[i];
        for (size_t j = 0; j < row->count; j++) {
            struct span text = node_text(row->cells[j]);
            if (marks_empty(text, sheet->options) || is_split_cell(text))
                return true;
        }
    }
    return false;
}

static void drop_blank_rows(struct sheet *sheet, bool with_fields)
{
    size_t kept = 0;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        struct row row = sheet->rows.items[i];
        bool listed = row.line->kind != NODE_TEXT;
        if (listed || (with_fields ? !is_row_blank(&row) : row.count > 0))
            sheet->rows.items[kept++] = row;
    }
    sheet->rows.count = kept;
}

static void drop_blank_columns(struct sheet *sheet)
{
    while (is_column_blank(sheet, false))
        drop_first_column(sheet);
    while (is_column_blank(sheet, true))
        for (size_t i = 0; i < sheet->rows.count; i++)
            sheet->rows.items[i].count--;
}

/* A file that is all one sheet may have a margin. Only a packed square's shape tells that from a
 * line of empty cells. */
static void refuse_blank_edge(const struct sheet *sheet)
{
    const struct row *first = sheet->rows.items, *last = first + sheet->rows.count - 1;
    if (sheet->node->style != STYLE_PART || first == last ||
        (sheet->options & (PM_PACKED | PM_UNSPACED)) == PM_PACKED)
        return;
    const char *edge = is_row_blank(first)             ? "first row"
                       : is_row_blank(last)            ? "last row"
                       : is_column_blank(sheet, false) ? "first column"
                       : is_column_blank(sheet, true)  ? "last column"
                                                       : NULL;
    if (edge)
        pm_fail((is_row_blank(last) && !is_row_blank(first) ? last : first)->line,
                "the %s is blank, and could be a margin or cells; remove it, or write . in each of "
                "its cells",
                edge);
}

void sheet_trim(struct sheet *sheet)
{
    bool spreadsheet = sheet->separator != ' ' && sheet->separator != '|';
    bool margins = spreadsheet && blank_lines_are_margins(sheet);
    drop_blank_rows(sheet, margins);
    if (!sheet->rows.count)
        return;
    if (margins)
        drop_blank_columns(sheet);
    else if (spreadsheet)
        refuse_blank_edge(sheet);
    drop_labels_and_frame(sheet);
}
