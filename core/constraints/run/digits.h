/* Tables for runs of the digits 1 to 9, which are few enough to look everything up. */
#ifndef CORE_CONSTRAINTS_RUN_DIGITS_H
#define CORE_CONSTRAINTS_RUN_DIGITS_H

#include <pencilmark/plugin.h>

enum { ALL_DIGITS = 0x3fe, MOST_DIGITS = 9, LARGEST_SUM = 45, MOST_COMBINATIONS = 12 };

/* One bit for each subset of the digits 1 to 8: see subset_sweep.h. */
typedef uint64_t subsets __attribute__((vector_size(32)));

struct digit_tables {
    subsets of_size[MOST_DIGITS + 1];
    subsets of_sum[LARGEST_SUM + 1];
    /* The combinations of each length and sum, ending with 0, and the digits in any of them. */
    uint16_t combinations[MOST_DIGITS + 1][LARGEST_SUM + 1][MOST_COMBINATIONS + 1];
    uint16_t usable[MOST_DIGITS + 1][LARGEST_SUM + 1];
    uint16_t mirrored[512]; /* digit d becomes 10 - d; look a set up without its bit 0 */
};

/* Filled in before `main` begins, and only read after that. */
extern const struct digit_tables *const digit_tables;

static inline bool fits_digits(pm_set values, size_t count)
{
    return !(values & ~(pm_set)ALL_DIGITS) && count <= MOST_DIGITS;
}

/* The same `permutation` filter, compiled for any processor and for those with AVX2. */
pm_filter permutation_portable, permutation_avx2;
bool has_avx2(void);

#endif
