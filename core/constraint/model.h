/* The model of a constraint puzzle: its variables and constraints, as the plugin added them. */
#ifndef CORE_CONSTRAINT_MODEL_H
#define CORE_CONSTRAINT_MODEL_H

#include <pencilmark/plugin.h>

#include "core/base/arena.h"

struct variable {
    const char *name;
    pm_set declared; /* every value that it was declared with */
    pm_set given;    /* the puzzle's value for it; empty if none */
    pm_set entry;    /* the player's value for it; empty if none */
    pm_set marks;    /* the player's pencil marks; empty if none */
};

/* A pm_rule, checked and brought up to today's size. */
struct rule {
    pm_rule face;
    const pm_rule *original;
    LIST(const pm_technique *) techniques;
};

struct constraint {
    pm_constraint face; /* what a plugin sees; first, so that a pointer to either is both */
    const struct rule *rule;
    const int *variables;
    pm_puzzle *puzzle;
    int index;
    bool is_clue;
};

struct model {
    LIST(struct variable) variables;
    LIST(struct constraint *) constraints;
    LIST(struct rule *) rules;
    LIST(const pm_technique *) ladder; /* every technique, easiest first, ending with `what-if` */
};

#endif
