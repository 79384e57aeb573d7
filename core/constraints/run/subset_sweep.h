/* `permutation` for the digits 1 to 9, in vector registers. A file that includes this defines
 * TARGET, the instructions to compile for, and ANY(v), whether a vector has a bit set.
 *
 * Fill the open cells one by one, and keep track of every set of digits that they could have used
 * so far. That is a set of subsets: one bit for each, at the index that spells the subset.
 *
 *     digit:      8 7   6 5 4 3 2 1          adding digit d to every subset that lacks it
 *     index:     [lane][ bit in lane ]       is a mask, and a shift by 2^(d-1)
 *
 * Digit 9 needs no place in the index. After n cells a subset has n digits, so one that shows only
 * n - 1 must hold the 9 as well. The 512 subsets thus fit 256 bits, which is one AVX2 register.
 *
 * A sweep forward finds the subsets that can be reached. A sweep back from those with the right
 * sum finds the ones that lead somewhere, and a digit stays if it links two of those. */
#include "core/constraints/run/digits.h"
#include "core/constraints/run/run.h"

#define INLINE TARGET static inline __attribute__((always_inline))

/* The subsets within a lane that lack each of the digits 1 to 6. */
static const uint64_t lacking[] = {0,
                                   0x5555555555555555U,
                                   0x3333333333333333U,
                                   0x0f0f0f0f0f0f0f0fU,
                                   0x00ff00ff00ff00ffU,
                                   0x0000ffff0000ffffU,
                                   0x00000000ffffffffU};

typedef uint32_t copies __attribute__((vector_size(sizeof(subsets))));
typedef int32_t signs __attribute__((vector_size(sizeof(subsets))));

/* All ones if the domain has the digit. That is unpredictable, so nothing branches on it. */
#define IF_HAS(digit) ((subsets)((signs)(domain << (31 - (digit))) >> 31))

INLINE void step_forward(subsets *next, const subsets *now, uint64_t digits, int cells_before)
{
    copies domain = (copies){0} + (uint32_t)digits;
    subsets none = {0};
    subsets all = *now & digit_tables->of_size[cells_before] & IF_HAS(9);
#pragma GCC unroll 6
    for (int digit = 1; digit <= 6; digit++)
        all |= ((*now & lacking[digit]) << (1 << (digit - 1))) & IF_HAS(digit);
    all |= __builtin_shufflevector(*now, none, 4, 0, 6, 2) & IF_HAS(7);
    all |= __builtin_shufflevector(*now, none, 4, 5, 0, 1) & IF_HAS(8);
    *next = all;
}

/* Moves `useful` one cell back, and returns the digits that the cell can hold. */
INLINE uint64_t step_back(subsets *useful, const subsets *reached, uint64_t digits,
                          int cells_before)
{
    copies domain = (copies){0} + (uint32_t)digits;
    subsets none = {0};
    subsets without[MOST_DIGITS + 1];
#pragma GCC unroll 6
    for (int digit = 1; digit <= 6; digit++)
        without[digit] = (*useful >> (1 << (digit - 1))) & lacking[digit];
    without[7] = __builtin_shufflevector(*useful, none, 1, 5, 3, 7);
    without[8] = __builtin_shufflevector(*useful, none, 2, 3, 4, 5);
    without[9] = *useful & digit_tables->of_size[cells_before];

    subsets all = none;
    uint64_t linking = 0;
#pragma GCC unroll 9
    for (int digit = 1; digit <= MOST_DIGITS; digit++) {
        all |= without[digit] & IF_HAS(digit);
        linking |= (uint64_t)ANY(without[digit] & *reached) << digit;
    }
    *useful = all;
    return linking & digits;
}

/* The digits d for which the subset {d} is there. */
INLINE uint64_t lone_digits(const subsets *of_one)
{
    uint64_t low = (*of_one)[0];
    uint64_t digits = (low & 1) << 9 | ((*of_one)[1] & 1) << 7 | ((*of_one)[2] & 1) << 8;
#pragma GCC unroll 6
    for (int digit = 1; digit <= 6; digit++)
        digits |= (low >> (1 << (digit - 1)) & 1) << digit;
    return digits;
}

INLINE void sweep(pm_set *open, int count, int sum)
{
    const struct digit_tables *tables = digit_tables;
    subsets reached[MOST_DIGITS];
    step_forward(&reached[1], &(subsets){1}, open[0], 0);
    for (int i = 1; i + 1 < count; i++)
        step_forward(&reached[i + 1], &reached[i], open[i], i);
    subsets useful = tables->of_size[count] & tables->of_sum[sum];
    if (sum >= 9)
        useful |= tables->of_size[count - 1] & tables->of_sum[sum - 9];
    for (int i = count - 1; i > 0; i--)
        open[i] = step_back(&useful, &reached[i], open[i], i);
    open[0] &= lone_digits(&useful);
}

/* The digits that make up the sum with one of these. */
INLINE pm_set complements(pm_set digits, int sum)
{
    return (pm_set)digit_tables->mirrored[digits >> 1] << sum >> 10;
}

INLINE bool filter_digits(const pm_constraint *run, pm_set *domains)
{
    if (run->left_out)
        return filter_by_matching(domains, run->count);
    pm_set open[MOST_DIGITS + 1];
    uint8_t cell_of[MOST_DIGITS + 1];
    int count = 0;
    int64_t sum = run->number;
    pm_set placed = 0;
    pm_set added = 0; /* the same as `placed` unless a digit repeats, and so carries */
    for (size_t i = 0; i < run->count; i++) {
        pm_set domain = domains[i];
        bool is_open = pm_is_open(domain);
        pm_set single = domain & ((pm_set)is_open - 1);
        open[count] = domain;
        cell_of[count] = (uint8_t)i;
        count += is_open;
        placed |= single;
        added += single;
        sum -= pm_min(domain) & (is_open - 1);
    }
    if (placed != added || (uint64_t)sum > LARGEST_SUM)
        return false;
    if (count <= 0)
        return sum == 0;
    pm_set usable = digit_tables->usable[count][sum] & ~placed;
    if (count == 1)
        return (domains[cell_of[0]] &= usable) != 0;
    if (count == 2) {
        pm_set first = open[0] & usable & complements(open[1] & usable, (int)sum);
        domains[cell_of[0]] = first;
        domains[cell_of[1]] = complements(first, (int)sum);
        return first != 0;
    }
    for (int i = 0; i < count; i++)
        open[i] &= usable;
    sweep(open, count, (int)sum);
    for (int i = 0; i < count; i++)
        domains[cell_of[i]] = open[i];
    return open[0] != 0;
}
