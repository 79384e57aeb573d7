/* What sum_bounds.c and sum_values.c deduce, with no words and for either width. */
#ifndef CORE_CONSTRAINTS_LINEAR_QUICK_H
#define CORE_CONSTRAINTS_LINEAR_QUICK_H

#include "core/constraints/either.h"
#include "core/constraints/linear.h"

static inline bool compares(int64_t sum, pm_relation relation, int64_t total)
{
    if (relation == PM_EQUAL || relation == PM_NOT_EQUAL)
        return (sum == total) == (relation == PM_EQUAL);
    return relation == PM_AT_MOST ? sum <= total : sum >= total;
}

static inline bool is_difference(struct linear linear, size_t count)
{
    const int64_t *coefficients = linear.coefficients;
    return count == 2 && coefficients[0] == -coefficients[1] &&
           (coefficients[0] == 1 || coefficients[0] == -1);
}

static inline bool is_offset(struct linear linear, size_t count)
{
    return linear.relation == PM_EQUAL && is_difference(linear, count);
}

/* Dividing is slow, and most coefficients are 1 or -1. */
static inline int64_t over(int64_t number, int64_t coefficient)
{
    return (uint64_t)(coefficient + 1) <= 2 ? number * coefficient : number / coefficient;
}

struct extremes {
    int64_t least, most;
    int64_t widest; /* the most by which one term can vary */
    size_t open;    /* a term that varies by that much */
};

static inline struct extremes extremes_of(struct linear linear, size_t count, struct either domains)
{
    struct extremes sum = {0};
    for (size_t i = 0; i < count; i++) {
        int64_t one = linear.coefficients[i] * min_at(domains, i);
        int64_t other = linear.coefficients[i] * max_at(domains, i);
        int64_t least = lesser(one, other), most = greater(one, other);
        sum.least += least;
        sum.most += most;
        sum.open = most - least > sum.widest ? i : sum.open;
        sum.widest = greater(sum.widest, most - least);
    }
    return sum;
}

/* With just one term open: the value of it that makes the total, if there is a whole one. */
static inline bool solve_for_open(struct linear linear, struct extremes sum, int64_t total,
                                  struct either domains, int64_t *value)
{
    int64_t coefficient = linear.coefficients[sum.open];
    int64_t steps = over(total - sum.least, coefficient);
    *value = (coefficient > 0 ? min_at(domains, sum.open) : max_at(domains, sum.open)) + steps;
    return steps * coefficient == total - sum.least;
}

static inline bool enforce_missing(pm_context *context, struct linear linear, size_t count,
                                   int64_t total, struct either domains)
{
    size_t open = count;
    for (size_t i = 0; i < count; i++) {
        if (!is_open_at(domains, i) || !linear.coefficients[i])
            total -= linear.coefficients[i] * min_at(domains, i);
        else if (open < count)
            return true;
        else
            open = i;
    }
    if (open == count)
        return total != 0;
    int64_t value = over(total, linear.coefficients[open]);
    return value * linear.coefficients[open] != total || remove_at(context, domains, open, value);
}

/* A domain's values plus `gap`, which must leave them within ±PM_LARGEST. */
static inline pm_domain shifted(pm_domain domain, int64_t gap)
{
    domain.min = (int)(domain.min + gap);
    domain.max = (int)(domain.max + gap);
    domain.base = domain.bits ? (int)(domain.base + gap) : 0;
    domain.gaps = NULL;
    return domain;
}

/* What the other variable allows to `subject`, which is `gap` above it. */
static inline pm_domain allowed_by_offset(const pm_domain *domains, size_t subject, int64_t gap)
{
    pm_domain other = domains[!subject];
    bool any = pm_keep(&other, domains[subject].min - gap, domains[subject].max - gap);
    return any ? shifted(other, gap) : other;
}

static inline bool enforce_offset(pm_context *context, int64_t gap, struct either all)
{
    if (!all.is_wide)
        return (all.words[0] &= window_at(all, 1, -gap)) && (all.words[1] = window_at(all, 0, gap));
    do { /* once, unless a bound jumps one of a domain's `gaps` */
        pm_domain first = allowed_by_offset(all.domains, 0, gap);
        if (!pm_intersect(context, &all.domains[0], &first))
            return false;
        pm_domain second = allowed_by_offset(all.domains, 1, -gap);
        if (!pm_intersect(context, &all.domains[1], &second))
            return false;
    } while (all.domains[0].min != all.domains[1].min + gap ||
             all.domains[0].max != all.domains[1].max + gap);
    return true;
}

static inline bool enforce_bounds(struct linear linear, size_t count, int64_t total,
                                  struct either domains)
{
    struct extremes sum = extremes_of(linear, count, domains);
    int64_t rise = linear.relation == PM_AT_LEAST ? sum.widest : total - sum.least;
    int64_t fall = linear.relation == PM_AT_MOST ? sum.widest : sum.most - total;
    if (rise < 0 || fall < 0)
        return false;
    int64_t slack = lesser(rise, fall);
    if (slack >= sum.widest)
        return true;
    for (size_t i = 0; i < count; i++) {
        int64_t coefficient = linear.coefficients[i], weight = greater(coefficient, -coefficient);
        int64_t min = min_at(domains, i), max = max_at(domains, i);
        if (weight * (max - min) > slack &&
            !keep_at(domains, i, max - over(coefficient > 0 ? fall : rise, weight),
                     min + over(coefficient > 0 ? rise : fall, weight)))
            return false;
    }
    return true;
}

static inline bool enforce(pm_context *context, struct linear linear, size_t count, int64_t total,
                           struct either domains)
{
    if (linear.relation == PM_NOT_EQUAL)
        return enforce_missing(context, linear, count, total, domains);
    if (is_offset(linear, count))
        return enforce_offset(context, linear.coefficients[0] * total, domains);
    return enforce_bounds(linear, count, total, domains);
}

#endif
