/* Which filters serve each constraint, for each kind of work. */
#ifndef CORE_SEARCH_FILTERS_H
#define CORE_SEARCH_FILTERS_H

#include "core/engine/store.h"
#include "core/search/ladder.h"

enum purpose {
    TO_DEDUCE, /* the chosen techniques and nothing else */
    TO_SEARCH, /* also tests each constraint once it is filled in, so no wrong answer gets by */
    TO_WATCH,  /* each rule's `quick` filter, and no implied constraints */
    TO_SOLVE,  /* whatever is quickest: those, with remainders.h and bundle.h */
    TO_COUNT   /* as to watch, and a constraint's last open variable keeps only values that hold */
};

/* A store in `arena`, with every propagator waiting. The last three purposes need ALL_RUNGS. */
struct store *store_for(const struct model *model, struct arena *arena, const pm_set *marks,
                        rung_set techniques, enum purpose purpose);

#endif
