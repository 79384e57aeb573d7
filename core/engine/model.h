/* The model of a constraint puzzle: its variables and constraints, as the plugin added them. */
#ifndef CORE_ENGINE_MODEL_H
#define CORE_ENGINE_MODEL_H

#include <pencilmark/plugin.h>

#include "core/base/arena.h"

struct variable {
    const char *name;
    pm_set declared; /* every value that it was declared with */
    pm_set given;    /* the puzzle's value for it; empty if none */
    pm_set entry;    /* the player's value for it; empty if none */
    pm_set marks;    /* the player's pencil marks; empty if none */
    size_t last_use; /* how many constraints there were when it last joined one */
};

/* A pm_technique, checked and brought up to today's size. Those with one name share a rung. */
struct technique {
    pm_technique base;
    int rung;
};

/* The same for a pm_rule. The other fields are what the kernel knows only of its stock rules. */
struct rule {
    pm_rule base;
    const pm_rule *original;
    LIST(struct technique *) techniques;
    bool is_run_with_sum; /* leaving such a clue out drops its sum, and its values still differ */
    /* All that placed values mean for the open variables, once `quick` has run, as a number. */
    int64_t (*residue)(const pm_constraint *constraint, const pm_set *domains);
};

struct constraint {
    pm_constraint base; /* what a plugin sees; first, so that a pointer to either is both */
    struct rule *rule;
    const int *variables;
    pm_puzzle *puzzle;
    /* In a stock constraint, the one filter for plain solving. A second call finds nothing more,
     * and with one variable open it leaves just the values that hold. */
    pm_filter *quick;
    pm_set unusable; /* values that its number alone rules out, for all of its variables */
    int index;
    pm_role role;
};

struct model {
    LIST(struct variable) variables;
    LIST(struct constraint *) constraints;
    LIST(struct rule *) rules;
    LIST(const pm_technique *) ladder; /* every technique, easiest first, ending with `what-if` */
    struct name_slot *by_name;         /* a hash table of the variables */
    size_t by_name_size, indexed;
    size_t widest; /* the most variables in any constraint */
    bool all_named;
    bool clues_altered;          /* diagnosis has left out or changed a clue */
    struct proposals *proposals; /* where pm_propose_repair puts them, during `repair` */
};

/* Domains to start from: the declared values, cut down by the givens and, if asked, by what the
 * player has filled in. One is empty if those disagree. */
pm_set *model_start(const pm_puzzle *puzzle, struct arena *arena, bool with_player);

/* Whether a constraint says anything just now: see `left_out` and `implied` in plugin.h. */
bool constraint_in_force(const struct constraint *constraint);

/* The first constraint in force that fully placed marks break, or NULL. */
const struct constraint *model_broken(const pm_puzzle *puzzle, const pm_set *marks);

size_t count_open(const pm_set *marks, size_t count);
size_t count_candidates(const pm_set *marks, size_t count);

#endif
