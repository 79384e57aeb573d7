/* A hole in a domain that is too wide to have any. */
#ifndef CORE_CONSTRAINTS_GAP_H
#define CORE_CONSTRAINTS_GAP_H

#include <pencilmark/plugin.h>

void add_gap(pm_puzzle *puzzle, int variable, int low, int high);

#endif
