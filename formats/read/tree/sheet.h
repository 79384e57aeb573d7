/* A grid on its way from text to cells. grid.c takes it through these stages in turn. */
#ifndef FORMATS_READ_TREE_SHEET_H
#define FORMATS_READ_TREE_SHEET_H

#include "formats/read/tree/tree.h"

struct row {
    pm_node *line;   /* its text, or a list of its cells */
    pm_node **cells; /* once it is cut */
    size_t count;
    bool after_gap; /* a blank line comes before it */
};

struct sheet {
    struct arena *arena;
    pm_node *node;
    unsigned options; /* of pm_grid */
    LIST(struct row) rows;
    char separator; /* between cells: a bar, a comma, a semicolon, a tab or a space */
    LIST(pm_node *) cells;
    pm_node *spare; /* a node for each unused place in `cells` */
};

/* Finds the lines that hold cells. Refuses rows that YAML has damaged. */
void sheet_find_rows(struct sheet *sheet);

/* Cuts each row into cells as they were typed, blank ones included. */
void sheet_cut_cells(struct sheet *sheet);

/* Takes away what surrounds the cells: labels, a frame, and a spreadsheet's blank margins. */
void sheet_trim(struct sheet *sheet);

/* For PM_PACKED: cuts words into characters, and folds a single line into a square. */
void sheet_unpack(struct sheet *sheet);

/* Gives every cell its one spelling. */
void sheet_respell(struct sheet *sheet);

/* Whether this is a cell such as 17\3, with either side blank and any spaces inside. */
bool is_split_cell(struct span text);

/* Whether this is one of the ways to mark a cell as empty: the other way is to leave it blank. */
bool marks_empty(struct span text, unsigned options);

#endif
