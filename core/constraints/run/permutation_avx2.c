/* The subset sweep, compiled for x86 processors with AVX2. */
#include "core/constraints/run/digits.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2")))
#define ANY(vector) !_mm256_testz_si256((__m256i)(vector), (__m256i)(vector))
#include "core/constraints/run/subset_sweep.h"

TARGET bool permutation_avx2(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    (void)context;
    return filter_digits(run, domains);
}

bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}
#else
bool permutation_avx2(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    return permutation_portable(context, run, domains);
}

bool has_avx2(void)
{
    return false;
}
#endif
