/* Collecting the fillings that work, and wording them. */
#include "core/constraints/support.h"

#include "core/constraints/values.h"

enum { MOST_VALUES_SHOWN = 16 };

struct support support_new(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    pm_domain *used = pm_scratch(context, constraint->count, sizeof *used);
    for (size_t i = 0; i < constraint->count; i++)
        used[i] = none_of(context, &domains[i]);
    return (struct support){context, constraint, domains, used, .fillings = 0};
}

void support_add(struct support *support, const int *values)
{
    size_t count = support->constraint->count;
    for (size_t i = 0; i < count; i++)
        include(&support->used[i], values[i]);
    if (support->fillings < MOST_FILLINGS_SHOWN && pm_explaining(support->context)) {
        const char *text = "";
        for (size_t i = 0; i < count; i++)
            pm_extend(support->context, &text, "%s%s", i ? ", " : "",
                      pm_value_name(support->context, i, values[i]));
        support->shown[support->fillings] = text;
    }
    support->fillings++;
}

static void say_fillings(const struct support *support)
{
    pm_context *context = support->context;
    const char *name = support->constraint->name;
    if (!support->fillings) {
        pm_say(context, "No choice of candidates satisfies %s", name);
        return;
    }
    if (support->fillings > MOST_FILLINGS_SHOWN ||
        (support->fillings > 1 &&
         support->fillings * support->constraint->count > MOST_VALUES_SHOWN)) {
        pm_say(context, "Just %zu choices of candidates satisfy %s", support->fillings, name);
        return;
    }
    const char *text = "";
    for (size_t i = 0; i < support->constraint->count; i++)
        pm_extend(context, &text, "%s%s", i ? ", " : "(", pm_variable_name(context, i));
    pm_extend(context, &text, ") = ");
    for (size_t i = 0; i < support->fillings; i++)
        pm_extend(context, &text, "%s(%s)", pm_comma(i, support->fillings, " or "),
                  support->shown[i]);
    pm_say(context, "%s allows only %s", name, text);
}

bool support_apply(const struct support *support, bool aloud)
{
    bool changed = !support->fillings;
    for (size_t i = 0; i < support->constraint->count && support->fillings; i++) {
        pm_intersect(support->context, &support->domains[i], &support->used[i]);
        changed |= support->domains[i].narrowed;
    }
    if (changed && aloud && pm_explaining(support->context))
        say_fillings(support);
    return support->fillings > 0;
}

bool next_filling(int *values, const pm_domain *domains, size_t count)
{
    for (size_t i = count; i--;) {
        bool wraps = values[i] == domains[i].max;
        values[i] = wraps ? domains[i].min : pm_next(&domains[i], values[i]);
        if (!wraps)
            return true;
    }
    return false;
}

void support_by_trying(struct support *support)
{
    const pm_constraint *constraint = support->constraint;
    int *values = pm_scratch(support->context, constraint->count, sizeof *values);
    for (size_t i = 0; i < constraint->count; i++)
        values[i] = support->domains[i].min;
    do
        if (pm_holds(constraint, values))
            support_add(support, values);
    while (next_filling(values, support->domains, constraint->count));
}

uint64_t count_fillings(const pm_domain *domains, size_t count, uint32_t limit)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < count && fillings <= limit; i++)
        fillings *= pm_is_fixed(&domains[i]) ? 1 : (uint64_t)pm_size(&domains[i]);
    return fillings;
}
