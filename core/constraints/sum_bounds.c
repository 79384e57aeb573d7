/* `sum-bounds`: a value goes if the total is overshot with every other term at its smallest, or
 * missed with each at its largest. Textbooks say bounds consistency.
 *
 *     x + y + z = 20, all 1..9:   without x they make at most 18, so x is at least 2.
 *
 * One pass adds up the extremes, and a second gives each term the slack that the others leave. */
#include "core/constraints/linear_quick.h"

enum { MOST_SPELT_OUT = 9 };

/* A bound is written as sign * sum <= sign * total, so that one function serves both. */
enum side { AT_MOST = 1, AT_LEAST = -1 };

static int64_t coefficient(const pm_constraint *sum, size_t term)
{
    const struct linear *linear = sum->data;
    return linear->coefficients ? linear->coefficients[term] : 1;
}

/* The value of a term that keeps the sum furthest inside the bound. */
static int safest(const pm_constraint *sum, enum side side, const pm_domain *domains, size_t term)
{
    return side * coefficient(sum, term) > 0 ? domains[term].min : domains[term].max;
}

/* "1+2+9 = 12": what the terms but one make at the safest. `except` may be past the end. */
static const char *rest_text(pm_context *context, const pm_constraint *sum, enum side side,
                             const pm_domain *domains, size_t except, int64_t *rest)
{
    size_t others = sum->count - (except < sum->count);
    const char *text = "";
    pm_set seen = 0;
    bool repeats = false;
    *rest = 0;
    for (size_t i = 0; i < sum->count; i++) {
        if (i == except)
            continue;
        int64_t part = coefficient(sum, i) * safest(sum, side, domains, i);
        *rest += part;
        repeats |= (seen & pm_only(part)) != 0;
        seen |= pm_only(part);
        if (others > 1 && others <= MOST_SPELT_OUT)
            pm_extend(context, &text, *text ? "%+lld" : "%lld", (long long)part);
    }
    if (repeats && !((const struct linear *)sum->data)->coefficients) /* 7+1+1 looks like a foul */
        return pm_phrase(context, "%lld, going by each cell's %s candidate", (long long)*rest,
                         side == AT_MOST ? "smallest" : "largest");
    pm_extend(context, &text, "%s%lld", *text ? " = " : "", (long long)*rest);
    return text;
}

/* "is at least 4", or "is 4" once it is placed. */
static const char *safest_text(pm_context *context, const pm_constraint *sum, enum side side,
                               const pm_domain *domains, size_t term)
{
    int value = safest(sum, side, domains, term);
    if (pm_is_fixed(&domains[term]))
        return pm_phrase(context, "is %d", value);
    return pm_phrase(context, "is at %s %d", value == domains[term].min ? "least" : "most", value);
}

/* "A2<A1 needs A1 to be more than A2, which is at least 4". With `term` past the end, it fails. */
static void say_comparison(pm_context *context, const pm_constraint *sum, enum side side,
                           const pm_domain *domains, size_t term)
{
    const char *text = "";
    size_t subject = term == 1;
    const char *name = pm_variable_name(context, subject);
    const char *other = pm_variable_name(context, !subject);
    bool is_ceiling = side * coefficient(sum, subject) > 0;
    const char *bound = is_ceiling ? "at most" : "at least";
    long long gap = coefficient(sum, subject) * sum->number;
    if (gap == (is_ceiling ? -1 : 1))
        pm_extend(context, &text, "%s than %s, which ", is_ceiling ? "less" : "more", other);
    else if (gap == 0)
        pm_extend(context, &text, "%s %s, which ", bound, other);
    else
        pm_extend(context, &text, "%s %s %s %lld, and %s ", bound, other, gap < 0 ? "−" : "+",
                  gap < 0 ? -gap : gap, other);
    pm_extend(context, &text, "%s", safest_text(context, sum, side, domains, !subject));
    if (term == sum->count)
        pm_extend(context, &text, ", but %s %s", name,
                  safest_text(context, sum, side, domains, subject));
    pm_say(context, "%s needs %s to be %s", sum->name, name, text);
}

/* "A1 across is 20, and without B1 it makes at least 1+2+9 = 12, leaving at most 8". With `term`
 * past the end, it is the whole sum that is out of bounds. */
static void say_bound(pm_context *context, const pm_constraint *sum, enum side side,
                      const pm_domain *domains, size_t term)
{
    static const char *const demands[] = {[PM_EQUAL] = "must make",
                                          [PM_AT_MOST] = "must make at most",
                                          [PM_AT_LEAST] = "must make at least"};
    const struct linear *linear = sum->data;
    if (linear->coefficients && is_difference(*linear, sum->count)) {
        say_comparison(context, sum, side, domains, term);
        return;
    }
    const char *goal =
        pm_phrase(context, "%s %s %lld", sum->name,
                  linear->coefficients ? demands[linear->relation] : "is", (long long)sum->number);
    int64_t rest;
    const char *made = rest_text(context, sum, side, domains, term, &rest);
    const char *bound = side == AT_MOST ? "at least" : "at most";
    if (term == sum->count) {
        pm_say(context, "%s, but its candidates make %s %s", goal, bound, made);
        return;
    }
    const char *name = pm_variable_name(context, term);
    if (coefficient(sum, term) != 1)
        name = pm_phrase(context, "%lld × %s", (long long)coefficient(sum, term), name);
    if (sum->count == 1)
        pm_say(context, "%s from %s alone", goal, name);
    else
        pm_say(context, "%s, and without %s it makes %s %s, leaving %s %lld", goal, name, bound,
               made, side == AT_MOST ? "at most" : "at least", (long long)(sum->number - rest));
}

static bool apply_bound(pm_context *context, const pm_constraint *sum, enum side side,
                        pm_domain *domains, bool aloud)
{
    int64_t slack = side * sum->number;
    for (size_t i = 0; i < sum->count; i++)
        slack -= side * coefficient(sum, i) * safest(sum, side, domains, i);
    if (slack < 0) {
        if (aloud)
            say_bound(context, sum, side, domains, sum->count);
        return false;
    }
    for (size_t i = 0; i < sum->count; i++) {
        int64_t weight = coefficient(sum, i) < 0 ? -coefficient(sum, i) : coefficient(sum, i);
        if (!weight || weight * ((int64_t)domains[i].max - domains[i].min) <= slack)
            continue;
        int from = safest(sum, side, domains, i);
        pm_keep(&domains[i], from - slack / weight, from + slack / weight);
        if (aloud)
            say_bound(context, sum, side, domains, i);
    }
    return true;
}

bool narrow_by_bounds(pm_context *context, const pm_constraint *sum, pm_domain *domains, bool aloud)
{
    pm_relation relation = ((const struct linear *)sum->data)->relation;
    return (relation == PM_AT_LEAST || apply_bound(context, sum, AT_MOST, domains, aloud)) &&
           (relation == PM_AT_MOST || apply_bound(context, sum, AT_LEAST, domains, aloud));
}

/* A run may have no sum, or have had it left out. */
static bool filter(pm_context *context, const pm_constraint *sum, pm_domain *domains)
{
    return !sum->data || sum->left_out ||
           narrow_by_bounds(context, sum, domains, pm_explaining(context));
}

int64_t fixed_sum(const pm_constraint *sum, const pm_domain *domains)
{
    int64_t total = 0;
    for (size_t i = 0; i < sum->count && sum->data; i++)
        total += pm_is_fixed(&domains[i]) ? coefficient(sum, i) * domains[i].min : 0;
    return total;
}

const pm_technique sum_bounds = {
    .size = sizeof(pm_technique),
    .name = "sum-bounds",
    .summary = "A value goes if it overshoots the sum with all else at its smallest, or misses it "
               "with all else at its largest. Textbooks say bounds consistency.",
    .wide_filter = filter,
    .wake = PM_ON_BOUNDS,
    .level = PM_MEDIUM,
    .rank = 20,
};
