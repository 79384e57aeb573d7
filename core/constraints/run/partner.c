/* Partners: in a sum with two cells open, each value of one needs its partner in the other.
 *
 *     A + B = 10, and A is 8 or 9:   so B is 1 or 2.
 *
 * This is `permutation` at its simplest. The ladder would first take `sum-combination` (B keeps 1,
 * 2, 8 and 9) and then `sum-bounds`, but it is the commonest move there is, so hints take it whole.
 */
#include "core/constraints/run/run.h"

static pm_set partners(pm_set values, int64_t sum)
{
    pm_set found = 0;
    while (values) {
        int value = pm_pop(&values);
        found |= sum == 2 * (int64_t)value ? 0 : pm_only(sum - value);
    }
    return found;
}

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct progress progress = run_progress(run, domains);
    if (!run_has_sum(run) || pm_count(progress.open) != 2 || progress.repeats)
        return true;
    int64_t rest = run->number - progress.placed_sum;
    size_t cells[] = {(size_t)pm_min(progress.open), (size_t)pm_max(progress.open)};
    pm_set before[] = {domains[cells[0]], domains[cells[1]]};
    pm_set kept = before[0] & ~progress.placed & partners(before[1] & ~progress.placed, rest);
    pm_set after[] = {kept, partners(kept, rest)};
    /* Where both cells keep the same, or nothing, the combinations say it better. */
    if (after[0] == after[1] || (after[0] == before[0] && after[1] == before[1]))
        return true;
    const char *text = pm_explaining(context) ? remainder_text(context, run, domains) : "";
    for (int i = 0; i < 2 && pm_explaining(context); i++) {
        pm_domain declared = pm_first_domain(context, cells[i]);
        pm_set at_best = partners(pm_window(&declared, 0) & ~progress.placed, rest);
        if (before[!i] & at_best & ~progress.placed &
            ~after[!i]) /* its marks cost the other some */
            pm_extend(context, &text, ", and %s is %s", pm_variable_name(context, cells[i]),
                      values_text(context, before[i], " or "));
    }
    bool repeats = (before[0] | before[1]) & progress.placed ||
                   (rest % 2 == 0 && before[0] & before[1] & pm_only(rest / 2));
    domains[cells[0]] = after[0];
    domains[cells[1]] = after[1];
    pm_say(context, "%s (partners%s)", text, repeats ? ", with no repeat" : "");
    return true;
}

const pm_technique partner = {
    .size = sizeof(pm_technique),
    .name = "permutation",
    .summary = "Where two cells are left to make a sum, each value of one needs its partner in the "
               "other.",
    .filter = filter,
    .level = PM_EASY,
    .rank = 30,
};
