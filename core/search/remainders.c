/* A run with only as many values as cells holds them all, and so its total is known. Take away the
 * sums that lie wholly inside it, and the remainder is a run with a sum of its own:
 *
 *     [ a b ][ c d e ] f g h i       nine cells of 1 to 9 make 45,
 *        4       20                  so f, g, h and i make 21
 *
 * No solution is lost or gained, but no one filter could see this, and search would find it out a
 * filling at a time. Textbooks say a redundant constraint. */
#include "core/search/remainders.h"

#include "core/constraints/run/run.h"
#include "core/engine/store.h"

/* A longer remainder has so many combinations that it seldom removes a value. */
enum { LONGEST_REMAINDER = 6 };

static const struct rule remainder_rule = {.base = {.name = "remainder", .implied = true}};

/* A sum, and how many of its cells lie in the run that is being looked at. */
struct part {
    const struct constraint *sum;
    size_t inside;
};

static bool is_run(const struct constraint *constraint, bool with_sum)
{
    return constraint->rule->base.holds == run_holds && !constraint->base.left_out &&
           run_has_sum(&constraint->base) == with_sum;
}

/* For each variable, the last sum that it is in, or NULL. */
static struct part **find_parts(const struct model *model, struct arena *arena)
{
    struct part **parts = NEW(arena, struct part *, model->variables.count);
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *sum = model->constraints.items[i];
        if (!is_run(sum, true))
            continue;
        struct part *part = NEW(arena, struct part, 1);
        part->sum = sum;
        for (size_t j = 0; j < sum->base.count; j++)
            parts[sum->scope[j]] = part;
    }
    return parts;
}

/* NULL if there is none worth having. */
static struct constraint *remainder_of(const struct constraint *run, struct part **parts,
                                       const pm_set *marks, struct arena *arena)
{
    pm_set values = 0;
    for (size_t i = 0; i < run->base.count; i++) {
        values |= marks[run->scope[i]];
        if (parts[run->scope[i]])
            parts[run->scope[i]]->inside = 0;
    }
    int64_t total = set_sum(values);
    for (size_t i = 0; i < run->base.count; i++) {
        struct part *part = parts[run->scope[i]];
        if (part && ++part->inside == part->sum->base.count)
            total -= part->sum->base.number;
    }
    int cells[LONGEST_RUN];
    size_t count = 0;
    for (size_t i = 0; i < run->base.count; i++) {
        const struct part *part = parts[run->scope[i]];
        if (!part || part->inside < part->sum->base.count)
            cells[count++] = run->scope[i];
    }
    if ((size_t)pm_count(values) != run->base.count || !count || count == run->base.count ||
        count > LONGEST_REMAINDER || total < 0)
        return NULL;

    struct constraint *remainder = arena_copy(arena, run, 1, sizeof *run);
    remainder->rule = &remainder_rule;
    remainder->scope = arena_copy(arena, cells, count, sizeof *cells);
    remainder->base.count = count;
    remainder->base.number = total;
    remainder->base.data = run_sum_for(values, count);
    return remainder;
}

size_t find_remainders(const struct model *model, struct arena *arena, const pm_set *marks,
                       struct propagator *propagators)
{
    struct part **parts = NULL;
    size_t count = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        if (!is_run(model->constraints.items[i], false))
            continue;
        parts = parts ? parts : find_parts(model, arena);
        const struct constraint *sum =
            remainder_of(model->constraints.items[i], parts, marks, arena);
        if (!sum)
            continue;
        propagators[count] = propagator_new(sum, &permutation);
        propagators[count].filter = ((const struct run_sum *)sum->base.data)->permutation;
        propagators[count++].cost = (uint8_t)sum->base.count;
    }
    return count;
}
