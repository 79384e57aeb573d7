/* The subset sweep, compiled for any processor. */
#define TARGET
#define ANY(vector) (((vector)[0] | (vector)[1] | (vector)[2] | (vector)[3]) != 0)
#include "core/constraints/run/subset_sweep.h"

bool permutation_portable(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    (void)context;
    return filter_digits(run, domains);
}
