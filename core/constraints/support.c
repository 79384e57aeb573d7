/* Collecting the fillings that work, and wording them. */
#include "core/constraints/support.h"

#include "core/base/bitset.h"

struct support support_new(pm_context *context, const pm_constraint *constraint)
{
    return (struct support){
        .context = context,
        .constraint = constraint,
        .used = pm_scratch(context, constraint->count, sizeof(pm_set)),
    };
}

void support_add(struct support *support, const int *values)
{
    size_t count = support->constraint->count;
    for (size_t i = 0; i < count; i++)
        support->used[i] |= pm_only(values[i]);
    if (support->fillings < MOST_FILLINGS_SHOWN && pm_explaining(support->context)) {
        struct text text = {.arena = &support->context->scratch};
        for (size_t i = 0; i < count; i++)
            text_add_format(&text, "%s%d", i ? ", " : "", values[i]);
        support->shown[support->fillings] = text_string(&text);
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
    if (support->fillings > MOST_FILLINGS_SHOWN) {
        pm_say(context, "Just %zu choices of candidates satisfy %s", support->fillings, name);
        return;
    }
    struct text text = {.arena = &context->scratch};
    for (size_t i = 0; i < support->constraint->count; i++)
        text_add_format(&text, "%s%s", i ? ", " : "(", pm_variable_name(context, i));
    text_add(&text, ") = ");
    for (size_t i = 0; i < support->fillings; i++) {
        text_add_separator(&text, i, support->fillings, " or ");
        text_add_format(&text, "(%s)", support->shown[i]);
    }
    pm_say(context, "%s allows only %s", name, text_string(&text));
}

bool support_apply(const struct support *support, pm_set *domains)
{
    bool changed = !support->fillings;
    for (size_t i = 0; i < support->constraint->count && support->fillings; i++) {
        changed |= domains[i] != support->used[i];
        domains[i] = support->used[i];
    }
    if (changed && pm_explaining(support->context))
        say_fillings(support);
    return support->fillings > 0;
}

bool next_filling(int *values, const pm_set *domains, size_t count)
{
    for (size_t i = count; i--;) {
        pm_set higher = domains[i] & set_range(values[i] + 1, 63);
        values[i] = pm_min(higher ? higher : domains[i]);
        if (higher)
            return true;
    }
    return false;
}

void support_by_trying(struct support *support, const pm_set *domains)
{
    const pm_constraint *constraint = support->constraint;
    const struct rule *rule = ((const struct constraint *)constraint)->rule;
    int *values = pm_scratch(support->context, constraint->count, sizeof *values);
    for (size_t i = 0; i < constraint->count; i++)
        values[i] = pm_min(domains[i]);
    do
        if (rule->base.holds(constraint, values))
            support_add(support, values);
    while (next_filling(values, domains, constraint->count));
}

uint64_t count_fillings(const pm_set *domains, size_t count, uint64_t limit)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < count && fillings <= limit; i++)
        fillings *= (uint64_t)set_size(domains[i]);
    return fillings;
}
