/* A Kakuro grid, as the plugin's files share it. */
#ifndef KAKURO_H
#define KAKURO_H

#include <pencilmark/plugin.h>

enum { LONGEST_RUN = 9, LARGEST_SUM = 45, LARGEST_SIDE = 500 };
enum direction { ACROSS, DOWN };

struct square {
    uint16_t clues[2]; /* by direction; 0 for none */
    uint8_t digit;     /* 0 for none */
    bool is_white;
};

enum { ASKED = 10000 }; /* a clue that is written as ?, to be worked out; any other is less */

/* White cells in a line, after the block that holds their clue. */
struct run {
    pm_constraint *constraint;
    int row, column; /* of that block */
    enum direction direction;
    int clue, length;
    int cells[LONGEST_RUN + 1]; /* their variables; the spare one takes any overflow */
    int place;                  /* among its region's runs, from 1 */
};

/* A white cell. Its index is its variable's. */
struct cell {
    struct run *runs[2]; /* by direction */
};

/* White cells that runs connect, in reading order. Its constraint has those for variables. */
struct region {
    const struct kakuro *kakuro;
    struct run **runs;
    int *variables;
    size_t run_count, cell_count;
};

struct kakuro {
    int rows, columns;
    struct square *squares; /* in reading order */
    pm_node **nodes;        /* where each square was written */
    char (*letters)[4];     /* the name of each column */
    size_t clue_count;
    bool asks; /* some clue is ASKED */
    struct cell *cells;
    struct run *runs;
    struct region *regions;
    size_t cell_count, run_count, region_count;
};

static inline int smallest_sum(int length)
{
    return length * (length + 1) / 2;
}

static inline int largest_sum(int length)
{
    return length * (19 - length) / 2;
}

static inline const struct cell *region_cell(const struct region *region, int index)
{
    return &region->kakuro->cells[region->variables[index]];
}

/* How many white cells follow a block. The left column has none, so a run never wraps round. */
static inline int length_after(const struct kakuro *kakuro, int head, enum direction direction)
{
    int step = direction == ACROSS ? 1 : kakuro->columns, length = 0;
    if (kakuro->squares[head].is_white)
        return 0;
    for (int at = head + step; at < kakuro->rows * kakuro->columns && kakuro->squares[at].is_white;
         at += step)
        length++;
    return length;
}

/* While the kernel looks for a misprint, it may leave a clue out. */
static inline bool has_sum(const struct run *run)
{
    return run->clue && !run->constraint->left_out;
}

/* squares.c */
struct kakuro *read_squares(pm_puzzle *puzzle, pm_node *grid);
const char *write_squares(pm_puzzle *puzzle, const struct square *squares, int rows, int columns);

/* setting.c */
void work_out_clues(pm_puzzle *puzzle, struct kakuro *kakuro, pm_node *definition);

/* runs.c */
void check_pattern(pm_puzzle *puzzle, const struct kakuro *kakuro);
const char *run_name(pm_puzzle *puzzle, const struct kakuro *kakuro, int at,
                     enum direction direction);
void add_cells_and_runs(pm_puzzle *puzzle, struct kakuro *kakuro, pm_origin digits);

/* regions.c. The totals are by direction, and false if some run has no sum. */
void add_regions(pm_puzzle *puzzle, struct kakuro *kakuro);
bool region_totals(const struct region *region, int64_t totals[2]);

extern const pm_technique box;
extern const pm_generator generator;

/* link.c and repair.c */
bool refuse_sized_grid(pm_puzzle *puzzle, pm_node *rows, pm_node *definition);
bool read_link(pm_puzzle *puzzle, pm_node *line, pm_node *definition);
const char *write_link(pm_puzzle *puzzle, const void *data);
void propose_repairs(pm_puzzle *puzzle, const void *data);

#endif
