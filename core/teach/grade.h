/* Grading: the lowest rung of the ladder that places every cell. */
#ifndef CORE_TEACH_GRADE_H
#define CORE_TEACH_GRADE_H

#include "core/search/ladder.h"

/* Climbs the chosen rungs, narrowing `marks`, and returns the technique that finishes the puzzle.
 * That is `search` if none does, and NULL on a contradiction. */
const pm_technique *grade(const struct model *model, pm_set *marks, rung_set chosen);

#endif
