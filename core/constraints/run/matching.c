/* Which values can be used when all cells must differ? Régin's algorithm, on bitsets.
 *
 * First find a maximum matching of cells to values. A cell with no free value takes one from
 * another cell, which moves on in its turn: that chain is an augmenting path. Then a cell can take
 * some other value too just if an alternating path leads from it to a free value, or round to the
 * cell's own.
 *
 *     A {1,2}   B {1,2}   C {1,2,3}      matched A-1, B-2, C-3
 *     A can be 2, as B then moves to 1. C cannot be 1: A and B only swap, and never reach 3.
 *
 * Textbooks find those paths as strongly connected components. With a word for each cell's reach,
 * Warshall's closure is shorter, and takes n * n steps for n cells. */
#include "core/constraints/run/run.h"

struct matching {
    const pm_set *domains;
    pm_set taken;
    pm_set visited;
    uint8_t owner[64];
};

/* Finds the cell a value, moving other cells on if need be. */
static bool augment(struct matching *matching, size_t cell)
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
        if (augment(matching, matching->owner[value])) {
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
        if (!augment(&matching, cell))
            return false;
    }

    /* reach[i]: the values at which a chain of moves that begins with cell i can end. */
    int value_of[LONGEST_RUN] = {0};
    pm_set reach[LONGEST_RUN];
    for (pm_set rest = matching.taken; rest;) {
        int value = pm_pop(&rest);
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
