/* Killer Sudoku: the cages, and what their total says about a misprint. */
#include "sudoku.h"

static int least_sum(int count)
{
    return count * (count + 1) / 2;
}

static int greatest_sum(struct shape shape, int count)
{
    return count * (shape.side + 1) - least_sum(count);
}

static int read_sum(pm_puzzle *puzzle, pm_node *node, struct shape shape, const char *name,
                    int count)
{
    int sum = (int)pm_int(node, 0, INT32_MAX);
    if (sum >= least_sum(count) && sum <= greatest_sum(shape, count))
        return sum;
    if (count == shape.side)
        pm_refuse_clue(puzzle, node, "%s is %d, but %d cells always make %d", name, sum, count,
                       least_sum(count));
    else
        pm_refuse_clue(puzzle, node, "%s is %d, but %d %s %d to %d", name, sum, count,
                       count == 1 ? "cell makes" : "cells make", least_sum(count),
                       greatest_sum(shape, count));
    return sum;
}

static void add_cage(pm_puzzle *puzzle, struct sudoku *sudoku, const struct cage *cage,
                     pm_node *sum)
{
    pm_constraint *constraint =
        pm_add_different_sum(puzzle, cage->cells, (size_t)cage->count,
                             read_sum(puzzle, sum, sudoku->shape, cage->name, cage->count));
    pm_name(constraint, PM_CLUE, "%s", cage->name);
    sudoku->cages[sudoku->cage_count++] = constraint;
    for (int i = 0; i < cage->count; i++)
        sudoku->cage_of[cage->cells[i]] = constraint;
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

void add_cages(pm_puzzle *puzzle, struct sudoku *sudoku)
{
    size_t count;
    const struct cage *cages = read_cages(puzzle, sudoku->shape, sudoku->definition, &count);
    pm_node **sums = find_sums(puzzle, sudoku->definition, cages, count);
    for (size_t i = 0; i < count; i++)
        add_cage(puzzle, sudoku, &cages[i], sums[i]);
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
