/* The stock table constraint, and its technique: keep the values of the rows that still fit. */
#include <string.h>

#include "core/constraints/support.h"

struct table {
    const int *tuples;
    size_t rows;
};

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct table *table = constraint->data;
    for (size_t row = 0; row < table->rows; row++)
        if (memcmp(table->tuples + row * constraint->count, values,
                   constraint->count * sizeof *values) == 0)
            return true;
    return false;
}

static bool fits(const int *tuple, const pm_domain *domains, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!pm_contains(&domains[i], tuple[i]))
            return false;
    return true;
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct table *table = constraint->data;
    struct support support = support_new(context, constraint, domains);
    for (size_t row = 0; row < table->rows; row++)
        if (fits(table->tuples + row * constraint->count, domains, constraint->count))
            support_add(&support, table->tuples + row * constraint->count);
    return support_apply(&support, true);
}

static const pm_technique table_lookup = {
    .size = sizeof(pm_technique),
    .name = "table",
    .summary = "Go through the allowed rows that still fit the candidates. A value that none of "
               "them uses goes.",
    .wide_filter = filter,
    .level = PM_HARD,
    .rank = 10,
    .exact = true,
};

static const pm_technique *const techniques[] = {&table_lookup, NULL};

static const pm_rule table_rule = {.size = sizeof(pm_rule),
                                   .name = "table",
                                   .holds = holds,
                                   .techniques = techniques,
                                   .quick = &table_lookup};

pm_constraint *pm_add_table(pm_puzzle *puzzle, const int *variables, size_t count,
                            const int *tuples, size_t rows)
{
    if (rows && !tuples)
        pm_misuse(puzzle, "a table has no tuples");
    struct table *table = pm_alloc(puzzle, 1, sizeof *table);
    int *kept = pm_alloc(puzzle, rows, count * sizeof *kept);
    *table = (struct table){rows ? memcpy(kept, tuples, rows * count * sizeof *kept) : kept, rows};
    return pm_add_constraint(puzzle, &table_rule, variables, count, 0, table);
}
