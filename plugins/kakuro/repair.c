/* Which single slips could have made a puzzle unsolvable. The kernel tests each. */
#include "kakuro.h"

static bool can_make(const struct run *run, int64_t sum)
{
    int length = (int)run->constraint->count;
    return sum >= smallest_sum(length) && sum <= largest_sum(length);
}

static void propose_sum(pm_puzzle *puzzle, const struct run *run, int64_t sum)
{
    if (run->has_clue && sum != run->constraint->number && can_make(run, sum))
        pm_propose(puzzle, &run->constraint, &sum, 1);
}

/* The kernel's precheck throws out a swap that does not balance the totals. */
static void propose_swap(pm_puzzle *puzzle, const struct square *block)
{
    const uint8_t *clues = block->clues;
    if (!clues[ACROSS] || !clues[DOWN] || clues[ACROSS] == clues[DOWN] ||
        !can_make(block->runs[DOWN], clues[ACROSS]) || !can_make(block->runs[ACROSS], clues[DOWN]))
        return;
    pm_constraint *runs[] = {block->runs[DOWN]->constraint, block->runs[ACROSS]->constraint};
    pm_propose(puzzle, runs, (int64_t[]){clues[ACROSS], clues[DOWN]}, 2);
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
            propose_sum(puzzle, run, run->constraint->number - excess);
        for (int sum = 1; sum <= LARGEST_SUM && !all_clued; sum++)
            propose_sum(puzzle, run, sum);
    }
}

void propose_repairs(pm_puzzle *puzzle, const void *data)
{
    const struct kakuro *kakuro = data;
    for (const struct region *region = kakuro->regions; region; region = region->next)
        propose_sums(puzzle, region);
    for (const struct run *run = kakuro->runs; run < kakuro->runs + kakuro->run_count; run++)
        if (run->direction == DOWN)
            propose_swap(puzzle, run->head);
}
