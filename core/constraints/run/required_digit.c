/* `required-digit`: a digit that a run must hold, and only one cell can, goes there. */
#include "core/constraints/run/run.h"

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

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct combinations combinations = live_combinations(context, run, domains);
    if (!combinations.in_some) {
        if (pm_explaining(context))
            pm_say(context, "%s", combinations_text(context, run, domains, &combinations, 0));
        return false;
    }
    pm_set forced = combinations.in_all & with_one_place(run, domains);
    for (size_t i = 0; i < run->count; i++) {
        pm_set values = domains[i] & forced;
        if (!values || !pm_is_open(domains[i]))
            continue;
        const char *reason = pm_explaining(context)
                                 ? requirement_text(context, run, domains, &combinations, values)
                                 : NULL;
        bool fits = pm_is_single(values); /* one cell cannot hold two */
        if (fits)
            domains[i] = values;
        if (reason)
            pm_say(context, "%s, which only %s can hold", reason, pm_variable_name(context, i));
        if (!fits)
            return false;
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
