/* The ladder: a puzzle's techniques from the easiest up, and sets of them. */
#ifndef CORE_SEARCH_LADDER_H
#define CORE_SEARCH_LADDER_H

#include "core/engine/model.h"

/* Bit r stands for rung r of the ladder, counting from 0. */
typedef uint64_t rung_set;

#define ALL_RUNGS (~(rung_set)0)

/* The kernel's own techniques. They have no filter. */
extern const pm_technique what_if_technique, search_technique, guess_technique, optimum_technique;

bool is_harder(const pm_technique *one, const pm_technique *other);

/* Before freezing: sorts the techniques that the constraints use into rungs. */
void ladder_build(struct model *model);

/* The rung on which a technique of its rule serves a constraint. */
static inline int rung_of(const struct constraint *constraint, const struct technique *technique)
{
    return (constraint->taught ? constraint->taught : technique)->rung;
}

/* The rung of one of the ladder's own techniques. `search` and `guess` are past the top. */
int ladder_rung(const struct model *model, const pm_technique *technique);

/* The rung with this name. Refuses any other, and lists the names. */
int ladder_find(const struct model *model, const char *name);

/* The rungs in a list such as "unique-digit,box", or ALL_RUNGS for NULL. */
rung_set ladder_choose(const struct model *model, const char *list);

/* Those that may follow a supposition. */
rung_set rungs_inside_what_if(const struct model *model);

static inline rung_set rungs_up_to(int rung)
{
    return ((rung_set)2 << rung) - 1;
}

static inline int what_if_rung(const struct model *model)
{
    return (int)model->ladder.count - 1;
}

/* Those that have filters: all below `what-if`. */
static inline rung_set filter_rungs(const struct model *model)
{
    return rungs_up_to(what_if_rung(model)) >> 1;
}

#endif
