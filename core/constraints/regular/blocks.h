/* What the `blocks` constraint shares with its techniques. */
#ifndef CORE_CONSTRAINTS_REGULAR_BLOCKS_H
#define CORE_CONSTRAINTS_REGULAR_BLOCKS_H

#include "core/constraints/regular/automaton.h"

struct blocks {
    struct automaton automaton;
    size_t count;
    int lengths[];
};

extern const pm_technique *const block_techniques[];

#endif
