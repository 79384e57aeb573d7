/* Sets of values and of cells, in words. */
#include "core/engine/words.h"

#include "core/base/bitset.h"

const char *values_text(struct arena *arena, pm_set values, const char *last)
{
    struct text text = {.arena = arena};
    size_t count = (size_t)set_size(values);
    if (count > 3 && values == set_range(pm_min(values), pm_max(values)))
        return arena_format(arena, "%d to %d", pm_min(values), pm_max(values));
    for (size_t i = 0; values; i++) {
        text_add_separator(&text, i, count, last);
        text_add_format(&text, "%d", set_pop(&values));
    }
    return text_string(&text);
}

const char *cells_text(pm_context *context, uint64_t cells, const char *last)
{
    struct text text = {.arena = &context->scratch};
    size_t count = (size_t)set_size(cells);
    for (size_t i = 0; cells; i++) {
        text_add_separator(&text, i, count, last);
        text_add(&text, pm_variable_name(context, (size_t)set_pop(&cells)));
    }
    return text_string(&text);
}
