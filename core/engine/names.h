/* The names of a model's variables and constraints. */
#ifndef CORE_ENGINE_NAMES_H
#define CORE_ENGINE_NAMES_H

#include <pencilmark/plugin.h>

/* Indexes the variables added so far, and refuses two with one name. */
void names_index(pm_puzzle *puzzle);

/* The variable with this name in any letter case, or -1. "1B" finds B1. */
int names_find(pm_puzzle *puzzle, const char *name);
const char *names_refusal(pm_puzzle *puzzle, const char *name); /* words for when there is none */

/* Before explaining: names each unnamed constraint, and refuses two clues with one name. */
void names_complete(pm_puzzle *puzzle);

#endif
