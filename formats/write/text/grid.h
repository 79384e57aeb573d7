/* The measurements of a grid of text, and the lines between its cells. */
#ifndef FORMATS_WRITE_TEXT_GRID_H
#define FORMATS_WRITE_TEXT_GRID_H

#include "formats/write/text/contents.h"

struct grid {
    const struct terminal *terminal;
    const struct board *board;
    const struct picture *picture;
    struct contents *contents;   /* one for each cell */
    int width, height;           /* of a cell, in characters */
    int label_lines;             /* 1 if each cell's first line is kept for a corner label */
    int label_width, clue_width; /* of what stands before a row */
    int margin;                  /* both of those */
    int gap;                     /* between cells, where there is a line */
    bool ruled;   /* a line goes round every cell, and not just round regions and cages */
    bool compact; /* every cell is only dark or light, so they make a picture */
    bool has_regions, has_cages, has_signs;
    bool plain;                     /* every line is a light one */
    size_t rule_start, rule_length; /* where the last rule is in the output */
    bool *column_lines; /* whether there is any line before each column, and after the last */
};

static inline void widen(int *size, int needed)
{
    if (needed > *size)
        *size = needed;
}

/* In the width of a cell, with copies of `before` and `after` on either side. */
void print_centred(const struct grid *grid, enum ink ink, const char *words, const char *before,
                   const char *after);

/* What stands round the grid. */
void measure_margins(struct grid *grid);
void print_column_labels(const struct grid *grid);
void print_column_clues(const struct grid *grid, pm_side side);
void print_row_start(const struct grid *grid, int row);
void print_row_end(const struct grid *grid, int row);

/* The main line of a cell that links may meet in. */
void print_linked_cell(const struct grid *grid, int row, int column,
                       const struct contents *contents);

/* Fills in `column_lines`. */
void find_lines(struct grid *grid);

/* The line of text above a row, if it has one. `row` may be one past the last. */
void print_rule(struct grid *grid, int row);

void print_any_upright(const struct grid *grid, int row, int column, bool on_sign_line);

/* What stands before a cell, or after the last, on one of its lines. */
static inline void print_upright(const struct grid *grid, int row, int column, bool on_sign_line)
{
    if (grid->plain)
        append(grid->terminal->out, "│");
    else
        print_any_upright(grid, row, column, on_sign_line);
}

#endif
