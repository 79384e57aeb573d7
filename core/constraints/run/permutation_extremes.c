/* The cases of `permutation` that come from the most, or the least, that the other cells of a run
 * can make without a repeat. */
#include <string.h>

#include "core/constraints/run/reading.h"

/* The largest or smallest different values that some cells can hold. Taking each value in turn, if
 * all those taken can still have a cell each, gives the best: such sets form a matroid. */
static pm_set extreme_values(const struct reading *reading, uint64_t cells, bool largest)
{
    uint64_t places[LONGEST_RUN];
    pm_set taken = 0;
    for (pm_set rest = values_in(reading, cells); rest;) {
        pm_set value = pm_only(largest ? pm_max(rest) : pm_min(rest));
        size_t count = (size_t)pm_count(taken);
        places[count] = run_places(reading->run, reading->domains, value) & cells;
        uint64_t copy[LONGEST_RUN];
        memcpy(copy, places, (count + 1) * sizeof *copy);
        taken |= filter_by_matching(copy, count + 1) ? value : 0;
        rest ^= value;
    }
    return taken;
}

static bool say_extreme(const struct reading *reading, size_t cell, bool largest)
{
    pm_set values =
        extreme_values(reading, reading->progress.open & ~pm_only((int64_t)cell), largest);
    int64_t made = set_sum(values);
    int64_t left = reading->run->number - reading->progress.placed_sum - made;
    pm_set out_of_reach = largest ? pm_range(0, left - 1) : pm_range(left + 1, 63);
    pm_set lost = reading->domains[cell] & ~reading->kept[cell] & out_of_reach;
    if (!lost)
        return false;
    const char *text = "";
    pm_extend(reading->context, &text, "%s; with no repeat, those other than %s make %s ",
              what_is_needed(reading), pm_variable_name(reading->context, cell),
              largest ? "at most" : "at least");
    add_sum_text(reading->context, &text, values);
    reading->domains[cell] &= ~lost;
    pm_say(reading->context, "%s = %lld", text, (long long)made);
    return true;
}

bool say_extremes(const struct reading *reading)
{
    bool found = false;
    for (size_t i = 0; i < reading->run->count && run_has_sum(reading->run); i++) {
        if (reading->kept[i] != reading->domains[i]) {
            found |= say_extreme(reading, i, true);
            found |= say_extreme(reading, i, false);
        }
    }
    return found;
}
