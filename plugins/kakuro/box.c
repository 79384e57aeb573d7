/* `box`: in any set of clued runs, the across clues less the down clues equal the signed sum of the
 * cells that lie in just one run of the set. Where at most two of those are open, that narrows
 * them. The sets need no listing: flow.h finds them all at once. */
#include "flow.h"

/* What `other` can be, given `cell`, when the two are a cut. */
static pm_set partners(const struct flow *flow, const pm_set *domains, int cell, int other)
{
    struct term from = flow->terms[cell];
    struct term to = flow->terms[other];
    int sign = from.label == to.label ? 1 : -1;
    pm_set found = 0;
    for (pm_set rest = domains[cell]; rest; rest &= rest - 1)
        found |= pm_only(to.constant + sign * (pm_min(rest) - from.constant));
    return found;
}

static bool narrow_bridge(pm_context *context, const struct flow *flow, pm_set *domains, int cell)
{
    bool possible = (domains[cell] &= pm_only(flow->terms[cell].constant)) != 0;
    if (pm_explaining(context))
        say_box(context, flow, domains, cell, -1);
    return possible;
}

static bool narrow_pair(pm_context *context, const struct flow *flow, pm_set *domains, int cell,
                        int other)
{
    pm_set kept = domains[cell] & partners(flow, domains, other, cell);
    pm_set other_kept = domains[other] & partners(flow, domains, cell, other);
    if (kept == domains[cell] && other_kept == domains[other])
        return true;
    domains[cell] = kept;
    domains[other] = other_kept;
    if (pm_explaining(context))
        say_box(context, flow, domains, cell, other);
    return kept != 0;
}

/* Cells with equal or opposite labels form a ring, in which any two are a cut. For each cell, this
 * finds the one before it in its ring, or else the last. Neighbours have the fewest runs between.
 */
static int *link_rings(pm_context *context, const struct flow *flow)
{
    size_t size = (size_t)2 << pm_max(2 * flow->open_count + 1);
    int *latest = pm_scratch(context, size, sizeof *latest); /* a hash table of cell + 1 */
    int *first = pm_scratch(context, size, sizeof *first);
    int *before = pm_scratch(context, flow->region->cell_count, sizeof *before);
    for (size_t i = 0; i < flow->open_count; i++) {
        int cell = flow->open[i];
        uint64_t label = flow->terms[cell].label;
        size_t at = (label < -label ? label : -label) & (size - 1);
        while (latest[at] && flow->terms[first[at]].label != label &&
               flow->terms[first[at]].label != -label)
            at = (at + 1) & (size - 1);
        if (!latest[at])
            first[at] = cell;
        before[cell] = latest[at] - 1;
        before[first[at]] = cell;
        latest[at] = cell + 1;
    }
    return before;
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    struct flow flow = find_flow(context, constraint->data, domains);
    if (flow.unbalanced) {
        if (pm_explaining(context))
            say_box(context, &flow, domains, -1, -1);
        return false;
    }
    const int *before = link_rings(context, &flow);
    for (size_t i = 0; i < flow.open_count; i++) {
        int cell = flow.open[i];
        if (flow.terms[cell].label == 0 ? !narrow_bridge(context, &flow, domains, cell)
                                        : !narrow_pair(context, &flow, domains, before[cell], cell))
            return false;
    }
    return true;
}

const pm_technique box = {
    .size = sizeof(pm_technique),
    .name = "box",
    .summary =
        "Add up some across clues and some down clues. The cells that they share cancel, and "
        "the difference is what the rest must make. Textbooks say an implied constraint.",
    .filter = filter,
    .level = PM_HARD,
    .rank = 20,
};
