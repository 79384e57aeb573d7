/* A variable's values in words. */
#ifndef CORE_ENGINE_WORDS_H
#define CORE_ENGINE_WORDS_H

#include "core/engine/model.h"

/* Its name if it has one, and otherwise its digits. */
const char *value_words(struct arena *arena, const struct variable *variable, int value);

/* "1, 2 and 5" or "4 to 9": those of `values` that are not in `except`, which may be NULL. `last`
 * is " and " or " or ". */
const char *values_words(struct arena *arena, const struct variable *variable,
                         const pm_domain *values, const pm_domain *except, const char *last);

#endif
