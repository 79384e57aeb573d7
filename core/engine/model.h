/* The model of a constraint puzzle: its variables and constraints. It is added to, then frozen, and
 * from then on only read. */
#ifndef CORE_ENGINE_MODEL_H
#define CORE_ENGINE_MODEL_H

#include "core/base/workspace.h"
#include "core/engine/domain.h"

struct variable {
    const char *name;
    const char *const *value_names; /* NULL if its values are numbers */
    pm_domain declared;
    const pm_domain *marks; /* the player's pencil marks; NULL if none */
    int value;              /* if `given` or `entry` */
    bool given, entry;      /* the value is the puzzle's; the player's */
    bool helper;
    bool wide;       /* it was declared outside 0 to 63 */
    bool has_holes;  /* it was declared with few enough values to keep a bit for each */
    size_t last_use; /* how many constraints there were when it last joined one */
};

/* The kernel's copies of a plugin's structs. What the plugin knows comes first, as `base`, so that
 * a pointer to either is a pointer to both. */
struct technique {
    pm_technique base;
    int rung; /* its place on the ladder, which those with one name share */
};

struct rule {
    pm_rule base;
    LIST(struct technique *) techniques;
    struct technique *quick, *shortcut; /* may be NULL */
    bool takes_wide;                    /* each of its filters can */
};

struct constraint {
    pm_constraint base;
    const struct rule *rule;
    const int *scope;
    struct technique *taught; /* what its deductions count as; NULL for its rule's own techniques */
    int index;
    pm_role role;
    bool wide; /* some variable of its scope is */
};

/* A stage of the search that the plugin asks for. */
struct stage {
    const int *variables;
    size_t count;
    pm_order order;
    pm_try first;
};

struct objective {
    int variable;
    int sense; /* 1 to maximise, -1 to minimise, and 0 if there is no objective */
};

struct model {
    struct workspace *workspace;
    struct arena *arena; /* the workspace's */
    pm_context *context;
    pm_puzzle *builder; /* who is adding to it; NULL once it is frozen */
    LIST(struct variable) variables;
    LIST(struct constraint *) constraints;
    LIST(struct stage) stages;
    LIST(const pm_technique *) ladder; /* every technique, easiest first, ending with `what-if` */
    LIST(const pm_technique *) listed; /* those that are on it even if no constraint has them */
    struct objective objective;
    size_t widest; /* the most variables in any scope */
    size_t helpers;
    bool any_wide;

    /* Set by freezing: see marks.h. */
    size_t words;
    const struct layout *layouts; /* NULL if no variable is wide */
};

struct model *model_new(struct workspace *workspace);
int model_add_variable(struct model *model, const char *name, int min, int max);

/* The scope is copied. It must name variables that exist, each once. */
struct constraint *model_add_constraint(struct model *model, const struct rule *rule,
                                        const int *scope, size_t count);

/* Names each constraint that has no name, and lays the variables out in words. */
void model_freeze(struct model *model);

static inline const char *variable_name(const struct model *model, int variable)
{
    return model->variables.items[variable].name;
}

static inline bool is_helper(const struct model *model, int variable)
{
    return model->helpers && model->variables.items[variable].helper;
}

/* Whether a constraint says anything just now: see `left_out` and `implied` in plugin.h. */
bool constraint_in_force(const struct constraint *constraint);

#endif
