/* What --verify reports, of either kind of puzzle. */
#ifndef CORE_BASE_FINDING_H
#define CORE_BASE_FINDING_H

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* About one technique, generator or strategy. */
struct finding {
    const char *subject;
    bool passed;
    bool has_strength, domain_consistent;
    uint64_t trials;
    const char *text; /* one or more lines */
};

struct findings {
    struct finding *items;
    size_t count, capacity;
};

#endif
