/* Random domains for a trial.
 *
 * Domains drawn blindly rarely have a solution, and then any removal is sound. So most start from
 * the witness, a filling that holds, and grow. Some stay small enough to enumerate; the others may
 * be any size, and show at least whether the witness survives. */
#include "core/constraints/support.h"
#include "core/teach/verify/trial.h"

static bool one_in(struct random *random, uint32_t odds)
{
    return random_below(random, odds) == 0;
}

static int any_of(struct random *random, const pm_domain *values)
{
    return domain_nth(values, random_below(random, (uint32_t)pm_size(values)));
}

/* The values that others hold are the likeliest to matter. With no holes, a domain stays small only
 * by taking its neighbours. */
static pm_domain another_value(struct trial *trial, size_t index)
{
    struct random *random = trial->random;
    pm_domain declared = trial_declared(trial, index);
    const pm_domain *now = &trial->domains[index];
    pm_domain likely = domain_meet(&trial->room, declared,
                                   &trial->domains[random_below(random, (uint32_t)trial->count)]);
    if (!declared.bits)
        pm_keep(&declared, (int64_t)now->min - 2, (int64_t)now->max + 2);
    bool is_likely = !domain_is_empty(&likely) && one_in(random, 2);
    return trial_value(trial, index, any_of(random, is_likely ? &likely : &declared));
}

static void grow_a_little(struct trial *trial)
{
    struct random *random = trial->random;
    uint32_t limit = (uint32_t)MOST_ENUMERATED >> random_below(random, 13);
    size_t index = random_below(random, (uint32_t)trial->count);
    for (uint32_t tries = random_below(random, 4U << random_below(random, 6)); tries; tries--) {
        if (one_in(random, 2))
            index = random_below(random, (uint32_t)trial->count);
        pm_domain before = trial->domains[index];
        pm_domain more = another_value(trial, index);
        trial->domains[index] = domain_join(&trial->room, before, &more);
        if (count_fillings(trial->domains, trial->count, limit) > limit) {
            trial->domains[index] = before;
            return;
        }
    }
}

static pm_domain half_of(struct trial *trial, pm_domain domain)
{
    pm_set bits[PM_WIDEST_WITH_HOLES / 64];
    pm_domain chosen = {.min = domain.min, .max = domain.max, .base = domain.min, .bits = bits};
    if (domain_is_empty(&domain))
        return domain;
    if (!domain.bits)
        return domain_without(NULL, domain, domain.min, any_of(trial->random, &domain) - 1);
    for (int word = 0; word <= (domain.max - domain.min) / 64; word++)
        bits[word] = random_bits(trial->random);
    return domain_meet(&trial->room, domain, &chosen);
}

/* Opens some share of the variables, to all of their values, a half, a quarter or an eighth. */
static void grow_a_lot(struct trial *trial)
{
    struct random *random = trial->random;
    uint32_t share = 1 + random_below(random, 8);
    uint32_t halvings = random_below(random, 4);
    for (size_t i = 0; i < trial->count; i++) {
        if (random_below(random, 8) >= share)
            continue;
        pm_domain more = trial_declared(trial, i);
        for (uint32_t j = 0; j < halvings; j++)
            more = half_of(trial, more);
        trial->domains[i] = domain_join(&trial->room, trial->domains[i], &more);
    }
}

void trial_draw(struct trial *trial)
{
    struct random *random = trial->random;
    bool blindly = !is_possible(trial->witness) || one_in(random, 8);
    for (size_t i = 0; i < trial->count; i++) {
        pm_domain declared = trial_declared(trial, i);
        trial->domains[i] =
            trial_value(trial, i, blindly ? any_of(random, &declared) : trial->witness[i].min);
    }
    if (one_in(random, 4)) { /* a near miss */
        size_t index = random_below(random, (uint32_t)trial->count);
        trial->domains[index] = another_value(trial, index);
    }
    if (one_in(random, trial->constraint->rule->base.implied ? 2 : 4))
        grow_a_lot(trial);
    else
        grow_a_little(trial);
}

static int value_after(struct trial *trial, size_t index)
{
    const pm_domain *declared =
        &trial->model->variables.items[trial->constraint->scope[index]].declared;
    int next = pm_next(declared, trial->witness[index].min);
    return next > declared->max ? declared->min : next;
}

/* One change may hold only beside another, as a cell that joins two parts may go only if some other
 * joins them. It tries the nearest first, with half of the effort. */
static void move_witness(struct trial *trial, size_t index)
{
    int64_t reserve = *trial->effort / 2;
    trial->values[index] = value_after(trial, index);
    for (size_t step = 0; step<2 * trial->count && * trial->effort> reserve; step++) {
        size_t other = step % 2 ? index + (step + 1) / 2 : index - step / 2;
        if (other >= trial->count)
            continue;
        *trial->effort -= 1 + (int64_t)trial->count / 16;
        trial->values[other] = value_after(trial, other);
        if (pm_holds(&trial->constraint->base, trial->values)) {
            for (size_t i = 0; i < trial->count; i++)
                trial->witness[i] = domain_of_range(trial->values[i], trial->values[i]);
            return;
        }
        trial->values[other] = other == index ? trial->values[other] : trial->witness[other].min;
    }
}

void trial_walk(struct trial *trial, size_t index)
{
    for (size_t i = 0; i < trial->count; i++)
        trial->values[i] = trial->witness[i].min;
    if (!trial->constraint->rule->base.implied)
        move_witness(trial, index);
    for (size_t i = 0; i < trial->count; i++)
        trial->domains[i] = trial_value(trial, i, trial->witness[i].min);
    trial->domains[index] = trial_declared(trial, index);
    if (one_in(trial->random, 2))
        grow_a_lot(trial);
}
