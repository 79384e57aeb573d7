/* One trial of one technique: what it makes of some domains, beside what brute force does. */
#ifndef CORE_TEACH_VERIFY_TRIAL_H
#define CORE_TEACH_VERIFY_TRIAL_H

#include "core/base/random.h"
#include "core/engine/model.h"

enum { MOST_ENUMERATED = 1 << 13 };

enum flaw {
    FLAW_NONE,
    FLAW_WEAK, /* it leaves an unsupported value, as a technique may; the rest are faults */
    FLAW_ADDS,
    FLAW_REMOVES,
    FLAW_UNSTEADY,
    FLAW_EXPLAINS_OTHERWISE,
    FLAW_NOT_EXACT
};

/* Each array has a set for each of the constraint's variables. A contradiction is all empty. */
struct trial {
    pm_puzzle *puzzle;
    const struct constraint *constraint;
    const pm_technique *technique;
    size_t count;
    struct random *random;
    int64_t *effort; /* counts down; once it is spent, long comparisons are cut short */

    pm_set *domains;
    pm_set *witness; /* a filling that is known to be allowed; all empty if none is */

    /* What `trial_judge` found. */
    bool enumerated;   /* `supported` is complete, and not just the witness */
    pm_set *supported; /* the values that an allowed filling uses */
    pm_set *sample;    /* one allowed filling, at random */
    pm_set *once;      /* after one call */
    pm_set *settled;   /* after calling until nothing changes */
    pm_set *other;     /* after a second first call; then, settled while explaining */
    bool unworded;     /* while explaining, it removed something without a word */

    pm_set *working;
    int *values;
};

/* A trial with room for any constraint of the puzzle. Set `constraint`, `technique` and `count`. */
struct trial trial_new(pm_puzzle *puzzle, struct random *random, int64_t *effort);

/* The worst flaw that the technique shows on `domains`. */
enum flaw trial_judge(struct trial *trial);

/* Takes values out of `domains` for as long as the flaw remains. */
void trial_shrink(struct trial *trial, enum flaw flaw);

/* Fills `domains` at random, mostly around the witness. */
void trial_draw(struct trial *trial);

/* The flaw that `trial_judge` has just found, with its domains, in a few lines. */
const char *trial_words(const struct trial *trial, enum flaw flaw);

#endif
