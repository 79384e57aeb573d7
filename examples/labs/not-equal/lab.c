/* The teacher's file: x != y. */
#include "../lab.h"

static bool holds(const pm_constraint *constraint, const int *values)
{
    (void)constraint;
    return values[0] != values[1];
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    return set_exercise(puzzle, definition,
                        (struct exercise){"not-equal", holds, .variables = "xy"});
}

PM_PLUGIN(.name = "not-equal", .keys = LAB_KEYS, .build = build);
