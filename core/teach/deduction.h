/* Hearing what one filter can deduce, and making a step of the best of it. */
#ifndef CORE_TEACH_DEDUCTION_H
#define CORE_TEACH_DEDUCTION_H

#include "core/teach/step.h"

/* One technique at work on one constraint. */
struct tool {
    const struct constraint *constraint;
    const pm_technique *technique;
    pm_filter *filter;
};

/* How much a deduction is worth; more is better. NO_MERIT means that there is none. */
typedef int64_t merit;
enum { NO_MERIT = 0 };

/* Runs a filter in silence on `domains`. False on a contradiction, an emptied domain included. */
bool tool_filter(const struct tool *tool, pm_set *domains);

/* Rates the tool's best deduction from `marks`, and writes it to `step` unless that is NULL.
 * Best is a contradiction, then one that removes `wanted` values (which may be NULL), then one that
 * places a value, then one that cites fewer clues. */
merit tool_deduce(const struct tool *tool, const pm_set *marks, const pm_set *wanted,
                  struct step *step);

#endif
