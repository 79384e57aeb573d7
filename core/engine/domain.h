/* Domains as values, and the set algebra on them. plugin.h has the calls that filters use. */
#ifndef CORE_ENGINE_DOMAIN_H
#define CORE_ENGINE_DOMAIN_H

#include "core/base/arena.h"

#include <pencilmark/plugin.h>

struct range {
    int low, high;
};

/* What a variable with no bits never had: ascending, with a value between each and the next. */
struct pm_gaps {
    struct range *items;
    size_t count, capacity;
};

static inline pm_domain domain_of_range(int low, int high)
{
    return (pm_domain){.min = low, .max = high};
}

/* A view of one word, in which bit v is the value v. */
static inline pm_domain domain_of_word(const pm_set *word)
{
    return *word ? (pm_domain){.min = pm_min(*word), .max = pm_max(*word), .bits = word}
                 : domain_of_range(1, 0);
}

static inline bool domain_is_empty(const pm_domain *domain)
{
    return domain->min > domain->max;
}

/* How many values of `domain` are not in `other`. */
int64_t domain_excess(const pm_domain *domain, const pm_domain *other);

static inline bool domain_equals(const pm_domain *one, const pm_domain *other)
{
    return !domain_excess(one, other) && !domain_excess(other, one);
}

/* The value with `skip` smaller ones before it. */
int domain_nth(const pm_domain *domain, int64_t skip);

/* Moves `run` on to the next unbroken run of values that are in `domain` but not in `except`, which
 * may be NULL. Start from BEFORE_FIRST_RUN. False after the last. */
#define BEFORE_FIRST_RUN ((struct range){0, -PM_LARGEST - 1})
bool domain_next_run(const pm_domain *domain, const pm_domain *except, struct range *run);

/* New domains, with any new bits in the arena. Where there are no bits to hold a hole, it is filled
 * in. Only a copy is sure to outlive what it was made from. */
pm_domain domain_copy(struct arena *arena, pm_domain domain);
pm_domain domain_meet(struct arena *arena, pm_domain domain, const pm_domain *other);
pm_domain domain_join(struct arena *arena, pm_domain one, const pm_domain *other);
pm_domain domain_without(struct arena *arena, pm_domain domain, int64_t low, int64_t high);
pm_domain domain_with_bits(struct arena *arena, pm_domain domain); /* if it is narrow enough */

/* Takes values from between the bounds of a declared domain with no bits, and from its copies. */
void domain_add_gap(struct arena *arena, pm_domain *domain, struct range gap);

#endif
