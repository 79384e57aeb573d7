/* What --verify reports, of either kind of puzzle. */
#ifndef CORE_BASE_FINDING_H
#define CORE_BASE_FINDING_H

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* The most that no trial contradicted; none if a filter is faulty, or could not be measured. */
enum consistency { CONSISTENCY_NONE, CONSISTENCY_BOUNDS, CONSISTENCY_DOMAIN };

/* About one technique, generator or strategy. */
struct finding {
    const char *subject;
    bool passed;
    bool is_technique, has_strength;
    enum consistency consistency;
    double pruned; /* if it has a strength: the share of the unsupported values that it removed */
    uint64_t trials;
    const char *text; /* one or more lines */
};

struct findings {
    struct finding *items;
    size_t count, capacity;
};

#endif
