/* Filling in the digit tables. */
#include "core/constraints/run/digits.h"

static struct digit_tables tables;
const struct digit_tables *const digit_tables = &tables;

static void add_combination(uint16_t digits, int size, int sum)
{
    uint16_t *next = tables.combinations[size][sum];
    while (*next)
        next++;
    *next = digits;
    tables.usable[size][sum] |= digits;
}

/* Each subset is an earlier one with its lowest digit added. */
__attribute__((constructor)) static void fill_tables(void)
{
    uint8_t sizes[512] = {0};
    uint8_t sums[512] = {0};
    tables.of_size[0][0] = tables.of_sum[0][0] = 1;
    for (unsigned subset = 1; subset < 512; subset++) {
        unsigned rest = subset & (subset - 1);
        int digit = pm_min(subset) + 1;
        int size = sizes[subset] = sizes[rest] + 1;
        int sum = sums[subset] = (uint8_t)(sums[rest] + digit);
        tables.mirrored[subset] = (uint16_t)(tables.mirrored[rest] | 1U << (10 - digit));
        add_combination((uint16_t)(subset << 1), size, sum);
        if (subset < 256) {
            tables.of_size[size][subset / 64] |= pm_only(subset % 64);
            tables.of_sum[sum][subset / 64] |= pm_only(subset % 64);
        }
    }
}
