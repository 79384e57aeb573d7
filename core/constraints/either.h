/* Writing a quick filter once for both widths. It takes `struct either`, and BOTH_WIDTHS makes two
 * copies of it, in each of which the compiler knows which kind of domains it has. */
#ifndef CORE_CONSTRAINTS_EITHER_H
#define CORE_CONSTRAINTS_EITHER_H

#include "core/constraints/values.h"

struct either {
    bool is_wide;
    pm_set *words;
    pm_domain *domains;
};

#define BOTH_WIDTHS(name)                                                                          \
    __attribute__((flatten)) static bool name##_words(pm_context *context,                         \
                                                      const pm_constraint *it, pm_set *words)      \
    {                                                                                              \
        return name(context, it, (struct either){.words = words});                                 \
    }                                                                                              \
    __attribute__((flatten)) static bool name##_wide(pm_context *context, const pm_constraint *it, \
                                                     pm_domain *domains)                           \
    {                                                                                              \
        return name(context, it, (struct either){.is_wide = true, .domains = domains});            \
    }
#define QUICKLY(name) .filter = name##_words, .wide_filter = name##_wide

static inline int min_at(struct either all, size_t i)
{
    return all.is_wide ? all.domains[i].min : pm_min(all.words[i]);
}

static inline int max_at(struct either all, size_t i)
{
    return all.is_wide ? all.domains[i].max : pm_max(all.words[i]);
}

static inline bool is_open_at(struct either all, size_t i)
{
    return all.is_wide ? !pm_is_fixed(&all.domains[i]) : pm_is_open(all.words[i]);
}

static inline bool has_at(struct either all, size_t i, int64_t value)
{
    return all.is_wide ? pm_contains(&all.domains[i], value) : all.words[i] & pm_only(value);
}

static inline pm_set window_at(struct either all, size_t i, int64_t from)
{
    if (all.is_wide)
        return pm_window(&all.domains[i], from);
    return from <= -64 || from >= 64 ? 0 : from < 0 ? all.words[i] << -from : all.words[i] >> from;
}

/* Both return false if they leave nothing. */
static inline bool keep_at(struct either all, size_t i, int64_t low, int64_t high)
{
    return all.is_wide ? pm_keep(&all.domains[i], low, high)
                       : (all.words[i] &= pm_range(low, high));
}

static inline bool remove_at(pm_context *context, struct either all, size_t i, int64_t value)
{
    if (all.is_wide)
        return !has_at(all, i, value) || pm_remove(context, &all.domains[i], value, value);
    return all.words[i] &= ~pm_only(value);
}

#endif
