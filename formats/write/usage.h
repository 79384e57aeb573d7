/* How often an explanation uses each technique. */
#ifndef FORMATS_WRITE_USAGE_H
#define FORMATS_WRITE_USAGE_H

#include "core/teach/step.h"

struct usage {
    const pm_technique *technique;
    size_t steps; /* not counting those inside other steps, so it may be 0 */
};

struct usages {
    struct usage *items; /* easiest first */
    size_t count, capacity;
};

struct usages count_usages(struct arena *arena, const struct steps *steps);

/* Where a technique stands among them; past the end if it is not there. */
size_t usage_place(const struct usages *usages, const pm_technique *technique);

#endif
