/* Most of GMP allocates behind the budget's back and aborts when memory runs out, so these call
 * only its functions that work a row of limbs at a time. */
#include "core/base/big.h"

#include <string.h>

static void reserve(struct arena *arena, struct big *number, size_t size)
{
    while (number->capacity < size)
        number->limbs = arena_grow(arena, number->limbs, &number->capacity, sizeof(mp_limb_t));
}

void big_set(struct arena *arena, struct big *number, mp_limb_t value)
{
    reserve(arena, number, 1);
    number->limbs[0] = value;
    number->size = value != 0;
}

void big_add(struct arena *arena, struct big *sum, const struct big *term)
{
    if (!term->size)
        return;
    reserve(arena, sum, (sum->size > term->size ? sum->size : term->size) + 1);
    while (sum->size < term->size)
        sum->limbs[sum->size++] = 0;
    if (mpn_add(sum->limbs, sum->limbs, (mp_size_t)sum->size, term->limbs, (mp_size_t)term->size))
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
        spare->limbs[longer->size + i] = mpn_addmul_1(spare->limbs + i, longer->limbs,
                                                      (mp_size_t)longer->size, shorter->limbs[i]);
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
    mp_limb_t *rest = arena_copy(arena, number->limbs, size, sizeof *rest);
    size_t room = size * GMP_NUMB_BITS / 3 + GROUP_DIGITS;
    char *digits = NEW(arena, char, room + 1) + room;
    while (size) {
        mp_limb_t group = mpn_divrem_1(rest, 0, rest, (mp_size_t)size, GROUP);
        size -= !rest[size - 1];
        for (int i = 0; i < GROUP_DIGITS; i++, group /= 10)
            *--digits = (char)('0' + group % 10);
    }
    return digits + strspn(digits, "0");
}
