/* The teacher's file: v = table[i]. */
#include "../lab.h"

static const int table[] = {3, 1, 4, 1, 5, 9, 2, 6};

static bool holds(const pm_constraint *constraint, const int *values)
{
    const int *entries = constraint->data;
    return values[0] < constraint->number && entries[values[0]] == values[1];
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    return set_exercise(
        puzzle, definition,
        (struct exercise){"element", holds, "iv", sizeof table / sizeof *table, table});
}

PM_PLUGIN(.name = "element", .keys = LAB_KEYS, .build = build);
