/* A run is some cells that must all differ, usually with a sum. A combination is a set of values
 * with the run's length and sum. It is live while every cell has a candidate in it, and each of
 * its values is a candidate of some cell. */
#ifndef CORE_CONSTRAINTS_RUN_RUN_H
#define CORE_CONSTRAINTS_RUN_RUN_H

#include "core/constraints/linear.h"

enum { LONGEST_RUN = 64 };

/* The `data` of a run that has a sum. */
struct run_sum {
    struct linear linear;
    pm_filter *permutation; /* the quickest version for its values */
};

const struct run_sum *run_sum_for(pm_set values, size_t count);
bool run_holds(const pm_constraint *run, const int *values);

extern const pm_technique unique_digit, sum_combination, required_digit, permutation, partner;

/* Whether this is a rule of pm_add_different, which means no more than its pairs do. */
bool is_all_different(const pm_rule *rule);

/* A set that is not empty, as a domain. */
static inline pm_domain view_of(const pm_set *set)
{
    return (pm_domain){.min = pm_min(*set), .max = pm_max(*set), .bits = set};
}

static inline bool run_has_sum(const pm_constraint *run)
{
    return run->data && !run->left_out;
}

static inline pm_set run_values(const pm_constraint *run, const pm_set *domains)
{
    pm_set values = 0;
    for (size_t i = 0; i < run->count; i++)
        values |= domains[i];
    return values;
}

static inline int set_sum(pm_set values)
{
    int sum = 0;
    for (; values; values &= values - 1)
        sum += pm_min(values);
    return sum;
}

/* The cells that have a candidate among `values`: bit i stands for cell i. */
static inline uint64_t run_places(const pm_constraint *run, const pm_set *domains, pm_set values)
{
    uint64_t places = 0;
    for (size_t i = 0; i < run->count; i++)
        places |= (uint64_t)((domains[i] & values) != 0) << i;
    return places;
}

/* How far a run has been filled in. */
struct progress {
    uint64_t open; /* cells */
    pm_set placed; /* values */
    int64_t placed_sum;
    bool repeats;
};

struct progress run_progress(const pm_constraint *run, const pm_set *domains);

struct combinations {
    pm_set *live; /* not listed for a run with no sum, or with too many to list */
    size_t count;
    bool listed;
    pm_set in_some; /* the values that are in a live combination; none if there is none */
    pm_set in_all;
};

struct combinations live_combinations(pm_context *context, const pm_constraint *run,
                                      const pm_set *domains);

/* "D0 down is 17 in two cells, which can only be 8+9", or why it can be nothing. Where they are
 * too many to spell out, it says of `values` that all of the combinations have them, or none. */
const char *combinations_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                              const struct combinations *combinations, pm_set values);

/* "A1 across is 20 and has 1 and 8, leaving 11 in two cells" */
const char *remainder_text(pm_context *context, const pm_constraint *run, const pm_set *domains);

/* "row 1 needs 4 and 5", after the combinations if that is not obvious. */
const char *requirement_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                             const struct combinations *combinations, pm_set values);

/* "1, 2 and 5" and "D1 or D2". `last` is " and " or " or ", and bit i of `cells` is cell i. */
const char *values_text(pm_context *context, pm_set values, const char *last);
const char *cells_text(pm_context *context, uint64_t cells, const char *last);

/* Add "1+2+9", and "1+8 or 2+7" with the values of `except` left out of each. */
void add_sum_text(pm_context *context, const char **text, pm_set values);
void add_sums_text(pm_context *context, const char **text, const pm_set *sums, size_t count,
                   pm_set except);

/* Keeps the values that some filling with different values uses. False if there is none. */
bool filter_by_matching(pm_set *domains, size_t count);

/* The `permutation` technique: for any run, the quickest way for this one, and in words. */
pm_filter permutation_plain, permutation_silent, permutation_explained;

/* For plain solving of a run with no sum: `unique-digit` and `required-digit` to their fixpoint. */
pm_filter filter_singles;

#endif
