/* What the teachers' files of the filter labs share. */
#ifndef EXAMPLES_LABS_LAB_H
#define EXAMPLES_LABS_LAB_H

#include <pencilmark/plugin.h>

pm_filter filter; /* the student's */

struct exercise {
    const char *name;
    bool (*holds)(const pm_constraint *constraint, const int *values);
    const char *variables; /* a letter for each */
    int64_t number;
    const void *data;
};

/* A puzzle of one constraint, whose variables run from 0 to the definition's `largest`. */
static inline void *set_exercise(pm_puzzle *puzzle, pm_node *definition, struct exercise exercise)
{
    enum { MOST_VARIABLES = 26 };
    int largest = (int)pm_int(pm_get(definition, "largest"), 1, 63);
    int scope[MOST_VARIABLES];
    size_t count = 0;
    for (; exercise.variables[count]; count++)
        scope[count] = pm_add_variable(puzzle, 0, largest, "%c", exercise.variables[count]);

    pm_technique technique = {.size = sizeof technique, .name = exercise.name, .filter = filter};
    pm_rule rule = {.size = sizeof rule,
                    .name = exercise.name,
                    .holds = exercise.holds,
                    .techniques = (const pm_technique *const[]){&technique, NULL}};
    pm_add_constraint(puzzle, &rule, scope, count, exercise.number, exercise.data);
    return NULL;
}

#define LAB_KEYS "largest: the largest value of a variable\n"

#endif
