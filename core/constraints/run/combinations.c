/* Finding a run's live combinations: subset sum, by enumeration with bounds.
 *
 *     9 in three cells is 1+2+6, 1+3+5 or 2+3+4. If no cell can be 3, only the first is live.
 *
 * For the digits 1 to 9 there are at most twelve, in a table. Others are listed smallest value
 * first, leaving a branch once its least or greatest total misses the sum; that can take
 * exponential time, so it gives up after a fixed number of tries. */
#include "core/constraints/run/digits.h"
#include "core/constraints/run/run.h"
#include <string.h>

/* Enough for any run of up to 16 values. Wider ones are filtered once they have narrowed. */
enum { MOST_TRIES = 20000 };

struct listing {
    pm_context *context;
    const pm_constraint *run;
    const pm_set *domains;
    struct combinations found;
    size_t room;
    int tries;
};

static void consider(struct listing *listing, pm_set combination)
{
    for (size_t i = 0; i < listing->run->count; i++)
        if (!(listing->domains[i] & combination))
            return;
    listing->found.in_some |= combination;
    listing->found.in_all &= combination;
    struct combinations *found = &listing->found;
    if (found->count == listing->room) {
        pm_set *live = pm_scratch(listing->context,
                                  listing->room += listing->room + MOST_COMBINATIONS, sizeof *live);
        found->live = found->count ? memcpy(live, found->live, found->count * sizeof *live) : live;
    }
    found->live[found->count++] = combination;
}

static int64_t sum_of_smallest(pm_set values, int count)
{
    int64_t sum = 0;
    while (count--)
        sum += pm_pop(&values);
    return sum;
}

static int64_t sum_of_largest(pm_set values, int count)
{
    int64_t sum = 0;
    for (; count--; values ^= pm_only(pm_max(values)))
        sum += pm_max(values);
    return sum;
}

/* Considers each way to add `count` of the values on offer to `chosen`, to make `sum` more. */
static void extend(struct listing *listing, pm_set chosen, pm_set on_offer, int count, int64_t sum)
{
    if (count <= 1) {
        pm_set last = count ? on_offer & pm_only(sum) : 0;
        if (last || (count == 0 && sum == 0))
            consider(listing, chosen | last);
        return;
    }
    if (pm_count(on_offer) < count || sum_of_largest(on_offer, count) < sum)
        return;
    while (pm_count(on_offer) >= count && sum_of_smallest(on_offer, count) <= sum &&
           listing->tries++ < MOST_TRIES) {
        int value = pm_pop(&on_offer);
        extend(listing, chosen | pm_only(value), on_offer, count - 1, sum - value);
    }
}

/* Every live combination has the placed values, so only the rest need choosing. */
static void list_wide(struct listing *listing, pm_set values)
{
    const pm_constraint *run = listing->run;
    pm_set placed = run_progress(run, listing->domains).placed;
    extend(listing, placed, values & ~placed, (int)run->count - pm_count(placed),
           run->number - set_sum(placed));
}

/* With any sum allowed, each value is in a live combination if there are values enough, and can
 * be left out of one unless it is placed or there are none to spare. */
static struct combinations with_any_sum(const pm_constraint *run, const pm_set *domains)
{
    pm_set values = run_values(run, domains);
    size_t size = (size_t)pm_count(values);
    if (size < run->count)
        return (struct combinations){0};
    pm_set required = size == run->count ? values : run_progress(run, domains).placed;
    return (struct combinations){.in_some = values, .in_all = required};
}

struct combinations live_combinations(pm_context *context, const pm_constraint *run,
                                      const pm_set *domains)
{
    if (!run_has_sum(run))
        return with_any_sum(run, domains);
    struct listing listing = {context, run, domains, {.listed = true, .in_all = ~(pm_set)0}, 0, 0};
    pm_set values = run_values(run, domains);
    if (!fits_digits(values, run->count)) {
        list_wide(&listing, values);
    } else if ((uint64_t)run->number <= LARGEST_SUM) {
        for (const uint16_t *next = digit_tables->combinations[run->count][run->number]; *next;
             next++)
            if (!(*next & ~values))
                consider(&listing, *next);
    }
    return listing.tries > MOST_TRIES ? with_any_sum(run, domains) : listing.found;
}
