/* A setter's filled grid: clues that are written as ? are worked out from its digits.
 *
 *     X   ?\  ?\             X   4\  7\
 *     \?  1   2       is     \3  .   .
 *     \?  3   5              \8  .   .      */
#include "kakuro.h"

static const char *cell_name(pm_puzzle *puzzle, const struct kakuro *kakuro, int at)
{
    return pm_format(puzzle, "%s%d", kakuro->letters[at % kakuro->columns], at / kakuro->columns);
}

static int sum_after(pm_puzzle *puzzle, const struct kakuro *kakuro, int head,
                     enum direction direction)
{
    int step = direction == ACROSS ? 1 : kakuro->columns, sum = 0;
    pm_set seen = 0;
    for (int i = 1, length = length_after(kakuro, head, direction); i <= length; i++) {
        int at = head + i * step, digit = kakuro->squares[at].digit;
        if (!digit)
            pm_fail(kakuro->nodes[at],
                    "%s is empty, but clues of ? are worked out from a grid that is all filled in; "
                    "--generate fills a pattern for you",
                    cell_name(puzzle, kakuro, at));
        if (seen & pm_only(digit))
            pm_fail(kakuro->nodes[at], "%s is a second %d in %s", cell_name(puzzle, kakuro, at),
                    digit, run_name(puzzle, kakuro, head, direction));
        seen |= pm_only(digit);
        sum += digit;
    }
    return sum;
}

/* A clue that has a number already must agree, or the digits would be no solution. */
static void work_out_clue(pm_puzzle *puzzle, struct kakuro *kakuro, int head,
                          enum direction direction)
{
    uint16_t *clue = &kakuro->squares[head].clues[direction];
    int sum = sum_after(puzzle, kakuro, head, direction);
    if (*clue == ASKED) {
        *clue = (uint16_t)sum;
        kakuro->clue_count -= !sum;
    } else if (*clue && sum && *clue != sum) {
        pm_fail(kakuro->nodes[head], "%s is %d, but its digits make %d; write ? for that",
                run_name(puzzle, kakuro, head, direction), *clue, sum);
    }
}

/* The definition is left with the puzzle, so that is what --show writes. */
void work_out_clues(pm_puzzle *puzzle, struct kakuro *kakuro, pm_node *definition)
{
    int rows = kakuro->rows, columns = kakuro->columns;
    check_pattern(puzzle, kakuro);
    for (int at = 0; at < rows * columns; at++)
        for (enum direction direction = ACROSS; direction <= DOWN; direction++)
            work_out_clue(puzzle, kakuro, at, direction);
    for (int at = 0; at < rows * columns; at++)
        kakuro->squares[at].digit = 0;
    pm_node *grid = pm_make(pm_get(definition, "grid"), "%s",
                            write_squares(puzzle, kakuro->squares, rows, columns));
    pm_put(definition, "grid", grid);
    pm_grid(grid, 0, &rows, &columns);
}
