/* Two techniques for sums that go by single values, and not by bounds.
 *
 * `not-equal` waits until one term is open, and removes the value that would make the total. It is
 * forward checking. `offset` makes x = y + c domain consistent, by sliding one domain over the
 * other.
 *
 *     x + y != 7, y = 3:   x loses 4.          x = y + 2, y in {1, 5}:   x keeps 3 and 7.
 *
 * The first costs a pass over the terms, and the second one over the words of two domains. */
#include "core/constraints/linear_quick.h"

static void say_missing(pm_context *context, const pm_constraint *sum, const pm_domain *domains)
{
    const struct linear *linear = sum->data;
    size_t fixed = 0;
    for (size_t i = 0; i < sum->count; i++)
        fixed += pm_is_fixed(&domains[i]) && !domains[i].narrowed;
    const char *text = "";
    for (size_t i = 0, told = 0; i < sum->count; i++)
        if (pm_is_fixed(&domains[i]) && !domains[i].narrowed)
            pm_extend(context, &text, "%s%s", pm_comma(told++, fixed, " and "),
                      state_words(context, i, &domains[i]));
    text = fixed ? pm_phrase(context, ", and %s", text) : text;
    if (is_difference(*linear, sum->count) && !sum->number)
        pm_say(context, "%s needs %s and %s to differ%s", sum->name, pm_variable_name(context, 0),
               pm_variable_name(context, 1), text);
    else
        pm_say(context, "%s must not make %lld%s", sum->name, (long long)sum->number, text);
}

bool narrow_by_missing(pm_context *context, const pm_constraint *sum, pm_domain *domains)
{
    bool possible = enforce_missing(context, *(const struct linear *)sum->data, sum->count,
                                    sum->number, (struct either){true, .domains = domains});
    bool tells = !possible;
    for (size_t i = 0; i < sum->count; i++)
        tells |= domains[i].narrowed;
    if (tells && pm_explaining(context))
        say_missing(context, sum, domains);
    return possible;
}

bool narrow_by_offset(pm_context *context, const pm_constraint *sum, pm_domain *domains)
{
    const struct linear *linear = sum->data;
    if (!pm_explaining(context))
        return enforce_offset(context, linear->coefficients[0] * sum->number,
                              (struct either){true, .domains = domains});
    for (size_t subject = 0; subject < 2; subject++) {
        long long gap = linear->coefficients[subject] * sum->number;
        pm_domain allowed = allowed_by_offset(domains, subject, gap);
        pm_intersect(context, &domains[subject], &allowed);
        if (domains[subject].narrowed)
            pm_say(context, "%s needs %s to be %s%s, and %s", sum->name,
                   pm_variable_name(context, subject), pm_variable_name(context, !subject),
                   gap ? pm_phrase(context, " %s %lld", gap < 0 ? "−" : "+", gap < 0 ? -gap : gap)
                       : "",
                   state_words(context, !subject, &domains[!subject]));
    }
    return true;
}

const pm_technique not_equal = {
    .size = sizeof(pm_technique),
    .name = "not-equal",
    .summary = "When all but one term of a sum is known, the last loses the value that would make "
               "a forbidden total. Textbooks say forward checking.",
    .wide_filter = narrow_by_missing,
    .wake = PM_ON_BOUNDS,
    .level = PM_EASY,
    .rank = 10,
};

const pm_technique offset = {
    .size = sizeof(pm_technique),
    .name = "offset",
    .summary = "Two variables are a fixed distance apart, so a value goes if the other lacks its "
               "partner.",
    .wide_filter = narrow_by_offset,
    .level = PM_MEDIUM,
    .rank = 30,
};
