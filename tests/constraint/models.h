/* Small models for testing the engines, and brute force to test them against. */
#ifndef TESTS_CONSTRAINT_MODELS_H
#define TESTS_CONSTRAINT_MODELS_H

#include "library/puzzle/puzzle.h"

typedef void *model_builder(pm_puzzle *puzzle, pm_node *definition);

/* The seed is for pm_random. */
pm_puzzle *build_model(struct workspace *workspace, model_builder *build, int seed);

/* Up to 8 variables, under a mixture of every kind of constraint. */
model_builder random_model;

/* Tries every value of every variable. `used` may be NULL; if not, it gains each solution. */
uint64_t brute_force(const pm_puzzle *puzzle, const pm_set *marks, pm_set *used);

/* The last step is a guess, unless the first was. */
bool ends_where_solutions_part(const struct steps *steps);

#endif
