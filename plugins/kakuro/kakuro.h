/* A Kakuro grid, as the plugin's files share it. */
#ifndef KAKURO_H
#define KAKURO_H

#include <pencilmark/plugin.h>

enum { LONGEST_RUN = 9, LARGEST_SUM = 45, LARGEST_SIDE = 500 };
enum direction { ACROSS, DOWN };

/* White cells in a line, after the block that holds their clue. */
struct run {
    pm_constraint *constraint;
    struct square *head;
    enum direction direction;
    int place; /* among its region's runs, from 1; 0 until a region has it */
    bool has_clue;
};

struct square {
    struct run *runs[2]; /* by direction: those through a white cell, or headed by a block */
    int variable;        /* -1 in a block */
    int place;           /* among its region's cells, from 1 */
    uint8_t clues[2];    /* 0 for none */
    uint8_t digit;       /* 0 for none */
};

/* White cells that runs connect. Its constraint is `box`, and has `cells` for variables. */
struct region {
    const struct kakuro *kakuro;
    struct run **runs;
    struct square **cells;
    size_t run_count, cell_count;
    struct region *next;
};

struct kakuro {
    int rows, columns;
    struct square *squares; /* in reading order */
    pm_node **nodes;        /* where each square was written */
    char (*letters)[4];     /* the name of each column */
    struct run *runs;
    size_t run_count, white_count;
    struct region *regions;
};

static inline int smallest_sum(int length)
{
    return length * (length + 1) / 2;
}

static inline int largest_sum(int length)
{
    return length * (19 - length) / 2;
}

static inline int stride(const struct kakuro *kakuro, enum direction direction)
{
    return direction == ACROSS ? 1 : kakuro->columns;
}

/* While the kernel looks for a misprint, it may leave a clue out. */
static inline bool has_sum(const struct run *run)
{
    return run->has_clue && !run->constraint->left_out;
}

/* squares.c */
struct kakuro *read_squares(pm_puzzle *puzzle, pm_node *grid);
const char *write_squares(pm_puzzle *puzzle, const struct square *squares, int rows, int columns);

/* runs.c */
void add_cells(pm_puzzle *puzzle, struct kakuro *kakuro, pm_origin digits);
void add_runs(pm_puzzle *puzzle, struct kakuro *kakuro);

/* regions.c. The totals are by direction, and false if some run has no sum. */
void add_regions(pm_puzzle *puzzle, struct kakuro *kakuro);
bool region_totals(const struct region *region, int64_t totals[2]);

extern const pm_technique box;
extern const pm_generator generator;

/* link.c and repair.c */
bool read_link(pm_puzzle *puzzle, pm_node *line, pm_node *definition);
const char *write_link(pm_puzzle *puzzle, const void *data);
void propose_repairs(pm_puzzle *puzzle, const void *data);

#endif
