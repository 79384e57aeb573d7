/* The teacher's file: no two of a, b, c, d and e are equal. */
#include "../lab.h"

static bool holds(const pm_constraint *constraint, const int *values)
{
    pm_set seen = 0;
    for (size_t i = 0; i < constraint->count; i++)
        seen |= pm_only(values[i]);
    return (size_t)pm_count(seen) == constraint->count;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    return set_exercise(puzzle, definition,
                        (struct exercise){"all-different", holds, .variables = "abcde"});
}

PM_PLUGIN(.name = "all-different", .keys = LAB_KEYS, .build = build);
