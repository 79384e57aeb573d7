/* One trial of one technique: what it makes of some domains, beside what brute force does. */
#ifndef CORE_TEACH_VERIFY_TRIAL_H
#define CORE_TEACH_VERIFY_TRIAL_H

#include "core/base/random.h"
#include "core/teach/verify/logbook.h"

enum { MOST_ENUMERATED = 1 << 13 };

enum flaw {
    FLAW_NONE,
    FLAW_WEAK,  /* it leaves an unsupported value, as a technique may */
    FLAW_LOOSE, /* it leaves an unsupported bound, as it also may; the rest are faults */
    FLAW_ADDS,
    FLAW_REMOVES,
    FLAW_UNSTEADY,
    FLAW_EXPLAINS_OTHERWISE,
    FLAW_NOT_EXACT,
    FLAW_NOT_IDEMPOTENT
};

/* Each array has a domain for each of the constraint's variables. A contradiction is all empty. */
struct trial {
    const struct model *model;
    const struct constraint *constraint;
    const pm_technique *technique;
    size_t count;
    struct random *random;
    struct logbook *logbook;
    int64_t *effort;   /* counts down; once it is spent, long comparisons are cut short */
    struct arena room; /* for the domains' bits; cleared between trials */

    pm_domain *domains;
    pm_domain *witness; /* a filling that is known to be allowed; all empty if none is */

    /* What `trial_judge` found. */
    bool enumerated;      /* `supported` is complete, and not just the witness */
    pm_domain *supported; /* the values that an allowed filling uses */
    pm_domain *sample;    /* one allowed filling, at random */
    pm_domain *once;      /* after one call */
    pm_domain *settled;   /* after calling until nothing changes */
    pm_domain *other;     /* after a second first call; then, settled while explaining */
    bool is_measured;     /* `settled` is its fixpoint, and `supported` is complete */
    bool unworded;        /* while explaining, it removed something without a word */

    pm_domain *working;
    size_t emptied; /* the domain that the latest call left empty; `count` if none */
    int *values;
};

static inline bool is_possible(const pm_domain *domains)
{
    return !domain_is_empty(&domains[0]);
}

/* A trial with room for any constraint of the puzzle. Set `constraint`, `technique` and `count`. */
struct trial trial_new(const struct model *model, struct random *random, int64_t *effort);

/* What one of its variables was declared with, and one value of that. Both have bits if it does. */
pm_domain trial_declared(struct trial *trial, size_t index);
pm_domain trial_value(struct trial *trial, size_t index, int value);

/* The worst flaw that the technique shows on `domains`. */
enum flaw trial_judge(struct trial *trial);

void trial_spend(const struct trial *trial, size_t work);

/* Both are for a trial that `is_measured`. The second adds to its counts of values. */
struct pruning {
    int64_t unsupported, removed;
};
bool leaves_a_loose_bound(struct trial *trial);
void add_pruning(const struct trial *trial, struct pruning *pruning);

/* Takes values out of `domains` for as long as the flaw remains. */
void trial_shrink(struct trial *trial, enum flaw flaw);

/* Fills `domains` at random, mostly around the witness. */
void trial_draw(struct trial *trial);

/* Moves the witness to another value of one variable, or two, if it still holds then, and fills
 * `domains` with the witness, that variable and some share of the others being wide open. */
void trial_walk(struct trial *trial, size_t index);

/* The flaw that `trial_judge` has just found, with its domains, in a few lines. */
const char *trial_words(const struct trial *trial, enum flaw flaw);

/* The first of those lines: a heading, the constraint and what it was given. */
const char *given_words(const struct trial *trial, const char *heading);

#endif
