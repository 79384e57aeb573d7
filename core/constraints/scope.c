/* Finding the repeats among a constraint's arguments, with a hash table if there are many. */
#include "core/constraints/scope.h"

enum { MOST_COMPARED = 16 };

static size_t find_by_comparing(const struct scope *scope, int variable)
{
    size_t at = 0;
    while (at < scope->count && scope->variables[at] != variable)
        at++;
    return at;
}

/* A slot holds a place in the scope, plus 1. */
static size_t find_by_hashing(const struct scope *scope, uint32_t *slots, size_t size, int variable)
{
    size_t slot = (uint64_t)((uint32_t)variable * 0x9e3779b1U) * size >> 32;
    while (slots[slot] && scope->variables[slots[slot] - 1] != variable)
        slot = slot + 1 < size ? slot + 1 : 0;
    if (!slots[slot])
        slots[slot] = (uint32_t)scope->count + 1;
    return slots[slot] - 1;
}

struct scope scope_of(pm_puzzle *puzzle, const int *arguments, size_t count, const int *more,
                      size_t extra)
{
    if (count && !arguments)
        pm_misuse(puzzle, "a constraint has no variables");
    size_t all = count + extra;
    size_t size = all > MOST_COMPARED ? 2 * all : 0;
    uint32_t *words = pm_alloc(puzzle, 2 * all + size, sizeof *words);
    struct scope scope = {.variables = (int *)words, .at = words + all};
    for (size_t i = 0; i < all; i++) {
        int variable = i < count ? arguments[i] : more[i - count];
        scope.at[i] = (uint32_t)(size ? find_by_hashing(&scope, words + 2 * all, size, variable)
                                      : find_by_comparing(&scope, variable));
        if (scope.at[i] == scope.count)
            scope.variables[scope.count++] = variable;
    }
    return scope;
}
