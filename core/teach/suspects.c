#include "core/puzzle/puzzle.h"
void pm_propose(pm_puzzle *puzzle, pm_constraint *const *clues, const int64_t *numbers,
                size_t count)
{
    (void)clues, (void)numbers, (void)count;
    puzzle_misuse(puzzle, "pm_propose may be called only from `repair`");
}
