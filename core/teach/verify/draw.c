/* Random domains for a trial.
 *
 * Domains drawn blindly rarely have a solution, and then any removal is sound. So most start from
 * the witness, a filling that holds, and grow. Some stay small enough to enumerate; the others may
 * be any size, and show at least whether the witness survives. */
#include "core/base/bitset.h"
#include "core/constraints/support.h"
#include "core/teach/verify/trial.h"
#include "library/puzzle/puzzle.h"

static bool one_in(struct random *random, uint32_t odds)
{
    return random_below(random, odds) == 0;
}

static pm_set declared(const struct trial *trial, size_t index)
{
    return trial->puzzle->model.variables.items[trial->constraint->variables[index]].declared;
}

static pm_set any_of(struct random *random, pm_set values)
{
    return pm_only(set_nth(values, random_below(random, (uint32_t)set_size(values))));
}

/* The values that others hold are the likeliest to matter. */
static pm_set another_value(const struct trial *trial, size_t index)
{
    size_t other = random_below(trial->random, (uint32_t)trial->count);
    pm_set shared = trial->domains[other] & declared(trial, index);
    return any_of(trial->random,
                  shared && one_in(trial->random, 2) ? shared : declared(trial, index));
}

static void grow_a_little(struct trial *trial)
{
    struct random *random = trial->random;
    uint64_t limit = (uint64_t)MOST_ENUMERATED >> random_below(random, 13);
    size_t index = random_below(random, (uint32_t)trial->count);
    for (uint32_t tries = random_below(random, 4U << random_below(random, 6)); tries; tries--) {
        if (one_in(random, 2))
            index = random_below(random, (uint32_t)trial->count);
        pm_set before = trial->domains[index];
        trial->domains[index] |= another_value(trial, index);
        if (count_fillings(trial->domains, trial->count, limit) > limit) {
            trial->domains[index] = before;
            return;
        }
    }
}

/* Opens some share of the variables, to all of their values, a half, a quarter or an eighth. */
static void grow_a_lot(struct trial *trial)
{
    struct random *random = trial->random;
    uint32_t share = 1 + random_below(random, 8);
    uint32_t halvings = random_below(random, 4);
    for (size_t i = 0; i < trial->count; i++) {
        pm_set more = random_below(random, 8) < share ? declared(trial, i) : 0;
        for (uint32_t j = 0; j < halvings; j++)
            more &= random_bits(random);
        trial->domains[i] |= more;
    }
}

void trial_draw(struct trial *trial)
{
    struct random *random = trial->random;
    bool blindly = !trial->witness[0] || one_in(random, 8);
    for (size_t i = 0; i < trial->count; i++)
        trial->domains[i] = blindly ? any_of(random, declared(trial, i)) : trial->witness[i];
    if (one_in(random, 4)) { /* a near miss */
        size_t index = random_below(random, (uint32_t)trial->count);
        trial->domains[index] = another_value(trial, index);
    }
    if (one_in(random, trial->constraint->rule->base.implied ? 2 : 4))
        grow_a_lot(trial);
    else
        grow_a_little(trial);
}
