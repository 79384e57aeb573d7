/* The rows of a table as a trie. table.c has a picture. */
#ifndef CORE_CONSTRAINTS_TRIE_H
#define CORE_CONSTRAINTS_TRIE_H

#include "core/constraints/scope.h"

/* The nodes are in depth-first order, so a node's children follow it, up to `next`. */
struct trie_node {
    int value;
    uint32_t next;
    pm_set window; /* in the last column: bit i stands for value + i */
};

struct trie {
    struct trie_node *nodes;
    uint32_t size;
};

/* It has a column for each variable of the scope, so where `width` arguments repeat one, it keeps
 * only the rows that give it one value. */
const struct trie *trie_of(pm_puzzle *puzzle, const struct scope *scope, size_t width,
                           const int *tuples, size_t rows);

#endif
