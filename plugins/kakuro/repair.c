/* Which single slips could have made a puzzle unsolvable. The kernel tests each. */
#include "kakuro.h"

static bool can_make(const struct run *run, int64_t sum)
{
    return sum >= smallest_sum(run->length) && sum <= largest_sum(run->length);
}

static void propose_sum(pm_puzzle *puzzle, const struct run *run, int64_t sum)
{
    if (run->clue && sum != run->clue && can_make(run, sum))
        pm_propose_repair(puzzle, &run->constraint, &sum, 1);
}

/* The kernel's precheck throws out a swap that does not balance the totals. */
static void propose_swap(pm_puzzle *puzzle, const struct run *down, const struct run *across)
{
    if (down->clue != across->clue && can_make(down, across->clue) && can_make(across, down->clue))
        pm_propose_repair(puzzle, (pm_constraint *[]){down->constraint, across->constraint},
                          (int64_t[]){across->clue, down->clue}, 2);
}

/* Where every run has a clue, just one value of each would balance the totals. */
static void propose_sums(pm_puzzle *puzzle, const struct region *region)
{
    int64_t totals[2] = {0};
    bool all_clued = region_totals(region, totals);
    for (size_t i = 0; i < region->run_count; i++) {
        const struct run *run = region->runs[i];
        int64_t excess = totals[run->direction] - totals[!run->direction];
        if (all_clued)
            propose_sum(puzzle, run, run->clue - excess);
        for (int sum = 1; sum <= LARGEST_SUM && !all_clued; sum++)
            propose_sum(puzzle, run, sum);
    }
}

void propose_repairs(pm_puzzle *puzzle, const void *data)
{
    const struct kakuro *kakuro = data;
    for (size_t i = 0; i < kakuro->region_count; i++)
        propose_sums(puzzle, &kakuro->regions[i]);
    /* A block's across run starts a row before its down run, and so comes first in the list. */
    const struct run **across =
        pm_alloc(puzzle, (size_t)kakuro->rows * kakuro->columns, sizeof(struct run *));
    for (const struct run *run = kakuro->runs; run < kakuro->runs + kakuro->run_count; run++) {
        int head = run->row * kakuro->columns + run->column;
        if (run->direction == ACROSS)
            across[head] = run;
        else if (across[head])
            propose_swap(puzzle, run, across[head]);
    }
}
