/* A finite automaton that reads a row of variables. Textbooks know it as Pesant's `regular`.
 *
 * Go forward, and note before each variable the states that the values so far can lead to. Then go
 * back, keeping only those from which the rest can be accepted. A value stays if it leads from a
 * state that is kept to another, which is generalised arc consistency.
 *
 *     a*b+ on  x {a,b}  y {a}  z {a,b}      forward  {0} {0,1} {0} {0,1}
 *                                           back     {0} {0}   {0} {1}      so x is a, z is b
 *
 * A set of states is a word, or several. Transitions that read one value and go equally far are one
 * shift of it, so a variable costs a few steps for each shift, however many states take part. */
#ifndef CORE_CONSTRAINTS_REGULAR_AUTOMATON_H
#define CORE_CONSTRAINTS_REGULAR_AUTOMATON_H

#include <pencilmark/plugin.h>

enum { MOST_STATES = 1 << 20 };

/* On `value`, the states `from` of one word are rotated left by `turn`, into another word. */
struct shift {
    pm_set from;
    int value, turn;
    int from_word, to_word;
};

/* The `data` of a constraint begins with this. It starts in state 0. */
struct automaton {
    const struct shift *shifts;
    size_t count;
    size_t words; /* in a set of states */
    const pm_set *accepting;
};

/* The states that are kept before each variable and after the last, `words` for each. NULL if
 * nothing is accepted. */
const pm_set *live_states(pm_context *context, const pm_constraint *constraint,
                          const pm_domain *domains);

/* Keeps the values of variable `index` that lead from one live state to another. */
void keep_live_values(pm_context *context, const pm_constraint *constraint, const pm_set *live,
                      size_t index, pm_domain *domain);

/* Both at once, in silence. */
pm_filter automaton_on_words;
pm_wide_filter automaton_on_domains;

#endif
