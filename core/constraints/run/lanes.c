/* The filter of singles.c for a group of eight runs at once, each in a lane of a vector.
 *
 *                  run 0   run 1   run 2  ...       A variable has a place in each of its runs.
 *       cell 0       a       d       a              When one place loses a value so do the others,
 *       cell 1       b       e       d              and their groups are due to be filtered again.
 *
 * It ends where the runs' own filters would. But in a square a choice wakes nearly all of those,
 * and they would spend most of their time on the queue and on copying domains in and out. */
#include "core/constraints/run/lanes.h"

#include <string.h>

/* Comparing two of these gives all ones in each lane where it is true. */
typedef uint16_t lanes __attribute__((vector_size(LANES * sizeof(uint16_t))));

union cells {
    lanes of_group[MOST_RUNS / LANES][LANE_BITS];
    uint16_t at[MOST_RUNS * LANE_BITS];
};

void bundle_place(struct bundle *bundle, size_t cell, size_t variable)
{
    struct member *member = &bundle->members[variable];
    size_t group = bundle->runs / LANES;
    size_t lane = bundle->runs % LANES;
    bundle->variable_in[bundle->runs][cell] = (uint16_t)variable;
    member->groups |= 1U << group;
    for (size_t i = member->count++; i < MOST_PLACES; i++)
        member->places[i] = (uint16_t)((group * LANE_BITS + cell) * LANES + lane);
}

static inline void spread(union cells *cells, struct member member, pm_set domain)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < MOST_PLACES; i++)
        cells->at[member.places[i]] = (uint16_t)domain;
}

static inline bool any(lanes bits)
{
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return halves[0] | halves[1];
}

static inline lanes if_fixed(lanes domain)
{
    return (lanes)((domain & (domain - 1)) == 0);
}

/* Bit i of a lane of `changed` says that its cell i did. False if a value has no place, or two. */
static inline bool filter_group(lanes *cells, int length, uint16_t values, lanes *changed)
{
    lanes once = {0}, twice = {0}, placed = {0}, added = {0};
    for (int i = 0; i < length; i++) {
        twice |= once & cells[i];
        once |= cells[i];
        placed |= cells[i] & if_fixed(cells[i]);
        added += cells[i] & if_fixed(cells[i]); /* the same, unless a repeat carries */
    }
    if (any(((once ^ values) & (lanes)(once != 0)) | (placed ^ added)))
        return false;
    if (!any(placed ^ (once & ~twice))) /* just the placed values have one place each */
        return true;
    for (int i = length; i--;) {
        lanes left = cells[i] & (~placed | if_fixed(cells[i]));
        lanes forced = left & ~twice;
        left = (forced & -forced) | (left & (lanes)(forced == 0));
        *changed += *changed - (lanes)(left != cells[i]);
        cells[i] = left;
    }
    return true;
}

/* Search learns from the changes that led to a failure. Returning false would drop them. */
static bool fail_at_the_end(const pm_constraint *constraint, pm_set *domains)
{
    domains[constraint->count - 1] = 0;
    return true;
}

bool filter_lanes(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    const struct bundle *bundle = constraint->data;
    int length = pm_count(bundle->values);
    int lowest = pm_min(bundle->values);
    int last_group = (int)(bundle->runs - 1) / LANES;
    union cells cells;
    memset(cells.of_group[last_group], 0, sizeof *cells.of_group); /* for its spare lanes */
    for (size_t i = 0; i < constraint->count; i++)
        spread(&cells, bundle->members[i], domains[i] >> lowest);

    int group = 0;
    for (pm_set due = pm_range(0, last_group); due; group++) {
        group = due >> group ? group + pm_min(due >> group) : pm_min(due);
        due &= ~pm_only(group);
        lanes *own = cells.of_group[group];
        lanes changed = {0};
        if (!filter_group(own, length, (uint16_t)(bundle->values >> lowest), &changed))
            return fail_at_the_end(constraint, domains);
        for (unsigned first = 0; first < LANES; first += 4) {
            pm_set rest = changed[first] | (pm_set)changed[first + 1] << 16 |
                          (pm_set)changed[first + 2] << 32 | (pm_set)changed[first + 3] << 48;
            for (; rest; rest &= rest - 1) {
                unsigned lane = first + (unsigned)pm_min(rest) / LANE_BITS;
                unsigned cell = (unsigned)pm_min(rest) % LANE_BITS;
                size_t variable = bundle->variable_in[group * LANES + lane][cell];
                pm_set left = domains[variable] >> lowest & own[cell][lane];
                if (!left)
                    return fail_at_the_end(constraint, domains);
                domains[variable] = left << lowest;
                due |= bundle->members[variable].groups;
                spread(&cells, bundle->members[variable], left);
            }
        }
    }
    return true;
}
