/* Wording a compound's deduction. It knows nothing of what the parts mean, so it finds out by
 * experiment: give a variable back the values that it has lost, and see if the deduction stands.
 *
 *     x < y, y in {2, 4}, so x loses 4 to 9.     With y in 0..9 it does not, but with 0..4 it does:
 *                                                "x < y, and y is at most 4".
 *
 * That costs a few calls of the filter for each variable. */
#include "core/constraints/values.h"
#include "core/engine/context.h"
#include "core/search/compound/compound.h"

/* In a scope this small, even what a variable was declared with is worth saying. */
enum { SMALL_SCOPE = 4 };

struct experiment {
    pm_context *context;
    const pm_constraint *constraint;
    pm_wide_filter *filter;
    pm_domain *loosened;
    size_t subject; /* whose values go; past the end for a contradiction */
    const pm_domain *left;
};

static pm_domain *copy_of(const struct experiment *it)
{
    return arena_copy(&it->context->scratch, it->loosened, it->constraint->count,
                      sizeof(pm_domain));
}

/* Gives a variable these values, if the deduction then stands. */
static bool can_loosen(const struct experiment *it, size_t i, pm_domain values)
{
    struct arena mark = it->context->scratch;
    pm_domain *domains = copy_of(it);
    domains[i] = values;
    bool stands = !it->filter(it->context, it->constraint, domains) ||
                  (it->left && !domain_excess(&domains[it->subject], it->left));
    arena_rewind(&it->context->scratch, &mark);
    if (stands)
        it->loosened[i] = values;
    return stands;
}

static bool is_numeric(const struct experiment *it, size_t i)
{
    int variable = ((const struct constraint *)it->constraint)->scope[i];
    return !it->context->model->variables.items[variable].value_names;
}

static const char *bound_words(const struct experiment *it, size_t i, bool is_ceiling)
{
    return pm_phrase(it->context, "%s is at %s %d", pm_variable_name(it->context, i),
                     is_ceiling ? "most" : "least",
                     is_ceiling ? it->loosened[i].max : it->loosened[i].min);
}

/* What the deduction needs of the values that a variable has lost, or NULL if nothing. */
static const char *needed_fact(const struct experiment *it, size_t i)
{
    pm_domain declared = ((const struct compound *)it->constraint->data)->declared[i];
    pm_domain now = it->loosened[i], below = declared, above = declared;
    if (pm_is_fixed(&now) && (pm_is_fixed(&declared) || it->constraint->count == 2) && it->left)
        return state_words(it->context, i, &now);
    if (!domain_excess(&declared, &now) || can_loosen(it, i, declared))
        return NULL;
    pm_keep(&below, declared.min, now.max);
    pm_keep(&above, now.min, declared.max);
    if (!pm_is_fixed(&now) && is_numeric(it, i) && can_loosen(it, i, below))
        return bound_words(it, i, true);
    if (!pm_is_fixed(&now) && is_numeric(it, i) && can_loosen(it, i, above))
        return bound_words(it, i, false);
    pm_keep(&below, now.min, now.max);
    if (pm_size(&now) > 2 && is_numeric(it, i) && can_loosen(it, i, below))
        return pm_phrase(it->context, "%s is %d to %d", pm_variable_name(it->context, i), now.min,
                         now.max);
    if (pm_is_fixed(&now) || !now.bits || domain_excess(&declared, &now) >= pm_size(&now))
        return state_words(it->context, i, &now);
    for (struct range run = BEFORE_FIRST_RUN; domain_next_run(&now, NULL, &run);)
        pm_remove(it->context, &declared, run.low, run.high);
    return pm_phrase(it->context, "%s is not %s", pm_variable_name(it->context, i),
                     pm_values_name(it->context, i, declared, " or "));
}

/* If just one bound of the subject has moved, the declared bound of a variable that holds it there.
 */
static const char *binding_fact(const struct experiment *it, size_t i)
{
    const pm_domain *before = &it->loosened[it->subject], *range = &it->loosened[i];
    bool has_fallen = it->left->max < before->max;
    if (has_fallen == (it->left->min > before->min) || !is_numeric(it, i))
        return NULL;
    pm_domain *domains = copy_of(it);
    int bound = has_fallen ? it->left->max : it->left->min;
    pm_keep(&domains[it->subject], bound, bound);
    if (!it->filter(it->context, it->constraint, domains) ||
        (domains[i].min == range->min) == (domains[i].max == range->max))
        return NULL;
    return bound_words(it, i, domains[i].max == range->max);
}

/* Whether the subject would lose still more if a variable were at one of its ends. */
static bool has_a_say(const struct experiment *it, size_t i)
{
    for (int end = 0; end < 2 && it->left; end++) {
        pm_domain *domains = copy_of(it);
        int value = end ? domains[i].max : domains[i].min;
        pm_keep(&domains[i], value, value);
        if (it->filter(it->context, it->constraint, domains) &&
            domain_excess(it->left, &domains[it->subject]))
            return true;
    }
    return !it->left || pm_is_fixed(it->left);
}

const char *compound_reason(pm_context *context, const pm_constraint *constraint,
                            pm_wide_filter *filter, const pm_domain *before, const pm_domain *after)
{
    size_t count = constraint->count, known = 0;
    struct experiment it = {context, constraint,
                            filter,  arena_copy(&context->scratch, before, count, sizeof *before),
                            count,   NULL};
    for (size_t i = 0; i < count && after; i++)
        it.subject = after[i].narrowed ? i : it.subject;
    it.left = it.subject < count ? &after[it.subject] : NULL;

    const char **facts = pm_scratch(context, count, sizeof *facts);
    for (size_t i = 0; i < count; i++)
        known += i != it.subject && (facts[i] = needed_fact(&it, i));
    bool says_bounds = !known && count <= SMALL_SCOPE && it.left;
    for (size_t i = 0; i < count && says_bounds; i++)
        known += i != it.subject && (facts[i] = binding_fact(&it, i));
    bool says_all = (!known && count <= SMALL_SCOPE) || (!it.left && count == 2);
    for (size_t i = 0; i < count && says_all; i++)
        known += i != it.subject && !facts[i] && has_a_say(&it, i) &&
                 (facts[i] = state_words(context, i, &before[i]));

    const char *text = ((const struct compound *)constraint->data)->statement;
    for (size_t i = 0, told = 0; i < count; i++) {
        if (!facts[i])
            continue;
        const char *joint = told ? pm_comma(told, known, " and ") : after ? ", and " : ", but ";
        pm_extend(context, &text, "%s%s", joint, facts[i]);
        told++;
    }
    return text;
}
