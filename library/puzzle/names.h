/* The names of a model's variables and constraints. */
#ifndef LIBRARY_PUZZLE_NAMES_H
#define LIBRARY_PUZZLE_NAMES_H

#include "core/engine/model.h"

/* Indexes the variables added so far, and refuses two with one name. Helpers cannot be found. */
void names_index(pm_puzzle *puzzle);

/* The variable with this name in any letter case, or -1. "1B" finds B1. */
int names_find(pm_puzzle *puzzle, const char *name);
const char *names_refusal(pm_puzzle *puzzle, const char *name); /* words for when there is none */

/* For a variable whose values have names. False if it has none by this one, in any letter case. */
bool names_find_value(const struct variable *variable, const char *name, int *value);

/* Before explaining: refuses two clues with one name. */
void names_check_clues(pm_puzzle *puzzle);

#endif
