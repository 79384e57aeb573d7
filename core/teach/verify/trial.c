/* Judging a technique on some domains, and cutting those down to a small case. */
#include "core/teach/verify/trial.h"

#include "core/constraints/support.h"
#include "core/engine/context.h"

#include <string.h>

struct trial trial_new(const struct model *model, struct random *random, int64_t *effort)
{
    struct trial trial = {
        .model = model, .random = random, .effort = effort, .room.workspace = model->workspace};
    pm_domain **arrays[] = {&trial.domains, &trial.supported, &trial.sample, &trial.once,
                            &trial.settled, &trial.other,     &trial.working};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        *arrays[i] = NEW(model->arena, pm_domain, model->widest);
    trial.values = NEW(model->arena, int, model->widest);
    return trial;
}

static pm_domain as_stored(struct trial *trial, size_t index, pm_domain domain)
{
    bool has_holes = trial->model->variables.items[trial->constraint->scope[index]].has_holes;
    return has_holes ? domain_with_bits(&trial->room, domain) : domain;
}

pm_domain trial_declared(struct trial *trial, size_t index)
{
    return as_stored(trial, index,
                     trial->model->variables.items[trial->constraint->scope[index]].declared);
}

pm_domain trial_value(struct trial *trial, size_t index, int value)
{
    pm_domain domain = trial->model->variables.items[trial->constraint->scope[index]].declared;
    pm_keep(&domain, value, value);
    return as_stored(trial, index, domain);
}

void trial_spend(const struct trial *trial, size_t work)
{
    *trial->effort -= (int64_t)work;
    workspace_spend(trial->model->workspace, work);
}

static void copy(const struct trial *trial, pm_domain *to, const pm_domain *from)
{
    memcpy(to, from, trial->count * sizeof *to);
}

static void empty(const struct trial *trial, pm_domain *domains)
{
    for (size_t i = 0; i < trial->count; i++)
        domains[i] = domain_of_range(1, 0);
}

static bool within(const struct trial *trial, const pm_domain *part, const pm_domain *whole)
{
    for (size_t i = 0; i < trial->count; i++)
        if (domain_excess(&part[i], &whole[i]))
            return false;
    return true;
}

static bool same(const struct trial *trial, const pm_domain *one, const pm_domain *other)
{
    return within(trial, one, other) && within(trial, other, one);
}

/* Keeps in `domains` only what is in `kept`. True if that changes them. */
static bool narrow(struct trial *trial, pm_domain *domains, const pm_domain *kept)
{
    bool changes = !within(trial, domains, kept);
    for (size_t i = 0; i < trial->count && changes; i++) {
        domains[i] = domain_meet(&trial->room, domains[i], &kept[i]);
        if (domain_is_empty(&domains[i]))
            empty(trial, domains);
    }
    return changes;
}

/* Tries `holds` on every filling. The nth that passes replaces the sample one time in n. */
static void enumerate(struct trial *trial)
{
    const pm_constraint *constraint = &trial->constraint->base;
    copy(trial, trial->supported, trial->domains);
    struct support support = support_new(constraint->context, constraint, trial->supported);
    for (size_t i = 0; i < trial->count; i++)
        trial->values[i] = trial->domains[i].min;
    do {
        trial_spend(trial, 1 + trial->count / 16);
        if (!pm_holds(constraint, trial->values))
            continue;
        support_add(&support, trial->values);
        bool chosen = random_below(trial->random, (uint32_t)support.fillings) == 0;
        for (size_t i = 0; i < trial->count && chosen; i++)
            trial->sample[i] = domain_of_range(trial->values[i], trial->values[i]);
    } while (next_filling(trial->values, trial->domains, trial->count));

    if (!support_apply(&support, false))
        empty(trial, trial->supported);
    for (size_t i = 0; i < trial->count; i++)
        trial->supported[i] = domain_copy(&trial->room, trial->supported[i]);
    context_release(constraint->context);
}

/* An implied constraint may lean on the others, so its own `holds` does not say what it may do. */
static void find_support(struct trial *trial)
{
    trial->enumerated =
        !trial->constraint->rule->base.implied &&
        count_fillings(trial->domains, trial->count, MOST_ENUMERATED) <= MOST_ENUMERATED;
    if (trial->enumerated)
        enumerate(trial);
    else if (within(trial, trial->witness, trial->domains))
        copy(trial, trial->supported, trial->witness);
    else
        empty(trial, trial->supported);
}

static void keep_result(struct trial *trial, pm_domain *domains, bool possible)
{
    trial->emptied = trial->count;
    for (size_t i = 0; i < trial->count; i++) {
        possible &= !domain_is_empty(&domains[i]);
        trial->emptied = domain_is_empty(&domains[i]) ? i : trial->emptied;
        if (domains[i].narrowed)
            domains[i] = domain_copy(&trial->room, domains[i]);
    }
    if (!possible)
        empty(trial, domains);
}

static void call(struct trial *trial, const pm_domain *from, pm_domain *to)
{
    trial_spend(trial, 16 + trial->count);
    copy(trial, to, from);
    logbook_enter(trial->logbook, trial->constraint, trial->technique, from);
    bool possible = filter_silently(trial->constraint, trial->technique, to);
    logbook_leave(trial->logbook);
    keep_result(trial, to, possible);
    context_release(trial->model->context);
}

/* False if the effort ran out first. */
static bool settle(struct trial *trial)
{
    copy(trial, trial->settled, trial->once);
    while (is_possible(trial->settled) && *trial->effort > 0) {
        call(trial, trial->settled, trial->working);
        if (!narrow(trial, trial->settled, trial->working))
            return true;
    }
    return !is_possible(trial->settled);
}

/* Takes each deduction down in `other`. */
struct scribe {
    struct listener listener;
    struct trial *trial;
    const pm_domain *before;
    bool has_spoken;
};

static void hear(struct listener *listener, const char *reason, const pm_domain *after)
{
    struct scribe *scribe = (struct scribe *)listener;
    struct trial *trial = scribe->trial;
    trial_spend(trial, 16 + trial->count / 8);
    copy(trial, trial->working, after);
    keep_result(trial, trial->working, true);
    if (!within(trial, trial->working, trial->domains))
        copy(trial, trial->once, trial->working); /* as evidence that it adds a value */
    trial->unworded |= !reason && !same(trial, trial->working, scribe->before);
    scribe->has_spoken |= reason != NULL;
    narrow(trial, trial->other, trial->working);
}

/* One call while explaining, which narrows `other`. True if that changes it. */
static bool explain(struct trial *trial)
{
    struct scribe scribe = {
        .listener.hear = hear,
        .trial = trial,
        .before = arena_copy(&trial->room, trial->other, trial->count, sizeof *trial->other),
    };
    trial_spend(trial, 16 + trial->count);
    logbook_enter(trial->logbook, trial->constraint, trial->technique, scribe.before);
    if (!filter_aloud(trial->constraint, trial->technique, scribe.before, &scribe.listener)) {
        trial->unworded |= !scribe.has_spoken;
        empty(trial, trial->other);
    }
    logbook_leave(trial->logbook);
    context_release(trial->model->context);
    return !same(trial, trial->other, scribe.before);
}

/* An explaining filter may stop after one deduction, so it is where the two end that must agree. */
static enum flaw judge_explaining(struct trial *trial)
{
    copy(trial, trial->other, trial->domains);
    while (is_possible(trial->other) && explain(trial))
        if (*trial->effort <= 0)
            return FLAW_NONE;
    if (!within(trial, trial->once, trial->domains))
        return FLAW_ADDS;
    return same(trial, trial->other, trial->settled) ? FLAW_NONE : FLAW_EXPLAINS_OTHERWISE;
}

enum flaw trial_judge(struct trial *trial)
{
    trial->is_measured = false;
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

    const pm_domain *best = trial->enumerated ? trial->supported : trial->settled;
    if (trial->technique->exact && !within(trial, trial->once, best))
        return FLAW_NOT_EXACT;
    if (trial->technique->idempotent && !within(trial, trial->once, trial->settled))
        return FLAW_NOT_IDEMPOTENT;
    trial->is_measured = trial->enumerated;
    if (within(trial, trial->settled, best))
        return FLAW_NONE;
    return leaves_a_loose_bound(trial) ? FLAW_LOOSE : FLAW_WEAK;
}

static bool remains_with(struct trial *trial, enum flaw flaw, size_t index, pm_domain kept)
{
    pm_domain before = trial->domains[index];
    if (domain_is_empty(&kept) || !domain_excess(&before, &kept) || *trial->effort <= 0)
        return false;
    trial->domains[index] = kept;
    if (trial_judge(trial) == flaw)
        return true;
    trial->domains[index] = before;
    return false;
}

/* Tries without these values, and failing that, without each half of them. */
static bool shrink_within(struct trial *trial, enum flaw flaw, size_t index, int low, int high)
{
    pm_domain rest = domain_without(&trial->room, trial->domains[index], low, high);
    if (!domain_excess(&trial->domains[index], &rest) || *trial->effort <= 0)
        return false;
    if (remains_with(trial, flaw, index, rest))
        return true;
    int middle = (int)(((int64_t)low + high) >> 1);
    bool shrank = low < high && shrink_within(trial, flaw, index, low, middle);
    return (low < high && shrink_within(trial, flaw, index, middle + 1, high)) || shrank;
}

void trial_shrink(struct trial *trial, enum flaw flaw)
{
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (size_t i = 0; i < trial->count; i++) {
            shrank |= remains_with(
                trial, flaw, i, domain_meet(&trial->room, trial->domains[i], &trial->witness[i]));
            shrank |= shrink_within(trial, flaw, i, trial->domains[i].min, trial->domains[i].max);
        }
    }
}
