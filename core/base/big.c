/* Schoolbook arithmetic in base 2^32. A limb times a limb, plus two more, just fits 64 bits, so the
 * low half of each step is a digit and the high half is the carry. Adding is linear in the number
 * of limbs; multiplying and writing in decimal are quadratic. */
#include "core/base/big.h"

#include <string.h>

enum { LIMB_BITS = 32 };

static void reserve(struct arena *arena, struct big *number, size_t size)
{
    while (number->capacity < size)
        number->limbs = arena_grow(arena, number->limbs, &number->capacity, sizeof(limb));
}

void big_set(struct arena *arena, struct big *number, limb value)
{
    reserve(arena, number, 1);
    number->limbs[0] = value;
    number->size = value != 0;
}

/* Adds `number` times `factor` to as many limbs of `row`, and returns the carry. */
static limb add_multiple(limb *row, const struct big *number, limb factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < number->size; i++, carry >>= LIMB_BITS) {
        carry += (uint64_t)number->limbs[i] * factor + row[i];
        row[i] = (limb)carry;
    }
    return (limb)carry;
}

void big_add(struct arena *arena, struct big *sum, const struct big *term)
{
    if (!term->size)
        return;
    reserve(arena, sum, (sum->size > term->size ? sum->size : term->size) + 1);
    while (sum->size < term->size)
        sum->limbs[sum->size++] = 0;
    limb carry = add_multiple(sum->limbs, term, 1);
    for (size_t i = term->size; carry && i < sum->size; i++)
        carry = ++sum->limbs[i] == 0;
    if (carry)
        sum->limbs[sum->size++] = 1;
}

void big_multiply(struct arena *arena, struct big *product, const struct big *factor,
                  struct big *spare)
{
    if (!product->size || !factor->size) {
        product->size = 0;
        return;
    }
    const struct big *longer = product->size >= factor->size ? product : factor;
    const struct big *shorter = longer == product ? factor : product;
    spare->size = longer->size + shorter->size;
    reserve(arena, spare, spare->size);
    memset(spare->limbs, 0, longer->size * sizeof *spare->limbs);
    for (size_t i = 0; i < shorter->size; i++)
        spare->limbs[longer->size + i] = add_multiple(spare->limbs + i, longer, shorter->limbs[i]);
    if (!spare->limbs[spare->size - 1])
        spare->size--;
    struct big old = *product;
    *product = *spare;
    *spare = old;
}

const char *big_decimal(struct arena *arena, const struct big *number)
{
    if (!number->size)
        return "0";
    enum { GROUP_DIGITS = 9, GROUP = 1000000000 };
    size_t size = number->size;
    limb *rest = arena_copy(arena, number->limbs, size, sizeof *rest);
    size_t room = size * LIMB_BITS / 3 + GROUP_DIGITS;
    char *digits = NEW(arena, char, room + 1) + room;
    while (size) {
        uint64_t group = 0; /* the remainder of a long division */
        for (size_t i = size; i-- > 0; group %= GROUP) {
            group = group << LIMB_BITS | rest[i];
            rest[i] = (limb)(group / GROUP);
        }
        size -= !rest[size - 1];
        for (int i = 0; i < GROUP_DIGITS; i++, group /= 10)
            *--digits = (char)('0' + group % 10);
    }
    return digits + strspn(digits, "0");
}
