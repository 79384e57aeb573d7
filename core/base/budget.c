/* The slow half of the budget: the clock, Ctrl-C and progress. */
#include "core/base/budget.h"

#include <time.h>

enum { WORK_BETWEEN_CHECKS = 20000 };

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void budget_start(struct budget *budget)
{
    budget->started = clock_seconds();
    budget->until_check = WORK_BETWEEN_CHECKS;
    budget->reached = LIMIT_NONE;
    budget->progress[0] = '\0';
}

double budget_elapsed(const struct budget *budget)
{
    return clock_seconds() - budget->started;
}

bool budget_check(struct budget *budget)
{
    if (!budget->reached && budget->interrupt && atomic_load(budget->interrupt))
        budget->reached = LIMIT_INTERRUPT;
    if (!budget->reached && budget->seconds > 0 && budget_elapsed(budget) > budget->seconds)
        budget->reached = LIMIT_TIME;
    if (budget->reached) {
        budget->until_check = -1;
        return true;
    }
    if (budget->on_progress)
        budget->on_progress(budget->listener, budget);
    budget->until_check = WORK_BETWEEN_CHECKS;
    return false;
}
