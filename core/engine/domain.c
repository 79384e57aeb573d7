/* A domain is two bounds, and a bitset for the holes between them.
 *
 *     {3, 4, 7}:   min = 3, max = 7, bits = ..?? 1 0 0 1 1 ???
 *
 * Bits outside the bounds mean nothing, so moving a bound writes none of them. Making a hole copies
 * them, so that whoever holds the old domain still has it. Each operation goes 64 values at a time.
 *
 * One that is too wide for bits gets no new holes, but shares the list of gaps that its variable
 * was declared with, and its bounds jump those: {1, 5000} is 1 to 5000 without 2 to 4999. */
#include "core/engine/domain.h"

#include <limits.h>
#include <string.h>

/* How many gaps lie wholly below a value. */
static size_t gaps_below(const struct pm_gaps *gaps, int64_t value)
{
    size_t low = 0;
    for (size_t high = gaps->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (gaps->items[middle].high < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The gap that a value is in, or else the next. */
static struct range gap_from(const pm_domain *domain, int64_t value)
{
    size_t at = domain->gaps ? gaps_below(domain->gaps, value) : 0;
    return domain->gaps && at < domain->gaps->count ? domain->gaps->items[at]
                                                    : (struct range){INT_MAX, INT_MAX};
}

void domain_add_gap(struct arena *arena, pm_domain *domain, struct range gap)
{
    struct pm_gaps *gaps =
        domain->gaps ? (struct pm_gaps *)domain->gaps : NEW(arena, struct pm_gaps, 1);
    size_t first = gaps_below(gaps, gap.low - 1), end = first, count = gaps->count;
    for (; end < count && gaps->items[end].low <= gap.high + 1; end++) {
        gap.low = gaps->items[end].low < gap.low ? gaps->items[end].low : gap.low;
        gap.high = gaps->items[end].high > gap.high ? gaps->items[end].high : gap.high;
    }
    *PUSH(arena, *gaps) = gap;
    memmove(gaps->items + first + 1, gaps->items + end, (count - end) * sizeof gap);
    gaps->items[first] = gap;
    gaps->count -= end - first;
    domain->gaps = gaps;
}

pm_set pm_window(const pm_domain *domain, int64_t from)
{
    pm_set inside = pm_range(domain->min - from, domain->max - from);
    for (int64_t next = from; domain->gaps && inside && next < from + 64;) {
        struct range gap = gap_from(domain, next);
        inside &= ~pm_range(gap.low - from, gap.high - from);
        next = (int64_t)gap.high + 1;
    }
    if (!domain->bits || !inside)
        return inside;
    int64_t word = (from - domain->base) >> 6;
    int shift = (int)((from - domain->base) & 63);
    pm_set low = word >= ((int64_t)domain->min - domain->base) >> 6 ? domain->bits[word] : 0;
    bool straddles = shift && word < ((int64_t)domain->max - domain->base) >> 6;
    return (low >> shift | (straddles ? domain->bits[word + 1] << (64 - shift) : 0)) & inside;
}

static int64_t count_by_runs(const pm_domain *domain, const pm_domain *except)
{
    int64_t count = 0;
    for (struct range run = BEFORE_FIRST_RUN; domain_next_run(domain, except, &run);)
        count += (int64_t)run.high - run.low + 1;
    return count;
}

int64_t pm_size(const pm_domain *domain)
{
    if (!domain->bits && !domain->gaps)
        return domain_is_empty(domain) ? 0 : (int64_t)domain->max - domain->min + 1;
    if (!domain->bits)
        return count_by_runs(domain, NULL);
    int64_t size = 0;
    for (int64_t from = domain->min; from <= domain->max; from += 64)
        size += pm_count(pm_window(domain, from));
    return size;
}

int pm_next(const pm_domain *domain, int64_t value)
{
    int64_t from = value < domain->min ? domain->min : value + 1;
    if (domain->gaps && gap_from(domain, from).low <= from)
        from = (int64_t)gap_from(domain, from).high + 1;
    for (; from <= domain->max; from += 64) {
        pm_set window = pm_window(domain, from);
        if (window)
            return (int)from + pm_min(window);
    }
    return domain->max + 1;
}

/* Moves the bounds inward until both are values of the domain. */
static bool tighten(pm_domain *domain)
{
    domain->narrowed = true;
    if (!domain->bits && !domain->gaps)
        return !domain_is_empty(domain);
    if (!pm_contains(domain, domain->min))
        domain->min = pm_next(domain, domain->min);
    if (domain->gaps && gap_from(domain, domain->max).low <= domain->max)
        domain->max = gap_from(domain, domain->max).low - 1;
    while (!domain_is_empty(domain) && !pm_contains(domain, domain->max)) {
        pm_set window = pm_window(domain, (int64_t)domain->max - 63);
        domain->max -= window ? 63 - pm_max(window) : 64;
    }
    return !domain_is_empty(domain);
}

bool pm_keep(pm_domain *domain, int64_t low, int64_t high)
{
    if (low <= domain->min && high >= domain->max)
        return !domain_is_empty(domain);
    if (low > domain->max || high < domain->min || low > high) {
        *domain = (pm_domain){.min = 1, .narrowed = true};
        return false;
    }
    domain->min = low > domain->min ? (int)low : domain->min;
    domain->max = high < domain->max ? (int)high : domain->max;
    return tighten(domain);
}

int64_t domain_excess(const pm_domain *domain, const pm_domain *other)
{
    if (other->gaps)
        return count_by_runs(domain, other);
    pm_domain overlap = *domain;
    if (!pm_keep(&overlap, other->min, other->max) || !other->bits)
        return pm_size(domain) - pm_size(&overlap);
    int64_t excess = pm_size(domain);
    for (int64_t from = overlap.min; from <= overlap.max; from += 64)
        excess -= pm_count(pm_window(&overlap, from) & pm_window(other, from));
    return excess;
}

static int end_of_run(const pm_domain *domain, int value)
{
    while (domain->bits && pm_contains(domain, value + 1))
        value++;
    int gap = gap_from(domain, value).low;
    return domain->bits ? value : gap <= domain->max ? gap - 1 : domain->max;
}

int domain_nth(const pm_domain *domain, int64_t skip)
{
    int value = domain->min;
    for (; domain->bits && skip; skip--)
        value = pm_next(domain, value);
    for (int end; skip && value + skip > (end = end_of_run(domain, value));) {
        skip -= (int64_t)end - value + 1;
        value = pm_next(domain, end);
    }
    return (int)(value + skip);
}

bool domain_next_run(const pm_domain *domain, const pm_domain *except, struct range *run)
{
    int low = pm_next(domain, run->high);
    while (low <= domain->max && except && pm_contains(except, low))
        low = pm_next(domain, end_of_run(except, low));
    if (low > domain->max)
        return false;
    *run = (struct range){low, end_of_run(domain, low)};
    if (except && low < except->max && pm_next(except, low) <= run->high)
        run->high = pm_next(except, low) - 1;
    return true;
}

/* Gives a domain that is not empty its own copy of its bits, which begins at its minimum. */
static pm_set *own_bits(struct arena *arena, pm_domain *domain)
{
    size_t words = (size_t)(domain->max - domain->min) / 64 + 1;
    pm_set *bits = arena_raw(arena, words * sizeof *bits);
    for (size_t word = 0; word < words; word++)
        bits[word] = pm_window(domain, domain->min + 64 * (int64_t)word);
    domain->base = domain->min;
    domain->bits = bits;
    domain->gaps = NULL;
    return bits;
}

pm_domain domain_with_bits(struct arena *arena, pm_domain domain)
{
    if (!domain_is_empty(&domain) && (int64_t)domain.max - domain.min < PM_WIDEST_WITH_HOLES)
        own_bits(arena, &domain);
    return domain;
}

pm_domain domain_copy(struct arena *arena, pm_domain domain)
{
    return domain.bits ? domain_with_bits(arena, domain) : domain;
}

pm_domain domain_meet(struct arena *arena, pm_domain domain, const pm_domain *other)
{
    if (!pm_keep(&domain, other->min, other->max) || (!other->bits && !other->gaps))
        return domain;
    if (!domain.bits) { /* each moves the other's bounds in turn, until they agree */
        pm_domain common = *other;
        do {
            pm_keep(&common, domain.min, domain.max);
            tighten(&common);
        } while (pm_keep(&domain, common.min, common.max) &&
                 (domain.min != common.min || domain.max != common.max));
        return domain;
    }
    pm_set *bits = NULL;
    for (int64_t from = domain.min, word = 0; from <= domain.max; from += 64, word++) {
        pm_set lost = pm_window(&domain, from) & ~pm_window(other, from);
        if (lost && !bits)
            bits = own_bits(arena, &domain);
        if (lost)
            bits[word] &= ~lost;
    }
    if (bits)
        tighten(&domain);
    return domain;
}

pm_domain domain_join(struct arena *arena, pm_domain one, const pm_domain *other)
{
    if (domain_is_empty(&one) || domain_is_empty(other))
        return domain_is_empty(other) ? one : *other;
    pm_domain both = domain_of_range(one.min < other->min ? one.min : other->min,
                                     one.max > other->max ? one.max : other->max);
    both.gaps = one.gaps ? one.gaps : other->gaps;
    pm_set *bits = one.bits || other->bits ? own_bits(arena, &both) : NULL;
    for (int64_t from = both.min; bits && from <= both.max; from += 64)
        *bits++ = pm_window(&one, from) | pm_window(other, from);
    return both;
}

pm_domain domain_without(struct arena *arena, pm_domain domain, int64_t low, int64_t high)
{
    if (low > high || low > domain.max || high < domain.min)
        return domain;
    if (low <= domain.min) {
        pm_keep(&domain, (high < domain.max ? high : domain.max) + 1, domain.max);
    } else if (high >= domain.max) {
        pm_keep(&domain, domain.min, low - 1);
    } else if (domain.bits && pm_next(&domain, low - 1) <= high) {
        pm_set *bits = own_bits(arena, &domain);
        for (int64_t word = (low - domain.min) / 64; word <= (high - domain.min) / 64; word++)
            bits[word] &= ~pm_range(low - domain.min - 64 * word, high - domain.min - 64 * word);
        domain.narrowed = true;
    }
    return domain;
}
