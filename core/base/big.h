/* Whole numbers of any size, on limbs that live in an arena. */
#ifndef CORE_BASE_BIG_H
#define CORE_BASE_BIG_H

#include <stdint.h>

#include "core/base/arena.h"

typedef uint32_t limb; /* one digit; the least significant comes first */

/* Zero has no limbs. A number that is only read needs no capacity. */
struct big {
    limb *limbs;
    size_t size, capacity;
};

void big_set(struct arena *arena, struct big *number, limb value);
void big_add(struct arena *arena, struct big *sum, const struct big *term);

/* Works in `spare`, and swaps it with `product`. */
void big_multiply(struct arena *arena, struct big *product, const struct big *factor,
                  struct big *spare);

const char *big_decimal(struct arena *arena, const struct big *number);

#endif
