/* What stands round a text grid: the clues in its margins, and outside them the labels.
 *
 *               c1      c5
 *                 1
 *               2 1 3 1 2
 *              ┌──────────┐
 *      r1  2 2 │████  ████│   */
#include "formats/write/text/grid.h"

enum { LABEL_STRIDE = 5 };

static const struct margin *margin_at(const struct grid *grid, pm_side side, int index)
{
    static const struct margin none = {0};
    return grid->picture->margins[side] ? &grid->picture->margins[side][index] : &none;
}

static enum ink margin_ink(const struct grid *grid, const struct margin *margin)
{
    return emphasis_ink(clue_emphasis(grid->board, margin->clue), INK_BOLD);
}

static const char *row_clues(const struct grid *grid, const struct margin *margin)
{
    struct text words = {.arena = grid->terminal->out->arena};
    for (int at = 0; at < (int)margin->words.count; at++) {
        append(&words, at ? " " : "");
        append(&words, margin->words.items[at]);
    }
    return clue_words(words.arena, grid->board, margin->clue, text_string(&words));
}

static const char *column_clue(const struct grid *grid, const struct margin *margin, int at)
{
    if (at < 0 || at >= (int)margin->words.count)
        return "";
    return clue_words(grid->terminal->out->arena, grid->board, margin->clue,
                      margin->words.items[at]);
}

void measure_margins(struct grid *grid)
{
    const struct picture *picture = grid->picture;
    for (int row = 0; picture->row_labels && row < picture->rows; row++)
        widen(&grid->label_width, display_width(picture->row_labels[row]) + 2);
    for (int row = 0; picture->margins[PM_LEFT] && row < picture->rows; row++)
        widen(&grid->clue_width, display_width(row_clues(grid, margin_at(grid, PM_LEFT, row))) + 2);
    grid->margin = grid->label_width + grid->clue_width;
    for (int column = 0; column < picture->columns; column++) {
        if (picture->column_labels && !grid->compact)
            widen(&grid->width, display_width(picture->column_labels[column]) + !grid->ruled);
        for (pm_side side = PM_TOP; side <= PM_BOTTOM; side += 2) {
            const struct margin *margin = margin_at(grid, side, column);
            for (int at = 0; at < (int)margin->words.count; at++)
                widen(&grid->width, display_width(column_clue(grid, margin, at)) + !grid->ruled);
        }
    }
}

static int gap_before(const struct grid *grid, int column)
{
    return grid->column_lines[column] ? grid->gap : 0;
}

/* Where the cells are narrower than their labels, only the first and every fifth have one. */
void print_column_labels(const struct grid *grid)
{
    const struct picture *picture = grid->picture;
    if (!picture->column_labels)
        return;
    bool all =
        display_width(picture->column_labels[picture->columns - 1]) + !grid->ruled <= grid->width;
    int behind = grid->margin; /* how far the text is from where the cell begins */
    for (int column = 0; column < picture->columns; column++) {
        const char *label = picture->column_labels[column];
        behind += gap_before(grid, column);
        if (all || column == 0 || (column + 1) % LABEL_STRIDE == 0) {
            int indent = (grid->width - display_width(label)) / 2;
            append_repeated(grid->terminal->out, " ", behind + indent);
            print_inked(grid->terminal, INK_FAINT, label);
            behind = -indent - display_width(label);
        }
        behind += grid->width;
    }
    end_line(grid->terminal);
}

void print_column_clues(const struct grid *grid, pm_side side)
{
    int lines = measure_margin(grid->picture, side).words;
    for (int line = 0; line < lines; line++) {
        append_repeated(grid->terminal->out, " ", grid->margin);
        for (int column = 0; column < grid->picture->columns; column++) {
            const struct margin *margin = margin_at(grid, side, column);
            int at = side == PM_TOP ? line - (lines - (int)margin->words.count) : line;
            append_repeated(grid->terminal->out, " ", gap_before(grid, column));
            print_centred(grid, margin_ink(grid, margin), column_clue(grid, margin, at), " ", " ");
        }
        end_line(grid->terminal);
    }
}

void print_row_start(const struct grid *grid, int row)
{
    const char *const *labels = grid->picture->row_labels;
    print_padded(grid->terminal, labels ? INK_FAINT : INK_PLAIN, labels ? labels[row] : "",
                 1 - grid->label_width);
    if (grid->clue_width) {
        const struct margin *margin = margin_at(grid, PM_LEFT, row);
        print_padded(grid->terminal, margin_ink(grid, margin), row_clues(grid, margin),
                     -grid->clue_width);
    }
    append_char(grid->terminal->out, ' ');
}

void print_row_end(const struct grid *grid, int row)
{
    const struct margin *margin = margin_at(grid, PM_RIGHT, row);
    if (!margin->words.count)
        return;
    append_char(grid->terminal->out, ' ');
    print_inked(grid->terminal, margin_ink(grid, margin), row_clues(grid, margin));
}
