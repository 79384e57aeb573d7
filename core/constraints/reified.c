/* A reified comparison: a variable that is 1 when a sum compares with a total, and otherwise 0.
 *
 * While that truth is open, the filter only watches for the comparison to be settled. Once it is
 * known, the comparison or its opposite is filtered as any linear constraint is.
 *
 *     b <-> x <= 3:    x in 5..9 makes b 0.    b = 1 makes x at most 3.
 *
 * Either way it costs a pass or two over the terms. */
#include "core/constraints/linear_quick.h"

struct reified {
    struct linear linear;
    uint32_t terms; /* they come first in the scope */
    uint32_t truth; /* last, unless it is one of them */
};

enum verdict { FALSE, TRUE, UNSETTLED };

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct reified *reified = constraint->data;
    int64_t sum = 0;
    for (size_t i = 0; i < reified->terms; i++)
        sum += reified->linear.coefficients[i] * values[i];
    return values[reified->truth] == compares(sum, reified->linear.relation, constraint->number);
}

/* Whether two variables can be `gap` apart, given that their bounds can. */
static bool can_meet(pm_context *context, struct either all, int64_t gap)
{
    if (!all.is_wide)
        return all.words[0] & window_at(all, 1, -gap);
    pm_domain allowed = allowed_by_offset(all.domains, 0, gap);
    return find_common(context, &all.domains[0], &allowed, NULL);
}

static enum verdict judge(pm_context *context, const struct reified *reified, int64_t total,
                          struct either domains)
{
    struct linear linear = reified->linear;
    struct extremes sum = extremes_of(linear, reified->terms, domains);
    if (linear.relation == PM_AT_MOST)
        return sum.most <= total ? TRUE : sum.least > total ? FALSE : UNSETTLED;
    if (linear.relation == PM_AT_LEAST)
        return sum.least >= total ? TRUE : sum.most < total ? FALSE : UNSETTLED;
    if (!sum.widest || total < sum.least || total > sum.most)
        return compares(sum.least, linear.relation, total) ? TRUE : FALSE;
    int64_t value;
    bool can_equal = true;
    if (sum.widest == sum.most - sum.least)
        can_equal =
            solve_for_open(linear, sum, total, domains, &value) && has_at(domains, sum.open, value);
    else if (is_difference(linear, reified->terms))
        can_equal = can_meet(context, domains, linear.coefficients[0] * total);
    return can_equal ? UNSETTLED : linear.relation == PM_EQUAL ? FALSE : TRUE;
}

/* The comparison that must hold, once the truth is known. */
static struct linear demanded(const struct reified *reified, bool truth, int64_t *total)
{
    static const pm_relation opposites[] = {[PM_EQUAL] = PM_NOT_EQUAL,
                                            [PM_NOT_EQUAL] = PM_EQUAL,
                                            [PM_AT_MOST] = PM_AT_LEAST,
                                            [PM_AT_LEAST] = PM_AT_MOST};
    struct linear linear = reified->linear;
    if (truth)
        return linear;
    *total += (linear.relation == PM_AT_MOST) - (linear.relation == PM_AT_LEAST);
    linear.relation = opposites[linear.relation];
    return linear;
}

static bool follow(pm_context *context, const pm_constraint *constraint, struct either domains)
{
    const struct reified *reified = constraint->data;
    int64_t total = constraint->number;
    if (is_open_at(domains, reified->truth)) {
        enum verdict verdict = judge(context, reified, total, domains);
        return verdict == UNSETTLED || keep_at(domains, reified->truth, verdict, verdict);
    }
    struct linear linear = demanded(reified, min_at(domains, reified->truth), &total);
    return enforce(context, linear, reified->terms, total, domains);
}
BOTH_WIDTHS(follow)

static void say_verdict(pm_context *context, const pm_constraint *constraint,
                        const pm_domain *domains, enum verdict verdict)
{
    const struct reified *reified = constraint->data;
    const char *text = "";
    for (size_t i = 0; i < reified->terms; i++)
        pm_extend(context, &text, "%s%s", pm_comma(i, reified->terms, " and "),
                  state_words(context, i, &domains[i]));
    pm_say(context, "%s, which makes the comparison in %s %s", text, constraint->name,
           verdict == TRUE ? "true" : "false");
}

static bool explain(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct reified *reified = constraint->data;
    pm_domain *truth = &domains[reified->truth];
    if (!pm_explaining(context))
        return follow_wide(context, constraint, domains);
    if (!pm_is_fixed(truth)) {
        follow_wide(context, constraint, domains);
        if (truth->narrowed)
            say_verdict(context, constraint, domains, truth->min ? TRUE : FALSE);
        return true;
    }
    pm_constraint sum = *constraint;
    struct linear linear = demanded(reified, truth->min, &sum.number);
    sum.count = reified->terms;
    sum.data = &linear;
    sum.name =
        pm_phrase(context, "As %s, %s", state_words(context, reified->truth, truth), sum.name);
    if (linear.relation == PM_NOT_EQUAL)
        return narrow_by_missing(context, &sum, domains);
    return is_offset(linear, sum.count) ? narrow_by_offset(context, &sum, domains)
                                        : narrow_by_bounds(context, &sum, domains, true);
}

static const pm_technique comparison = {
    .size = sizeof(pm_technique),
    .name = "comparison",
    .summary = "A comparison that the candidates settle gives its truth a value, and a known truth "
               "makes it hold or fail. Textbooks say reification.",
    .wide_filter = explain,
    .level = PM_MEDIUM,
    .rank = 20,
};

static const pm_technique quick_equation = {.size = sizeof(pm_technique), QUICKLY(follow)};
static const pm_technique quick_single = {
    .size = sizeof(pm_technique), QUICKLY(follow), .idempotent = true};
static const pm_technique quick_inequality = {
    .size = sizeof(pm_technique), QUICKLY(follow), .wake = PM_ON_BOUNDS, .idempotent = true};

#define REIFIED_RULE(quickly)                                                                      \
    {                                                                                              \
        .size = sizeof(pm_rule), .name = "reified", .holds = holds, .quick = &(quickly),           \
        .techniques = (const pm_technique *const[]){&comparison, NULL},                            \
    }

static const pm_rule equation_rule = REIFIED_RULE(quick_equation);
static const pm_rule single_rule = REIFIED_RULE(quick_single);
static const pm_rule inequality_rule = REIFIED_RULE(quick_inequality);

pm_constraint *pm_add_reified(pm_puzzle *puzzle, int truth, const int *variables, size_t count,
                              const int64_t *coefficients, pm_relation relation, int64_t total)
{
    pm_domain declared = pm_declared(puzzle, truth);
    if (declared.min < 0 || declared.max > 1 || !count)
        pm_misuse(puzzle, "a reified comparison needs some terms, and a truth within 0 to 1");
    struct scope scope = scope_of(puzzle, variables, count, &truth, 1);
    bool is_a_term = false;
    for (size_t i = 0; i < count; i++)
        is_a_term |= variables[i] == truth;
    struct reified *reified = pm_alloc(puzzle, 1, sizeof *reified);
    *reified = (struct reified){linear_over(puzzle, &scope, count, coefficients, relation, total),
                                (uint32_t)scope.count - !is_a_term, scope.at[count]};
    const pm_rule *rule = &equation_rule;
    if (!is_a_term && (relation == PM_AT_MOST || relation == PM_AT_LEAST))
        rule = &inequality_rule;
    else if (!is_a_term && (reified->terms == 1 || is_difference(reified->linear, reified->terms)))
        rule = &single_rule;
    return pm_add_constraint(puzzle, rule, scope.variables, scope.count, total, reified);
}
