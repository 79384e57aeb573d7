/* What the files of the Sudoku plugin share. */
#ifndef PLUGINS_SUDOKU_SUDOKU_H
#define PLUGINS_SUDOKU_SUDOKU_H

#include <pencilmark/plugin.h>

enum { USUAL_SIDE = 9, LONGEST_SIDE = 16, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE };
enum { GRID_OPTIONS = PM_ZERO_IS_EMPTY | PM_PACKED };

/* Cells are numbered in reading order, and each is the variable with its number. */
struct shape {
    int side, cells;
    int box_height, box_width;
};

enum house_kind { ROW, COLUMN, BOX, HOUSE_KINDS };

struct house {
    const pm_constraint *constraint;
    int cells[LONGEST_SIDE];
};

struct sudoku {
    struct shape shape;
    pm_node *definition;
    uint8_t givens[MOST_CELLS]; /* 0 in an empty cell */
    struct house houses[HOUSE_KINDS][LONGEST_SIDE];
    uint8_t house_at[HOUSE_KINDS][MOST_CELLS]; /* `house_of`, without its divisions */
    pm_constraint *cages[MOST_CELLS];
    size_t cage_count;
    const pm_constraint *cage_of[MOST_CELLS];
};

/* A cage as it was written, in either form. */
struct cage {
    const char *name;
    int count, cells[LONGEST_SIDE];
    pm_node *node; /* its map in a list, or else its label in a grid */
};

/* The shape with this side. Refuses `origin` if there is none. */
struct shape shape_of(const pm_node *origin, int side);
pm_node **read_square(pm_node *grid, struct shape *shape); /* returns its cells */

/* Cell number `index` of a house, and the house of one kind that a cell lies in. All from 0. */
int house_cell(struct shape shape, enum house_kind kind, int house, int index);
int house_of(struct shape shape, enum house_kind kind, int cell);

void add_overlaps(pm_puzzle *puzzle, const struct sudoku *sudoku);
void add_cages(pm_puzzle *puzzle, struct sudoku *sudoku);
void add_patterns(pm_puzzle *puzzle, const struct sudoku *sudoku);
void repair_cages(pm_puzzle *puzzle, const void *data);

/* cage_forms.c. The cells must have their variables. */
struct shape shape_of_cages(pm_node *definition); /* for a Killer that has no `grid` */
struct cage *read_cages(pm_puzzle *puzzle, struct shape shape, pm_node *definition, size_t *count);
pm_node **find_sums(pm_puzzle *puzzle, pm_node *definition, const struct cage *cages, size_t count);

bool read_line(pm_puzzle *puzzle, pm_node *line, pm_node *definition);
bool read_layout(pm_puzzle *puzzle, pm_node *rows, pm_node *definition);
const char *write_line(pm_puzzle *puzzle, const void *data);

extern const pm_generator generator;

#endif
