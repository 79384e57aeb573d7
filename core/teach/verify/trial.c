/* Judging a technique on some domains, and cutting those down to a small case. */
#include "core/teach/verify/trial.h"

#include <string.h>

#include "core/base/bitset.h"
#include "core/constraints/support.h"
#include "core/search/deduce.h"
#include "library/puzzle/puzzle.h"

struct trial trial_new(pm_puzzle *puzzle, struct random *random, int64_t *effort)
{
    struct trial trial = {.puzzle = puzzle, .random = random, .effort = effort};
    pm_set **arrays[] = {&trial.domains, &trial.supported, &trial.sample, &trial.once,
                         &trial.settled, &trial.other,     &trial.working};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        *arrays[i] = NEW(puzzle->arena, pm_set, puzzle->model.widest);
    trial.values = NEW(puzzle->arena, int, puzzle->model.widest);
    return trial;
}

static void spend(const struct trial *trial, size_t work)
{
    *trial->effort -= (int64_t)work;
    workspace_spend(trial->puzzle->workspace, work);
}

static void copy(const struct trial *trial, pm_set *to, const pm_set *from)
{
    memcpy(to, from, trial->count * sizeof *to);
}

static bool within(const struct trial *trial, const pm_set *part, const pm_set *whole)
{
    for (size_t i = 0; i < trial->count; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

static bool same(const struct trial *trial, const pm_set *one, const pm_set *other)
{
    return memcmp(one, other, trial->count * sizeof *one) == 0;
}

/* Keeps in `domains` only what is in `kept`. True if that changes them. */
static bool narrow(const struct trial *trial, pm_set *domains, const pm_set *kept)
{
    bool changes = !within(trial, domains, kept);
    for (size_t i = 0; i < trial->count; i++)
        domains[i] &= kept[i];
    if (any_empty(domains, trial->count))
        memset(domains, 0, trial->count * sizeof *domains);
    return changes;
}

/* Tries `holds` on every filling. The nth that passes replaces the sample one time in n. */
static void enumerate(struct trial *trial)
{
    const struct constraint *constraint = trial->constraint;
    uint32_t allowed = 0;
    for (size_t i = 0; i < trial->count; i++)
        trial->values[i] = pm_min(trial->domains[i]);
    do {
        spend(trial, 1 + trial->count / 16);
        if (!constraint->rule->base.holds(&constraint->base, trial->values))
            continue;
        bool chosen = random_below(trial->random, ++allowed) == 0;
        for (size_t i = 0; i < trial->count; i++) {
            trial->supported[i] |= pm_only(trial->values[i]);
            if (chosen)
                trial->sample[i] = pm_only(trial->values[i]);
        }
    } while (next_filling(trial->values, trial->domains, trial->count));
}

/* An implied constraint may lean on the others, so its own `holds` does not say what it may do. */
static void find_support(struct trial *trial)
{
    trial->enumerated =
        !trial->constraint->rule->base.implied &&
        count_fillings(trial->domains, trial->count, MOST_ENUMERATED) <= MOST_ENUMERATED;
    memset(trial->supported, 0, trial->count * sizeof(pm_set));
    if (trial->enumerated)
        enumerate(trial);
    else if (within(trial, trial->witness, trial->domains))
        copy(trial, trial->supported, trial->witness);
}

static void call(const struct trial *trial, const pm_set *from, pm_set *to)
{
    spend(trial, 16 + trial->count);
    copy(trial, to, from);
    if (!context_call(context_of(trial->puzzle), trial->technique->filter, trial->constraint, to) ||
        any_empty(to, trial->count))
        memset(to, 0, trial->count * sizeof *to);
}

/* False if the effort ran out first. */
static bool settle(struct trial *trial)
{
    copy(trial, trial->settled, trial->once);
    while (trial->settled[0] && *trial->effort > 0) {
        call(trial, trial->settled, trial->working);
        if (!narrow(trial, trial->settled, trial->working))
            return true;
    }
    return !trial->settled[0];
}

/* Takes down each deduction and puts the domains back, as pm_say promises. */
struct audience {
    struct listener listener;
    struct trial *trial;
    const pm_set *before;
    size_t heard;
};

static void take_down(struct audience *audience)
{
    struct trial *trial = audience->trial;
    if (!any_empty(trial->working, trial->count) && !within(trial, trial->working, trial->domains))
        copy(trial, trial->once, trial->working); /* as evidence that it adds a value */
    narrow(trial, trial->other, trial->working);
}

static void hear(struct listener *listener, const char *reason)
{
    struct audience *audience = (struct audience *)listener;
    struct trial *trial = audience->trial;
    (void)reason;
    spend(trial, 16 + trial->count / 8);
    if (++audience->heard > 10000 + 64 * trial->count)
        puzzle_misuse(trial->puzzle,
                      "technique %s calls pm_say without end; pm_say puts the domains back, so a "
                      "filter must not loop until they stop changing while it explains",
                      trial->technique->name);
    take_down(audience);
    copy(trial, trial->working, audience->before);
}

/* One call while explaining, which narrows `other`. True if that changes it. */
static bool explain(struct trial *trial)
{
    struct arena *arena = trial->puzzle->arena;
    struct arena mark = *arena;
    struct audience audience = {
        .listener = {.hear = hear, .constraint = trial->constraint, .arena = arena},
        .trial = trial,
        .before = arena_copy(arena, trial->other, trial->count, sizeof(pm_set)),
    };
    pm_context *context = context_of(trial->puzzle);
    context->listener = &audience.listener;
    call(trial, audience.before, trial->working);
    context->listener = NULL;
    bool has_reason = !trial->working[0] && audience.heard;
    trial->unworded |= !has_reason && !same(trial, trial->working, audience.before);
    take_down(&audience);
    bool changed = !same(trial, trial->other, audience.before);
    arena_rewind(arena, &mark);
    return changed;
}

/* An explaining filter may stop after one deduction, so it is where the two end that must agree. */
static enum flaw judge_explaining(struct trial *trial)
{
    copy(trial, trial->other, trial->domains);
    while (trial->other[0] && explain(trial))
        if (*trial->effort <= 0)
            return FLAW_NONE;
    if (!within(trial, trial->once, trial->domains))
        return FLAW_ADDS;
    return same(trial, trial->other, trial->settled) ? FLAW_NONE : FLAW_EXPLAINS_OTHERWISE;
}

enum flaw trial_judge(struct trial *trial)
{
    find_support(trial);
    call(trial, trial->domains, trial->once);
    if (!within(trial, trial->once, trial->domains))
        return FLAW_ADDS;
    if (!within(trial, trial->supported, trial->once))
        return FLAW_REMOVES;
    call(trial, trial->domains, trial->other);
    if (!same(trial, trial->other, trial->once))
        return FLAW_UNSTEADY;
    if (!settle(trial))
        return FLAW_NONE;
    enum flaw flaw = judge_explaining(trial);
    if (flaw)
        return flaw;
    const pm_set *best = trial->enumerated ? trial->supported : trial->settled;
    if (trial->technique->exact && !within(trial, trial->once, best))
        return FLAW_NOT_EXACT;
    return within(trial, trial->settled, best) ? FLAW_NONE : FLAW_WEAK;
}

static bool remains_with(struct trial *trial, enum flaw flaw, size_t variable, pm_set kept)
{
    pm_set before = trial->domains[variable];
    if (!(before & kept) || !(before & ~kept) || *trial->effort <= 0)
        return false;
    trial->domains[variable] &= kept;
    if (trial_judge(trial) == flaw)
        return true;
    trial->domains[variable] = before;
    return false;
}

void trial_shrink(struct trial *trial, enum flaw flaw)
{
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (size_t i = 0; i < trial->count; i++) {
            shrank |= remains_with(trial, flaw, i, trial->witness[i]);
            for (pm_set untried = trial->domains[i]; untried;)
                shrank |= remains_with(trial, flaw, i, ~pm_only(set_pop(&untried)));
        }
    }
}
