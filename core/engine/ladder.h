/* The ladder: a puzzle's techniques from the easiest up, and sets of them. */
#ifndef CORE_ENGINE_LADDER_H
#define CORE_ENGINE_LADDER_H

#include "core/engine/model.h"

/* Bit r stands for rung r of the ladder, counting from 0. */
typedef uint64_t rung_set;

/* Every technique, where the user has not chosen: search may then use the quickest filters. */
#define ANY_TECHNIQUE (~(rung_set)0)

/* The kernel's own techniques. They have no filter. */
extern const pm_technique what_if_technique, search_technique, guess_technique;

bool is_harder(const pm_technique *one, const pm_technique *other);

/* After `build`: sorts the model's techniques into rungs. */
void ladder_build(pm_puzzle *puzzle);

/* The rung of one of the ladder's own techniques. `search` and `guess` are past the top. */
int ladder_rung(const struct model *model, const pm_technique *technique);

/* The rung with this name. Refuses any other, and lists the names. */
int ladder_find(const pm_puzzle *puzzle, const char *name);

/* The rungs in a list such as "unique-digit,box", or ANY_TECHNIQUE for NULL. */
rung_set ladder_choose(const pm_puzzle *puzzle, const char *list);

static inline rung_set rungs_up_to(int rung)
{
    return ((rung_set)2 << rung) - 1;
}

static inline int what_if_rung(const struct model *model)
{
    return (int)model->ladder.count - 1;
}

#endif
