/* `sum-bounds`: a value goes if the total is overshot with every other term at its smallest, or
 * missed with each at its largest. */
#include "core/base/bitset.h"
#include "core/propagators/run.h"
#include "core/propagators/stock.h"

enum { MOST_SPELT_OUT = 9 };

/* A bound is written as sign * sum <= sign * total, so that one function serves both. */
enum side { AT_MOST = 1, AT_LEAST = -1 };

static int64_t coefficient(const pm_constraint *sum, size_t term)
{
    const struct linear *linear = sum->data;
    return linear ? linear->coefficients[term] : 1;
}

/* The value of a term that keeps the sum furthest inside the bound. */
static int safest(const pm_constraint *sum, enum side side, const pm_set *domains, size_t term)
{
    return side * coefficient(sum, term) > 0 ? pm_min(domains[term]) : pm_max(domains[term]);
}

/* "A1 across is 20, and the other cells make at least 1+2+9 = 12". `term` may be past the end. */
static void say_bound(pm_context *context, const pm_constraint *sum, enum side side,
                      const pm_set *domains, size_t term)
{
    const struct linear *linear = sum->data;
    bool is_whole = term == sum->count;
    size_t others = sum->count - !is_whole;
    struct text text = {.arena = &context->scratch};
    int64_t rest = 0;
    for (size_t i = 0; i < sum->count; i++) {
        if (i == term)
            continue;
        int64_t part = coefficient(sum, i) * safest(sum, side, domains, i);
        rest += part;
        if (others > 1 && others <= MOST_SPELT_OUT)
            text_add_format(&text, text.length ? "%+lld" : "%lld", (long long)part);
    }
    text_add_format(&text, "%s%lld", text.length ? " = " : "", (long long)rest);
    const char *relation = "";
    if (linear && linear->relation != PM_EQUAL)
        relation = linear->relation == PM_AT_MOST ? "at most " : "at least ";
    const char *subject = "it makes";
    if (linear && !is_whole)
        subject = arena_format(&context->scratch, "without %lld × %s it makes",
                               (long long)coefficient(sum, term), pm_variable_name(context, term));
    else if (!is_whole)
        subject = arena_format(&context->scratch, "without %s it makes",
                               pm_variable_name(context, term));
    pm_say(context, "%s must make %s%lld, and %s %s %s", sum->name, relation,
           (long long)sum->number, subject, side == AT_MOST ? "at least" : "at most",
           text_string(&text));
}

static bool apply_bound(pm_context *context, const pm_constraint *sum, enum side side,
                        pm_set *domains)
{
    int64_t slack = side * sum->number;
    for (size_t i = 0; i < sum->count; i++)
        slack -= side * coefficient(sum, i) * safest(sum, side, domains, i);
    if (slack < 0) {
        if (pm_explaining(context))
            say_bound(context, sum, side, domains, sum->count);
        return false;
    }
    for (size_t i = 0; i < sum->count; i++) {
        int64_t weight = coefficient(sum, i) < 0 ? -coefficient(sum, i) : coefficient(sum, i);
        if (weight * (pm_max(domains[i]) - pm_min(domains[i])) <= slack)
            continue;
        int from = safest(sum, side, domains, i);
        domains[i] &= set_range(from - slack / weight, from + slack / weight);
        if (pm_explaining(context))
            say_bound(context, sum, side, domains, i);
    }
    return true;
}

static bool filter(pm_context *context, const pm_constraint *sum, pm_set *domains)
{
    const struct linear *linear = sum->data;
    if (!linear && !run_has_sum(sum))
        return true;
    pm_relation relation = linear ? linear->relation : PM_EQUAL;
    return (relation == PM_AT_LEAST || apply_bound(context, sum, AT_MOST, domains)) &&
           (relation == PM_AT_MOST || apply_bound(context, sum, AT_LEAST, domains));
}

const pm_technique sum_bounds = {
    .size = sizeof(pm_technique),
    .name = "sum-bounds",
    .summary = "A value goes if it overshoots the sum with all else at its smallest, or misses it "
               "with all else at its largest. Textbooks say bounds consistency.",
    .filter = filter,
    .level = PM_MEDIUM,
    .rank = 20,
};
