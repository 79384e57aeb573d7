/* Killer Sudoku: reading the cages, and what their total says about a misprint. */
#include "sudoku.h"

static const char *cage_name(pm_puzzle *puzzle, struct shape shape, int first)
{
    return pm_format(puzzle, "cage r%dc%d", first / shape.side + 1, first % shape.side + 1);
}

static int least_sum(int count)
{
    return count * (count + 1) / 2;
}

static int greatest_sum(struct shape shape, int count)
{
    return count * (shape.side + 1) - least_sum(count);
}

static void read_cells(pm_puzzle *puzzle, const struct sudoku *sudoku, pm_node **names, int count,
                       int *cells)
{
    for (int i = 0; i < count; i++) {
        cells[i] = pm_find_variable(puzzle, names[i]);
        if (sudoku->cage_of[cells[i]])
            pm_fail(names[i], "%s is already in %s, and a cell can be in only one",
                    pm_text(names[i]), sudoku->cage_of[cells[i]]->name);
        for (int earlier = 0; earlier < i; earlier++)
            if (cells[earlier] == cells[i])
                pm_fail(names[i], "%s is in this cage twice", pm_text(names[i]));
    }
}

static int read_sum(pm_node *node, struct shape shape, const char *name, int count)
{
    int sum = (int)pm_int(node, 0, INT32_MAX);
    if (sum >= least_sum(count) && sum <= greatest_sum(shape, count))
        return sum;
    if (count == shape.side)
        pm_fail(node, "%s is %d, but %d cells always make %d", name, sum, count, least_sum(count));
    pm_fail(node, "%s is %d, but %d %s %d to %d", name, sum, count,
            count == 1 ? "cell makes" : "cells make", least_sum(count), greatest_sum(shape, count));
}

static void add_cage(pm_puzzle *puzzle, struct sudoku *sudoku, pm_node *node)
{
    size_t count;
    pm_node **names = pm_list(pm_get(node, "cells"), 1, MOST_CELLS, &count);
    if (count > (size_t)sudoku->shape.side)
        pm_fail(names[sudoku->shape.side],
                "this cage has %zu cells, but its digits must differ and there are only %d", count,
                sudoku->shape.side);
    int cells[LONGEST_SIDE] = {0};
    read_cells(puzzle, sudoku, names, (int)count, cells);
    const char *name = cage_name(puzzle, sudoku->shape, cells[0]);
    int sum = read_sum(pm_get(node, "sum"), sudoku->shape, name, (int)count);

    pm_constraint *cage = pm_add_different_sum(puzzle, cells, count, sum);
    pm_name(cage, PM_CLUE, "%s", name);
    sudoku->cages[sudoku->cage_count++] = cage;
    for (size_t i = 0; i < count; i++)
        sudoku->cage_of[cells[i]] = cage;
}

static int grid_total(struct shape shape)
{
    return shape.side * least_sum(shape.side);
}

/* The grid's total follows from all of its rows, or its columns, or its boxes. */
static bool total_is_known(const struct sudoku *sudoku)
{
    for (enum house_kind kind = ROW; kind < HOUSE_KINDS; kind++) {
        int house = 0;
        while (house < sudoku->shape.side && !sudoku->houses[kind][house].constraint->left_out)
            house++;
        if (house == sudoku->shape.side)
            return true;
    }
    return false;
}

/* How far the cages' sums are above the grid's total. 0 unless they cover every cell. */
static int64_t excess(const struct sudoku *sudoku)
{
    int64_t total = 0;
    size_t covered = 0;
    for (size_t i = 0; i < sudoku->cage_count; i++) {
        total += sudoku->cages[i]->number;
        covered += sudoku->cages[i]->left_out ? 0 : sudoku->cages[i]->count;
    }
    if (covered < (size_t)sudoku->shape.cells || !total_is_known(sudoku))
        return 0;
    return total - grid_total(sudoku->shape);
}

static bool totals_agree(const pm_constraint *totals, const int *values)
{
    (void)values;
    return excess(totals->data) == 0;
}

/* Search would take very long to notice this, since no few cages contradict each other. */
static bool check_totals(pm_context *context, const pm_constraint *totals)
{
    const struct sudoku *sudoku = totals->data;
    int side = sudoku->shape.side;
    int64_t difference = excess(sudoku);
    if (difference)
        pm_say(context, "The cages cover the grid and add up to %lld, but %d rows of %d make %d",
               (long long)difference + grid_total(sudoku->shape), side, least_sum(side),
               grid_total(sudoku->shape));
    return difference == 0;
}

static const pm_rule totals_rule = {.size = sizeof totals_rule,
                                    .name = "totals",
                                    .holds = totals_agree,
                                    .precheck = check_totals,
                                    .implied = true,
                                    .reads_clues = true};

void add_cages(pm_puzzle *puzzle, struct sudoku *sudoku, pm_node *list)
{
    size_t count;
    size_t least = pm_has(sudoku->definition, "grid") ? 0 : 1;
    pm_node **cages = pm_list(list, least, MOST_CELLS, &count);
    for (size_t i = 0; i < count; i++)
        add_cage(puzzle, sudoku, cages[i]);
    int any_cell = 0; /* the totals depend on no cell, but a constraint must have one */
    pm_add_constraint(puzzle, &totals_rule, &any_cell, 1, 0, sudoku);
}

/* If one sum is misprinted, the totals say by how much. */
void repair_cages(pm_puzzle *puzzle, const void *data)
{
    const struct sudoku *sudoku = data;
    int64_t difference = excess(sudoku);
    for (size_t i = 0; i < sudoku->cage_count && difference; i++) {
        int count = (int)sudoku->cages[i]->count;
        int64_t sum = sudoku->cages[i]->number - difference;
        if (sum >= least_sum(count) && sum <= greatest_sum(sudoku->shape, count))
            pm_propose_repair(puzzle, &sudoku->cages[i], &sum, 1);
    }
}
