/* How often an explanation uses each technique. */
#ifndef FORMATS_WRITE_TALLY_H
#define FORMATS_WRITE_TALLY_H

#include "core/teach/step.h"

struct usage {
    const pm_technique *technique;
    size_t steps; /* not counting those inside other steps, so it may be 0 */
};

struct tally {
    LIST(struct usage) usages; /* easiest first */
};

struct tally tally_steps(struct arena *arena, const struct steps *steps);

/* Where a technique stands in the tally; past the end if it is not there. */
size_t tally_place(const struct tally *tally, const pm_technique *technique);

#endif
