/* One filter for many runs that each hold the same few values, as the rows of a Latin square do. */
#ifndef CORE_CONSTRAINTS_RUN_LANES_H
#define CORE_CONSTRAINTS_RUN_LANES_H

#include <pencilmark/plugin.h>

enum { LANES = 8, LANE_BITS = 16, MOST_RUNS = 64, MOST_PLACES = 4 };

struct member {
    uint16_t places[MOST_PLACES]; /* in the vectors; any that are spare repeat the last */
    uint16_t count;
    uint16_t groups; /* a bit for each that has one of its runs */
};

/* The `data` of the one constraint that stands for them. Its variables are numbered by scope. */
struct bundle {
    pm_set values;
    size_t runs;
    uint16_t variable_in[MOST_RUNS][LANE_BITS]; /* by run and cell */
    struct member *members;                     /* by variable */
};

static inline bool fits_a_lane(pm_set values)
{
    return values && pm_max(values) - pm_min(values) < LANE_BITS;
}

/* Makes a variable of the scope a cell of run number `runs`. */
void bundle_place(struct bundle *bundle, size_t cell, size_t variable);

pm_filter filter_lanes;

#endif
