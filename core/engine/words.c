/* A variable's values in words. */
#include "core/engine/words.h"

#include "core/base/text.h"

/* Up to this many scattered values are listed one by one. */
enum { MOST_LISTED = 16 };

const char *value_words(struct arena *arena, const struct variable *variable, int value)
{
    if (variable->value_names && value >= 0 && value <= variable->declared.max)
        return variable->value_names[value];
    return arena_format(arena, "%d", value);
}

const char *values_words(struct arena *arena, const struct variable *variable,
                         const pm_domain *values, const pm_domain *except, const char *last)
{
    int64_t size = except ? domain_excess(values, except) : pm_size(values);
    LIST(const char *) items = {0};
    for (struct range run = BEFORE_FIRST_RUN; domain_next_run(values, except, &run);) {
        int64_t length = (int64_t)run.high - run.low + 1;
        if (!variable->value_names && length > 3 && (length == size || size > MOST_LISTED))
            *PUSH(arena, items) = arena_format(arena, "%d to %d", run.low, run.high);
        else
            for (int value = run.low; value <= run.high; value++)
                *PUSH(arena, items) = value_words(arena, variable, value);
    }
    struct text text = {.arena = arena};
    for (size_t i = 0; i < items.count; i++) {
        text_add_separator(&text, i, items.count, last);
        text_add(&text, items.items[i]);
    }
    return text_string(&text);
}
