/* The model: a variable for each white cell, and a constraint for each run. */
#include "kakuro.h"

static const char *const direction_words[] = {[ACROSS] = "across", [DOWN] = "down"};

void add_cells(pm_puzzle *puzzle, struct kakuro *kakuro, pm_origin digits)
{
    for (int row = 0, at = 0; row < kakuro->rows; row++) {
        for (int column = 0; column < kakuro->columns; column++, at++) {
            struct square *square = &kakuro->squares[at];
            if (square->variable < 0)
                continue;
            if (row == 0 || column == 0)
                pm_fail(kakuro->nodes[at],
                        "%s%d is a white cell in the %s, which holds only blocks and clues; write "
                        "X for a block",
                        kakuro->letters[column], row, row == 0 ? "top row" : "left column");
            square->variable = pm_add_variable(puzzle, 1, 9, "%s%d", kakuro->letters[column], row);
            if (square->digit)
                pm_place(puzzle, square->variable, square->digit, digits);
            kakuro->run_count +=
                (square[-1].variable < 0) + (square[-kakuro->columns].variable < 0);
        }
    }
}

/* A place from which a run may start. */
struct heading {
    int row, column;
    enum direction direction;
};

static int measure(const struct kakuro *kakuro, const struct square *head, struct heading heading)
{
    int room = heading.direction == ACROSS ? kakuro->columns - heading.column - 1
                                           : kakuro->rows - heading.row - 1;
    int step = stride(kakuro, heading.direction);
    int length = 0;
    while (length < room && head[(length + 1) * step].variable >= 0)
        length++;
    return length;
}

static void check_run(pm_puzzle *puzzle, const struct kakuro *kakuro, struct heading heading,
                      int length, int sum)
{
    bool can_be_made = sum >= smallest_sum(length) && sum <= largest_sum(length);
    if (length <= LONGEST_RUN && (sum ? can_be_made : length <= 1))
        return;
    const pm_node *node = kakuro->nodes[heading.row * kakuro->columns + heading.column];
    const char *name = pm_format(puzzle, "%s%d %s", kakuro->letters[heading.column], heading.row,
                                 direction_words[heading.direction]);
    if (length > LONGEST_RUN)
        pm_fail(node, "%s has %d cells, but only 9 digits can differ; look for a missing block",
                name, length);
    if (length == 0)
        pm_fail(node, "%s is %d, but has no cells; a clue is written down\\across", name, sum);
    if (sum && length == LONGEST_RUN)
        pm_fail(node, "%s is %d, but 9 cells make 45", name, sum);
    if (sum)
        pm_fail(node, "%s is %d, but %d cell%s %d to %d", name, sum, length,
                length == 1 ? " makes" : "s make", smallest_sum(length), largest_sum(length));
    pm_warn(node, "%s has %d cells and no clue, so its digits differ but may have any sum", name,
            length);
}

static void add_run(pm_puzzle *puzzle, const struct kakuro *kakuro, struct run *run,
                    struct heading heading, int length)
{
    struct square *head = &kakuro->squares[heading.row * kakuro->columns + heading.column];
    int sum = head->clues[heading.direction];
    int cells[LONGEST_RUN];
    struct square *square = head;
    head->runs[heading.direction] = run;
    for (int i = 0; i < length; i++) {
        square += stride(kakuro, heading.direction);
        square->runs[heading.direction] = run;
        cells[i] = square->variable;
    }
    *run = (struct run){
        .constraint = sum ? pm_add_different_sum(puzzle, cells, (size_t)length, sum)
                          : pm_add_different(puzzle, cells, (size_t)length),
        .head = head,
        .direction = heading.direction,
        .has_clue = sum != 0,
    };
    pm_name(run->constraint, sum ? PM_CLUE : PM_LABEL,
            heading.direction == ACROSS ? "%s%d across" : "%s%d down",
            kakuro->letters[heading.column], heading.row);
}

void add_runs(pm_puzzle *puzzle, struct kakuro *kakuro)
{
    struct run *next = kakuro->runs = pm_alloc(puzzle, kakuro->run_count, sizeof *next);
    const struct square *head = kakuro->squares;
    for (int row = 0; row < kakuro->rows; row++) {
        for (int column = 0; column < kakuro->columns; column++, head++) {
            for (int direction = ACROSS; direction <= DOWN && head->variable < 0; direction++) {
                struct heading heading = {row, column, (enum direction)direction};
                int length = measure(kakuro, head, heading);
                check_run(puzzle, kakuro, heading, length, head->clues[direction]);
                if (length)
                    add_run(puzzle, kakuro, next++, heading, length);
            }
        }
    }
}
