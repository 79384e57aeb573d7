/* Cutting rows into cells: at spaces, at bars, or at a spreadsheet's separator. */
#include <string.h>

#include "formats/read/tree/sheet.h"

enum { FIRST_CELLS = 256, MOST_CELLS = 1024 * 1024 };

static void make_room(struct sheet *sheet)
{
    size_t count = sheet->cells.count;
    if (count == MOST_CELLS)
        pm_fail(sheet->node, "the grid has more than a million cells, which is too many");
    size_t capacity = count ? 2 * count : FIRST_CELLS;
    pm_node **cells = arena_raw(sheet->arena, capacity * sizeof(pm_node *));
    if (count)
        memcpy(cells, sheet->cells.items, count * sizeof(pm_node *));
    sheet->cells.items = cells;
    sheet->cells.capacity = capacity;
    sheet->spare = arena_raw(sheet->arena, (capacity - count) * sizeof(pm_node));
}

static inline void add_cell(struct sheet *sheet, const pm_node *parent, struct span text)
{
    if (sheet->cells.count == sheet->cells.capacity)
        make_room(sheet);
    sheet->cells.items[sheet->cells.count++] = node_set_part(sheet->spare++, parent, text);
}

static inline struct span take_word(struct span *rest)
{
    const char *at = rest->start;
    while (at < rest->end && (*at == ' ' || ((unsigned char)*at < ' ' && is_space(*at))))
        at++;
    const char *start = at;
    while (at < rest->end && ((unsigned char)*at > ' ' || !is_space(*at)))
        at++;
    rest->start = at;
    return (struct span){start, at};
}

static void add_words(struct sheet *sheet, const pm_node *line, struct span rest)
{
    for (struct span word = take_word(&rest); word.start < word.end; word = take_word(&rest))
        add_cell(sheet, line, word);
}

static void add_field(struct sheet *sheet, const pm_node *line, struct span field)
{
    struct span text = span_trim(field);
    if (span_length(text) >= 2 && *text.start == '"' && text.end[-1] == '"')
        text = span_trim((struct span){text.start + 1, text.end - 1});
    if (text.start == text.end)
        add_cell(sheet, line, (struct span){field.start, field.start});
    else if (sheet->separator == '|' && !is_split_cell(text))
        add_words(sheet, line, text); /* bars may stand only between groups of cells */
    else
        add_cell(sheet, line, text);
}

static void add_fields(struct sheet *sheet, const pm_node *line, bool heavy_bars)
{
    for (struct span rest = node_text(line);;) {
        const char *end = memchr(rest.start, sheet->separator, span_length(rest));
        bool double_bar = heavy_bars && end == rest.start && end > line->text;
        if (!double_bar)
            add_field(sheet, line, (struct span){rest.start, end ? end : rest.end});
        if (!end)
            return;
        rest.start = end + 1;
    }
}

/* A bit for each bar of a line that comes straight after another. */
static uint64_t doubled_bars(struct span line)
{
    uint64_t doubled = 0;
    unsigned count = 0;
    for (const char *at = line.start; at < line.end; at++)
        if (*at == '|')
            doubled |= (uint64_t)(at > line.start && at[-1] == '|') << (count++ % 64);
    return doubled;
}

/* Whether || is a heavy line, which runs through every row, or else has a blank cell inside. */
static bool has_heavy_bars(const struct sheet *sheet)
{
    uint64_t anywhere = 0, everywhere = UINT64_MAX;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const pm_node *line = sheet->rows.items[i].line;
        if (line->kind == NODE_TEXT && span_has(node_text(line), "|")) {
            uint64_t doubled = doubled_bars(node_text(line));
            anywhere |= doubled;
            everywhere &= doubled;
        }
    }
    return anywhere == everywhere;
}

static bool most_rows_have(const struct sheet *sheet, char separator)
{
    size_t with = 0, without = 0;
    for (size_t i = 0; i < sheet->rows.count && 2 * without <= sheet->rows.count; i++) {
        const pm_node *line = sheet->rows.items[i].line;
        bool found = line->kind == NODE_TEXT && memchr(line->text, separator, line->length);
        with += found;
        without += !found;
    }
    return with && with >= without;
}

/* Two tabs in a row are a blank cell from a spreadsheet, unless the grid has a mark for empty
 * cells, in which case they only line things up. */
static bool tabs_only_align(const struct sheet *sheet)
{
    bool marked = false, spaced = false;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const pm_node *line = sheet->rows.items[i].line;
        if (line->kind != NODE_TEXT)
            continue;
        struct span rest = node_text(line);
        spaced |= span_has(span_trim(rest), " ") && !span_has(span_trim(rest), "\t");
        for (struct span word = take_word(&rest); word.start < word.end; word = take_word(&rest))
            marked |=
                marks_empty(word, sheet->options) || (*word.start == '.' && word.end[-1] == '.');
    }
    return marked || spaced;
}

static char choose_separator(const struct sheet *sheet)
{
    for (const char *separator = "|;,"; *separator; separator++)
        if (most_rows_have(sheet, *separator))
            return *separator;
    return most_rows_have(sheet, '\t') && !tabs_only_align(sheet) ? '\t' : ' ';
}

/* The list of cells moves as it grows, so rows can point into it only once it is complete. */
static void point_rows_at_cells(struct sheet *sheet, size_t first)
{
    for (size_t i = 0; i < sheet->rows.count; i++) {
        struct row *row = &sheet->rows.items[i];
        if (row->line->kind == NODE_TEXT && row->count) {
            row->cells = sheet->cells.items + first;
            first += row->count;
        }
    }
}

void sheet_cut_cells(struct sheet *sheet)
{
    sheet->separator = choose_separator(sheet);
    bool heavy_bars = sheet->separator == '|' && has_heavy_bars(sheet);
    for (size_t i = 0; i < sheet->rows.count; i++) {
        struct row *row = &sheet->rows.items[i];
        if (row->line->kind != NODE_TEXT)
            continue;
        size_t before = sheet->cells.count;
        if (sheet->separator != ' ' && memchr(row->line->text, sheet->separator, row->line->length))
            add_fields(sheet, row->line, heavy_bars);
        else
            add_words(sheet, row->line, node_text(row->line));
        row->count = sheet->cells.count - before;
    }
    point_rows_at_cells(sheet, 0);
}

/* The side of a square with that many cells, or 0. */
static size_t side_of_square(size_t count)
{
    size_t side = 0;
    while (side * side < count)
        side++;
    return side * side == count ? side : 0;
}

/* Whether each word is a cell already, as in a large grid whose numbers have two digits. */
static bool words_are_cells(const struct sheet *sheet)
{
    size_t widest = 0, longest = 0, total = 0;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const struct row *row = &sheet->rows.items[i];
        if (row->line->kind != NODE_TEXT)
            return true;
        for (size_t j = 0; j < row->count; j++)
            longest = row->cells[j]->length > longest ? row->cells[j]->length : longest;
        widest = row->count > widest ? row->count : widest;
        total += row->count;
    }
    if (sheet->options & PM_UNSPACED)
        return widest > 1;
    if (sheet->rows.count == 1 || widest == 1)
        return longest <= 2 && side_of_square(total) >= 4;
    return widest >= sheet->rows.count || (widest > 9 && longest <= 2);
}

static void add_characters(struct sheet *sheet, const pm_node *line, struct span word)
{
    if (word.start == word.end)
        add_cell(sheet, line, word);
    for (const char *at = word.start, *next; at < word.end; at = next) {
        next = at + 1;
        while (*at & 0x80 && next < word.end && (*next & 0xC0) == 0x80)
            next++;
        if (*at > ' ' || !is_space(*at))
            add_cell(sheet, line, (struct span){at, next});
    }
}

static void cut_into_characters(struct sheet *sheet)
{
    size_t words = sheet->cells.count; /* the rows point to those, so they stay in the list */
    for (size_t i = 0; i < sheet->rows.count; i++) {
        struct row *row = &sheet->rows.items[i];
        size_t before = sheet->cells.count;
        for (size_t j = 0; j < row->count; j++)
            add_characters(sheet, row->line, node_text(row->cells[j]));
        row->count = sheet->cells.count - before;
    }
    point_rows_at_cells(sheet, words);
}

/* Folds one row, or one column, into a square. */
static void fold_into_square(struct sheet *sheet)
{
    struct row *rows = sheet->rows.items;
    size_t count = sheet->rows.count == 1 ? rows[0].count : sheet->rows.count;
    pm_node **cells = rows[0].cells;
    if (sheet->rows.count > 1) {
        for (size_t i = 0; i < count; i++)
            if (rows[i].count != 1)
                return;
        cells = NEW(sheet->arena, pm_node *, count);
        for (size_t i = 0; i < count; i++)
            cells[i] = rows[i].cells[0];
    }
    size_t side = side_of_square(count);
    if (!side)
        pm_fail(sheet->node, "%zu cells do not make a square grid, as 16, 36 or 81 do", count);
    sheet->rows.items = NEW(sheet->arena, struct row, side);
    sheet->rows.count = sheet->rows.capacity = side;
    for (size_t i = 0; i < side; i++)
        sheet->rows.items[i] =
            (struct row){.line = rows[0].line, .cells = cells + i * side, .count = side};
}

void sheet_unpack(struct sheet *sheet)
{
    if (!words_are_cells(sheet))
        cut_into_characters(sheet);
    if (!(sheet->options & PM_UNSPACED))
        fold_into_square(sheet);
}
