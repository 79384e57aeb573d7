/* Cutting one pair out of a compound such as different(x, y + 1, z), for the textbook's searches.
 */
#include "core/search/compound/compound.h"

static bool admit(int *numbers, int variable)
{
    bool is_new = !numbers[variable];
    numbers[variable] = 1;
    return is_new;
}

static bool has_admitted_helper(const struct constraint *part, const int *numbers, size_t outer)
{
    for (size_t i = 0; i < part->base.count; i++)
        if ((size_t)part->scope[i] >= outer && numbers[part->scope[i]])
            return true;
    return false;
}

/* Marks the parts that the marked helpers depend on, and their variables in turn. */
static void find_definitions(const struct constraint *whole, int *numbers, bool *is_needed)
{
    const struct compound *compound = whole->base.data;
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = compound->part_count; i--;) {
            const struct constraint *part = compound->parts[i];
            if (part == compound->gist || !has_admitted_helper(part, numbers, whole->base.count))
                continue;
            is_needed[i] = true;
            for (size_t j = 0; j < part->base.count; j++)
                grew |= admit(numbers, part->scope[j]);
        }
    }
}

static struct constraint *renumbered(struct arena *arena, const struct constraint *part,
                                     const int *numbers)
{
    struct constraint *copy = arena_copy(arena, part, 1, sizeof *part);
    int *scope = NEW(arena, int, part->base.count);
    for (size_t i = 0; i < part->base.count; i++)
        scope[i] = numbers[part->scope[i]];
    copy->scope = scope;
    return copy;
}

struct constraint *compound_around(struct arena *arena, const struct constraint *whole,
                                   const struct constraint *pair)
{
    const struct compound *compound = whole->base.data;
    int *numbers = NEW(arena, int, compound->variable_count);
    bool *is_needed = NEW(arena, bool, compound->part_count);
    numbers[pair->scope[0]] = numbers[pair->scope[1]] = 1;
    find_definitions(whole, numbers, is_needed);

    struct compound *cut = arena_copy(arena, compound, 1, sizeof *compound);
    struct constraint *around = arena_copy(arena, whole, 1, sizeof *whole);
    pm_domain *declared = NEW(arena, pm_domain, compound->variable_count);
    int *scope = NEW(arena, int, whole->base.count);
    cut->variable_count = around->base.count = 0;
    for (size_t i = 0; i < compound->variable_count; i++) {
        /* A pair of constants still needs a scope. */
        if (!numbers[i] && (around->base.count || i + 1 != whole->base.count))
            continue;
        if (i < whole->base.count)
            scope[around->base.count++] = whole->scope[i];
        declared[cut->variable_count] = compound->declared[i];
        numbers[i] = (int)cut->variable_count++;
    }
    struct constraint **parts = NEW(arena, struct constraint *, compound->part_count);
    cut->part_count = 0;
    for (size_t i = 0; i < compound->part_count; i++)
        if (is_needed[i])
            parts[cut->part_count++] = renumbered(arena, compound->parts[i], numbers);
    parts[cut->part_count++] = renumbered(arena, pair, numbers);
    cut->parts = parts;
    cut->declared = declared;
    around->scope = scope;
    around->base.data = cut;
    return around;
}
