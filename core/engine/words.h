/* Sets of values and of cells, in words. */
#ifndef CORE_ENGINE_WORDS_H
#define CORE_ENGINE_WORDS_H

#include "core/engine/context.h"

/* "1, 2 and 5" and "D1 or D2". `last` is " and " or " or ", and bit i of `cells` stands for the
 * constraint's variable i. */
const char *values_text(struct arena *arena, pm_set values, const char *last);
const char *cells_text(pm_context *context, uint64_t cells, const char *last);

#endif
