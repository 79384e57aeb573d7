/* `required-digit`: a digit that a run must hold, and only one cell can, goes there. */
#include "core/base/bitset.h"
#include "core/propagators/run.h"
#include "core/propagators/stock.h"

/* The values that are candidates of exactly one cell. */
static pm_set with_one_place(const pm_constraint *run, const pm_set *domains)
{
    pm_set once = 0;
    pm_set twice = 0;
    for (size_t i = 0; i < run->count; i++) {
        twice |= once & domains[i];
        once |= domains[i];
    }
    return once & ~twice;
}

static void say_required(pm_context *context, const pm_constraint *run, const char *combinations,
                         pm_set values, size_t cell)
{
    const char *needed = values_text(&context->scratch, values, " and ");
    const char *name = pm_variable_name(context, cell);
    if (combinations)
        pm_say(context, "%s; it needs %s, which only %s can hold", combinations, needed, name);
    else
        pm_say(context, "%s needs %s, which only %s can hold", run->name, needed, name);
}

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct combinations combinations = live_combinations(context, run, domains);
    const char *words =
        pm_explaining(context) ? combinations_text(context, run, domains, &combinations) : NULL;
    if (!combinations.in_some) {
        pm_say(context, "%s", words);
        return false;
    }
    pm_set forced = combinations.in_all & with_one_place(run, domains);
    for (size_t i = 0; i < run->count; i++) {
        pm_set values = domains[i] & forced;
        if (!values)
            continue;
        if (!set_is_open(values))
            domains[i] = values;
        if (words)
            say_required(context, run, combinations.listed ? words : NULL, values, i);
        if (set_is_open(values))
            return false; /* one cell cannot hold them all */
    }
    return true;
}

const pm_technique required_digit = {
    .size = sizeof(pm_technique),
    .name = "required-digit",
    .summary = "A value that must be used, and has only one place left, goes there. Solvers call "
               "it a hidden single.",
    .filter = filter,
    .level = PM_MEDIUM,
    .rank = 10,
};
