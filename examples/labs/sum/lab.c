/* The teacher's file: a + b + c + d = 20. */
#include "../lab.h"

static bool holds(const pm_constraint *constraint, const int *values)
{
    int64_t sum = 0;
    for (size_t i = 0; i < constraint->count; i++)
        sum += values[i];
    return sum == constraint->number;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    return set_exercise(puzzle, definition, (struct exercise){"sum", holds, "abcd", .number = 20});
}

PM_PLUGIN(.name = "sum", .keys = LAB_KEYS, .build = build);
