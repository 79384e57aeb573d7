/* Whole numbers of any size: GMP's arithmetic, on limbs that live in an arena. */
#ifndef CORE_BASE_BIG_H
#define CORE_BASE_BIG_H

#include <gmp.h>

#include "core/base/arena.h"

/* Zero has no limbs. A number that is only read needs no capacity. */
struct big {
    mp_limb_t *limbs;
    size_t size, capacity;
};

void big_set(struct arena *arena, struct big *number, mp_limb_t value);
void big_add(struct arena *arena, struct big *sum, const struct big *term);

/* Works in `spare`, and swaps it with `product`. */
void big_multiply(struct arena *arena, struct big *product, const struct big *factor,
                  struct big *spare);

const char *big_decimal(struct arena *arena, const struct big *number);

#endif
