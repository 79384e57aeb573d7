/* One constraint on its own, with its filters run silently or explaining, and random domains. */
#ifndef TESTS_PROPAGATORS_RIG_H
#define TESTS_PROPAGATORS_RIG_H

#include "library/puzzle/puzzle.h"
#include "tests/support/support.h"

enum { WIDEST = 26 };

/* Unused places are empty, and so are all of them after a contradiction. */
struct domains {
    pm_set of[WIDEST];
};

/* A puzzle that is being built, with variables A, B, C... from min to max. */
pm_puzzle *rig_puzzle(struct workspace *workspace, size_t count, int min, int max);
extern const int all_variables[WIDEST];

/* Domains from text such as "12 389 4", where a to z are 10 to 35. */
struct domains domains_from(const char *text);

/* From min to max. Mostly they hold a filling of different values, whose sum is returned. */
struct domains random_domains(struct random *random, size_t count, int min, int max, int *sum);

bool same_domains(const struct domains *one, const struct domains *other);
struct domains tidied(struct domains domains, size_t count); /* all empty if one is */
uint64_t fillings_of(const struct domains *domains, size_t count);

/* The values that some filling uses, of those that `allowed` accepts. */
struct domains brute_force(const struct domains *domains, size_t count,
                           bool (*allowed)(const int *values, const void *data), const void *data);

/* A bare filter, as a technique. */
#define AS_TECHNIQUE(function) (&(const pm_technique){.name = #function, .filter = (function)})

struct domains call_once(const pm_technique *technique, pm_constraint *constraint,
                         struct domains domains);
struct domains call_to_fixpoint(const pm_technique *technique, pm_constraint *constraint,
                                struct domains domains);

/* Takes the first deduction, over and over. Fails if one has no reason, or a reason no effect. */
struct domains explain_to_fixpoint(const pm_technique *technique, pm_constraint *constraint,
                                   struct domains domains);

/* Every reason that one call gives, a line each. */
const char *reasons(const pm_technique *technique, pm_constraint *constraint,
                    struct domains domains);

/* Fails unless they are equal, and then shows all three. */
void expect_domains(const char *what, const pm_constraint *constraint, const struct domains *given,
                    struct domains got, struct domains expected);

#endif
