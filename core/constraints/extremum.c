/* z = max(x, y, ...), by bounds. The minimum is the same with every value negated.
 *
 * The result lies between the greatest lower bound and the greatest upper bound. No operand may
 * pass it, and if just one can reach it, that one must.
 *
 *     z = max(x, y), x in 1..3, y in 2..9, z in 5..7:    y is within 5..7.
 *
 * It costs two passes over the operands. */
#include "core/constraints/extremum.h"

#include "core/constraints/either.h"

struct extremum {
    size_t operands; /* they come first in the scope */
    size_t result;   /* last, unless it is one of them */
    int sign;        /* -1 for a minimum */
};

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct extremum *it = constraint->data;
    int64_t best = INT64_MIN;
    for (size_t i = 0; i < it->operands; i++)
        best = greater(best, it->sign * (int64_t)values[i]);
    return values[it->result] == it->sign * best;
}

static int floor_at(const struct extremum *it, struct either domains, size_t i)
{
    return it->sign > 0 ? min_at(domains, i) : -max_at(domains, i);
}

static int ceiling_at(const struct extremum *it, struct either domains, size_t i)
{
    return it->sign > 0 ? max_at(domains, i) : -min_at(domains, i);
}

/* Keeps a variable between two bounds, and says why. */
static bool confine(pm_context *context, const pm_constraint *constraint, struct either domains,
                    size_t i, int64_t floor, int64_t ceiling)
{
    const struct extremum *it = constraint->data;
    if (floor <= floor_at(it, domains, i) && ceiling >= ceiling_at(it, domains, i))
        return true;
    bool possible =
        it->sign > 0 ? keep_at(domains, i, floor, ceiling) : keep_at(domains, i, -ceiling, -floor);
    if (!domains.is_wide || !pm_explaining(context))
        return possible;
    const char *list = "";
    for (size_t j = 0; j < it->operands; j++)
        pm_extend(context, &list, "%s%s", pm_comma(j, it->operands, " and "),
                  pm_variable_name(context, j));
    const char *result = pm_variable_name(context, it->result);
    const char *why = pm_phrase(context, "which is from %lld to %lld",
                                (long long)(it->sign > 0 ? floor : -ceiling),
                                (long long)(it->sign > 0 ? ceiling : -floor));
    if (i != it->result)
        why = pm_phrase(context, "%s%s",
                        state_words(context, it->result, &domains.domains[it->result]),
                        floor < -PM_LARGEST ? "" : ", which no other can reach");
    pm_say(context, "%s needs %s to be the %s of %s, %s%s", constraint->name, result,
           it->sign > 0 ? "greatest" : "least", list, i == it->result ? "" : "and ", why);
    return true;
}

static bool bound(pm_context *context, const pm_constraint *constraint, struct either domains)
{
    const struct extremum *it = constraint->data;
    int64_t floor = INT32_MIN, ceiling = INT32_MIN;
    for (size_t i = 0; i < it->operands; i++) {
        floor = greater(floor, floor_at(it, domains, i));
        ceiling = greater(ceiling, ceiling_at(it, domains, i));
    }
    if (!confine(context, constraint, domains, it->result, floor, ceiling))
        return false;
    floor = floor_at(it, domains, it->result);
    ceiling = ceiling_at(it, domains, it->result);
    size_t reaching = 0, last = 0;
    for (size_t i = 0; i < it->operands; i++) {
        if (!confine(context, constraint, domains, i, INT32_MIN, ceiling))
            return false;
        last = ceiling_at(it, domains, i) >= floor ? i : last;
        reaching += ceiling_at(it, domains, i) >= floor;
    }
    return reaching != 1 || confine(context, constraint, domains, last, floor, INT32_MAX);
}
BOTH_WIDTHS(bound)

static const pm_technique extreme = {
    .size = sizeof(pm_technique),
    .name = "extreme",
    .summary = "Nothing passes the greatest of some values, and one of them must reach it. So too "
               "for the least.",
    .wide_filter = bound_wide,
    .wake = PM_ON_BOUNDS,
    .level = PM_MEDIUM,
    .rank = 20,
};

static const pm_rule rule = {
    .size = sizeof(pm_rule),
    .name = "extremum",
    .holds = holds,
    .techniques = (const pm_technique *const[]){&extreme, NULL},
    .quick =
        &(const pm_technique){.size = sizeof(pm_technique), QUICKLY(bound), .wake = PM_ON_BOUNDS},
};

pm_constraint *add_extremum(pm_puzzle *puzzle, const struct scope *scope, size_t count,
                            bool is_maximum)
{
    struct extremum *it = pm_alloc(puzzle, 1, sizeof *it);
    *it = (struct extremum){0, scope->at[count], is_maximum ? 1 : -1};
    for (size_t i = 0; i < count; i++)
        it->operands += scope->at[i] == it->operands;
    return pm_add_constraint(puzzle, &rule, scope->variables, scope->count, 0, it);
}
