/* A number for how hard a person finds a puzzle. */
#ifndef CORE_TEACH_SCORE_H
#define CORE_TEACH_SCORE_H

#include "core/search/ladder.h"

/* The effort of solving from `start` with the chosen rungs, where `hardest` is the technique that
 * grades it. There must be a solution. */
double score(const struct model *model, const pm_set *start, rung_set chosen,
             const pm_technique *hardest);

#endif
