/* Deduction, and the `what-if` technique. */
#include "core/search/deduce.h"

#include <string.h>

#include "core/base/bitset.h"
#include "core/engine/propagate.h"
#include "library/puzzle/puzzle.h"

static bool survives(struct store *store, int variable, int value)
{
    size_t before = store->trail_length;
    bool possible = propagate_with(store, variable, pm_only(value));
    store_undo(store, before);
    return possible;
}

/* Supposes each candidate in turn, and removes those that lead to a contradiction. A removal can
 * doom a candidate that survived before, so it goes round until a whole lap changes nothing. */
static bool what_if(struct store *store)
{
    size_t quiet = 0;
    for (size_t at = 0; quiet++ < store->count; at = (at + 1) % store->count) {
        int variable = (int)at;
        for (pm_set untried = store->domains[at]; untried && set_is_open(store->domains[at]);
             untried &= store->domains[at]) {
            int value = set_pop(&untried);
            if (survives(store, variable, value))
                continue;
            if (!propagate_with(store, variable, ~pm_only(value)))
                return false;
            quiet = 0;
        }
    }
    return true;
}

bool any_empty(const pm_set *marks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!marks[i])
            return true;
    return false;
}

bool deduce(pm_puzzle *puzzle, pm_set *marks, rung_set techniques)
{
    if (any_empty(marks, puzzle->model.variables.count))
        return false;
    struct arena mark = *puzzle->arena;
    struct store *store = store_new(puzzle, puzzle->arena, marks, techniques, TO_DEDUCE);
    bool possible = propagate(store);
    if (possible && techniques & pm_only(what_if_rung(&puzzle->model)))
        possible = what_if(store);
    if (possible)
        memcpy(marks, store->domains, store->count * sizeof *marks);
    arena_rewind(puzzle->arena, &mark);
    return possible;
}
