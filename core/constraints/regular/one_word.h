/* The two passes of automaton.h when the states fit one word. It is inline so that a caller who
 * knows what its shifts read, and how far they go, gets a copy in which those are settled. */
#ifndef CORE_CONSTRAINTS_REGULAR_ONE_WORD_H
#define CORE_CONSTRAINTS_REGULAR_ONE_WORD_H

#include "core/constraints/regular/automaton.h"

enum { LONGEST_ON_STACK = 128 };

static inline pm_set rotated(pm_set states, int turn)
{
    return states << (turn & 63) | states >> (-turn & 63);
}

static inline bool fits_one_word(const pm_constraint *constraint)
{
    const struct automaton *automaton = constraint->data;
    return automaton->words == 1 && constraint->count <= LONGEST_ON_STACK;
}

/* Which values are left is unpredictable, so this uses masks and not branches. */
static inline __attribute__((always_inline)) bool in_one_word(const pm_constraint *constraint,
                                                              pm_set *restrict domains,
                                                              const struct shift *restrict shifts,
                                                              size_t shift_count)
{
    const struct automaton *automaton = constraint->data;
    pm_set reached[LONGEST_ON_STACK];
    pm_set states = 1;
    for (size_t i = 0; i < constraint->count; i++) {
        reached[i] = states;
        states = 0;
#pragma GCC unroll 4
        for (size_t j = 0; j < shift_count; j++)
            states |= rotated(reached[i] & shifts[j].from & -(domains[i] >> shifts[j].value & 1),
                              shifts[j].turn);
    }
    states &= *automaton->accepting;
    for (size_t i = constraint->count; i-- && states;) {
        pm_set before = 0;
        pm_set kept = 0;
#pragma GCC unroll 4
        for (size_t j = 0; j < shift_count; j++) {
            pm_set live = rotated(states, -shifts[j].turn) & shifts[j].from & reached[i] &
                          -(domains[i] >> shifts[j].value & 1);
            before |= live;
            kept |= (pm_set)(live != 0) << shifts[j].value;
        }
        domains[i] = kept;
        states = before;
    }
    return states;
}

#endif
