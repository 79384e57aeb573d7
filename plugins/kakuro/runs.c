/* The model: a variable for each white cell, and a constraint for each run. */
#include "kakuro.h"

const char *run_name(pm_puzzle *puzzle, const struct kakuro *kakuro, int at,
                     enum direction direction)
{
    return pm_format(puzzle, "%s%d %s", kakuro->letters[at % kakuro->columns], at / kakuro->columns,
                     direction == ACROSS ? "across" : "down");
}

static void refuse_white_edge(const struct kakuro *kakuro, int row, int column)
{
    int at = row * kakuro->columns + column;
    if (kakuro->squares[at].is_white)
        pm_fail(kakuro->nodes[at],
                "%s%d is a white cell in the %s, which holds only blocks and clues; write X for a "
                "block",
                kakuro->letters[column], row, row == 0 ? "top row" : "left column");
}

static void refuse_white_edges(const struct kakuro *kakuro)
{
    for (int column = 0; column < kakuro->columns; column++)
        refuse_white_edge(kakuro, 0, column);
    for (int row = 0; row < kakuro->rows; row++)
        refuse_white_edge(kakuro, row, 0);
}

static void refuse_long_run(pm_puzzle *puzzle, const struct kakuro *kakuro, int head,
                            enum direction direction, int length)
{
    if (length > LONGEST_RUN)
        pm_fail(kakuro->nodes[head],
                "%s has %d cells, but only 9 digits can differ; look for a missing block",
                run_name(puzzle, kakuro, head, direction), length);
}

/* For a grid that is not being built: refuses blocks that no clues could make a Kakuro of. */
void check_pattern(pm_puzzle *puzzle, const struct kakuro *kakuro)
{
    refuse_white_edges(kakuro);
    for (int at = 0; at < kakuro->rows * kakuro->columns; at++)
        for (enum direction direction = ACROSS; direction <= DOWN; direction++)
            refuse_long_run(puzzle, kakuro, at, direction, length_after(kakuro, at, direction));
}

static void refuse_clue_with_no_run(pm_puzzle *puzzle, const struct kakuro *kakuro)
{
    int size = kakuro->rows * kakuro->columns;
    for (int at = 0; at < size; at++) {
        for (enum direction direction = ACROSS; direction <= DOWN; direction++) {
            int first = at + (direction == ACROSS ? 1 : kakuro->columns);
            int clue = kakuro->squares[at].clues[direction];
            if (clue && (first >= size || !kakuro->squares[first].is_white))
                pm_fail(kakuro->nodes[at],
                        "%s is %d, but has no cells; a clue is written down\\across",
                        run_name(puzzle, kakuro, at, direction), clue);
        }
    }
}

static void check_run(pm_puzzle *puzzle, const struct kakuro *kakuro, const struct run *run)
{
    int length = run->length;
    int least = smallest_sum(length);
    int most = largest_sum(length);
    if (length <= LONGEST_RUN &&
        (run->clue ? run->clue >= least && run->clue <= most : length == 1))
        return;
    int head = run->row * kakuro->columns + run->column;
    const pm_node *node = kakuro->nodes[head];
    const char *name = run_name(puzzle, kakuro, head, run->direction);
    refuse_long_run(puzzle, kakuro, head, run->direction, length);
    if (run->clue && least == most)
        pm_refuse_clue(puzzle, node, "%s is %d, but 9 cells make 45", name, run->clue);
    else if (run->clue)
        pm_refuse_clue(puzzle, node, "%s is %d, but %d cell%s %d to %d", name, run->clue, length,
                       length == 1 ? " makes" : "s make", least, most);
    else
        pm_warn(node, "%s has %d cells and no clue, so its digits differ but may have any sum",
                name, length);
}

/* A cell carries on the run of the white cell before it, which is `*latest`, or starts one. */
static struct run *join_run(struct kakuro *kakuro, struct run **latest, int row, int column,
                            enum direction direction, int variable)
{
    const struct square *before = &kakuro->squares[row * kakuro->columns + column];
    struct run *fresh = &kakuro->runs[kakuro->run_count];
    fresh->row = row;
    fresh->column = column;
    fresh->direction = direction;
    fresh->clue = before->clues[direction];
    kakuro->run_count += !before->is_white;
    struct run *run = *latest = before->is_white ? *latest : fresh;
    run->cells[run->length < LONGEST_RUN ? run->length : LONGEST_RUN] = variable;
    run->length++;
    return run;
}

static void add_cells(pm_puzzle *puzzle, struct kakuro *kakuro, pm_origin digits)
{
    struct run *across = kakuro->runs;
    struct run **downs = pm_alloc(puzzle, (size_t)kakuro->columns, sizeof(struct run *));
    int *whites = pm_alloc(puzzle, (size_t)kakuro->columns + 1, sizeof *whites);
    for (int row = 1; row < kakuro->rows; row++) {
        const struct square *squares = &kakuro->squares[row * kakuro->columns];
        int count = 0;
        for (int column = 1; column < kakuro->columns; column++) {
            whites[count] = column;
            count += squares[column].is_white;
        }
        for (int i = 0; i < count; i++) {
            int column = whites[i];
            int variable = pm_add_variable(puzzle, 1, 9, "%s%d", kakuro->letters[column], row);
            if (squares[column].digit)
                pm_place(puzzle, variable, squares[column].digit, digits);
            struct run **runs = kakuro->cells[variable].runs;
            runs[ACROSS] = join_run(kakuro, &across, row, column - 1, ACROSS, variable);
            runs[DOWN] = join_run(kakuro, &downs[column], row - 1, column, DOWN, variable);
        }
    }
}

/* A run starts wherever a white cell follows a block. */
static size_t count_runs(const struct kakuro *kakuro)
{
    const struct square *squares = kakuro->squares;
    size_t count = 0;
    for (int at = kakuro->columns; at < kakuro->rows * kakuro->columns; at++)
        count += squares[at].is_white *
                 (2 - squares[at - 1].is_white - squares[at - kakuro->columns].is_white);
    return count;
}

void add_cells_and_runs(pm_puzzle *puzzle, struct kakuro *kakuro, pm_origin digits)
{
    refuse_white_edges(kakuro);
    kakuro->cells = pm_alloc(puzzle, kakuro->cell_count, sizeof *kakuro->cells);
    kakuro->runs = pm_alloc(puzzle, count_runs(kakuro) + 1, sizeof *kakuro->runs);
    add_cells(puzzle, kakuro, digits);

    size_t clued = 0;
    for (size_t i = 0; i < kakuro->run_count; i++)
        clued += kakuro->runs[i].clue != 0;
    if (clued != kakuro->clue_count)
        refuse_clue_with_no_run(puzzle, kakuro);

    static const char *const names[] = {[ACROSS] = "%s%d across", [DOWN] = "%s%d down"};
    for (struct run *run = kakuro->runs; run < kakuro->runs + kakuro->run_count; run++) {
        check_run(puzzle, kakuro, run);
        size_t length = (size_t)run->length;
        run->constraint = run->clue ? pm_add_different_sum(puzzle, run->cells, length, run->clue)
                                    : pm_add_different(puzzle, run->cells, length);
        pm_name(run->constraint, run->clue ? PM_CLUE : PM_LABEL, names[run->direction],
                kakuro->letters[run->column], run->row);
    }
}
