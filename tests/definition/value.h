/* Nodes for tests, and what they look like when written back. */
#ifndef TESTS_DEFINITION_VALUE_H
#define TESTS_DEFINITION_VALUE_H

#include "formats/read/tree/node.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* The value of the key `v` in a file that starts "v: " and goes on with `yaml`. */
pm_node *value_of(struct workspace *workspace, const char *yaml);

/* A node's view on one line: text in quotes, lists in [], maps in {}, a grid as <a b / c d>. */
const char *viewed(struct workspace *workspace, pm_node *node);

#endif
