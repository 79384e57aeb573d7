/* GMP's own integers allocate behind the budget's back and abort when memory runs out, so these
 * call its low-level functions instead. */
#include "core/constraint/big.h"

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
    if (!mpn_mul(spare->limbs, longer->limbs, (mp_size_t)longer->size, shorter->limbs,
                 (mp_size_t)shorter->size))
        spare->size--;
    struct big old = *product;
    *product = *spare;
    *spare = old;
}

const char *big_decimal(struct arena *arena, const struct big *number)
{
    if (!number->size)
        return "0";
    mp_limb_t *limbs = NEW(arena, mp_limb_t, number->size + 1); /* GMP overwrites its input */
    memcpy(limbs, number->limbs, number->size * sizeof *limbs);
    unsigned char *digits = NEW(arena, unsigned char, number->size *GMP_NUMB_BITS / 3 + 3);
    size_t length = mpn_get_str(digits, 10, limbs, (mp_size_t)number->size);
    for (size_t i = 0; i < length; i++)
        digits[i] += '0';
    digits[length] = '\0';
    return (const char *)digits + strspn((const char *)digits, "0");
}
