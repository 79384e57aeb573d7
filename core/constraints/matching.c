/* Which values can be used when all cells must differ? Régin's method, on bitsets.
 *
 * Match each cell with a value of its own. A cell can take another value too if that value's
 * owner can move on, and so can the next owner, until one moves to a free value or to the one
 * that the first cell gave up. */
#include "core/base/bitset.h"
#include "core/constraints/run.h"

struct matching {
    const pm_set *domains;
    pm_set taken;
    pm_set visited;
    uint8_t owner[64];
};

/* Finds the cell a value, moving other cells on if need be. */
static bool seat(struct matching *matching, size_t cell)
{
    pm_set free = matching->domains[cell] & ~matching->taken;
    if (free) {
        matching->taken |= pm_only(pm_min(free));
        matching->owner[pm_min(free)] = (uint8_t)cell;
        return true;
    }
    for (pm_set untried; (untried = matching->domains[cell] & ~matching->visited);) {
        int value = pm_min(untried);
        matching->visited |= pm_only(value);
        if (seat(matching, matching->owner[value])) {
            matching->owner[value] = (uint8_t)cell;
            return true;
        }
    }
    return false;
}

bool filter_by_matching(pm_set *domains, size_t count)
{
    struct matching matching = {.domains = domains};
    for (size_t cell = 0; cell < count; cell++) {
        matching.visited = 0;
        if (!seat(&matching, cell))
            return false;
    }

    /* reach[i]: the values at which a chain of moves that begins with cell i can end. */
    int value_of[LONGEST_RUN] = {0};
    pm_set reach[LONGEST_RUN];
    for (pm_set rest = matching.taken; rest;) {
        int value = set_pop(&rest);
        value_of[matching.owner[value]] = value;
    }
    for (size_t cell = 0; cell < count; cell++)
        reach[cell] = domains[cell];
    for (size_t via = 0; via < count; via++)
        for (size_t cell = 0; cell < count; cell++)
            reach[cell] |= reach[cell] >> value_of[via] & 1 ? reach[via] : 0;

    for (size_t cell = 0; cell < count; cell++) {
        pm_set endings = ~matching.taken | pm_only(value_of[cell]);
        pm_set usable = ~matching.taken;
        for (size_t other = 0; other < count; other++)
            usable |= reach[other] & endings ? pm_only(value_of[other]) : 0;
        domains[cell] &= usable;
    }
    return true;
}
