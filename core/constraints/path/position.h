/* The numbers of a path that are placed, and the techniques that work outward from them. */
#ifndef CORE_CONSTRAINTS_PATH_POSITION_H
#define CORE_CONSTRAINTS_PATH_POSITION_H

#include <pencilmark/plugin.h>

enum { NOWHERE = -1 };

struct position {
    pm_context *context;
    const pm_constraint *path;
    pm_domain *domains;
    int last;
    int *cell_of; /* for each number from 0 to last + 1, or NOWHERE */
    bool *is_empty;
};

bool cells_touch(const pm_constraint *path, int cell, int other);

/* False, with the reason said, if the placed numbers already break the rule. */
bool find_placed(struct position *at, pm_context *context, const pm_constraint *path,
                 pm_domain *domains);

pm_wide_filter next_number, only_route, within_reach, short_routes, long_routes;

#endif
