/* `unique-digit`: a placed digit leaves the other cells of its run. */
#include "core/constraints/run/run.h"

static void say_placed(pm_context *context, const pm_constraint *run, const pm_set *domains,
                       uint64_t cells)
{
    const char *text = "";
    size_t count = (size_t)pm_count(cells);
    for (size_t listed = 0; cells; listed++) {
        size_t cell = (size_t)pm_pop(&cells);
        pm_extend(context, &text, "%s", pm_comma(listed, count, " and "));
        pm_extend(context, &text, "%s at %s", pm_value_name(context, cell, pm_min(domains[cell])),
                  pm_variable_name(context, cell));
    }
    pm_say(context, "%s has %s, and cannot repeat a value", run->name, text);
}

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    pm_set placed = 0;
    pm_set repeated = 0;
    uint64_t placed_cells = 0;
    for (size_t i = 0; i < run->count; i++) {
        if (!pm_is_open(domains[i])) {
            repeated |= placed & domains[i];
            placed |= domains[i];
            placed_cells |= (uint64_t)1 << i;
        }
    }
    pm_set removed = repeated & -repeated;
    for (size_t i = 0; i < run->count && !repeated; i++) {
        if (pm_is_open(domains[i])) {
            removed |= domains[i] & placed;
            domains[i] &= ~placed;
        }
    }
    if (removed && pm_explaining(context))
        say_placed(context, run, domains, placed_cells & run_places(run, domains, removed));
    return !repeated;
}

const pm_technique unique_digit = {
    .size = sizeof(pm_technique),
    .name = "unique-digit",
    .summary = "A placed value leaves the other cells that must differ from it. As that may place "
               "another, it cascades: textbooks say arc consistency on ≠.",
    .filter = filter,
    .level = PM_EASY,
    .rank = 10,
};
