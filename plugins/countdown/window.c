/* Undoing each operator on a window. Bounds are worked in 128 bits, so that none can overflow. */
#include "window.h"

/* The window from `low` in steps, cut off at `high` and at `most`. */
static inline bool clip(wide low, wide high, wide step, uint64_t most, struct window *x)
{
    uint64_t last = high < most ? (uint64_t)high : most;
    if (low > last)
        return false;
    uint64_t first = (uint64_t)low, span = last - first;
    if (step > span)
        *x = exactly(first);
    else
        *x =
            (struct window){first, step == 1 ? last : last - span % (uint64_t)step, (uint64_t)step};
    return true;
}

/* The first positive one of -depth, step - depth, 2 * step - depth ... */
static uint64_t first_positive(uint64_t depth, uint64_t step)
{
    return step == 1 ? 1 : step - depth % step;
}

/* The number that `value` is multiplied by to leave 1, by Euclid. They share no factor. */
static uint64_t inverse(uint64_t value, uint64_t modulus)
{
    uint64_t a = modulus, b = value % modulus, before = 0, now = 1;
    bool negative = false;
    while (b > 1) {
        uint64_t remainder = a % b, next = before + a / b * now;
        a = b;
        b = remainder;
        before = now;
        now = next;
        negative = !negative;
    }
    return negative ? modulus - now : now;
}

/* x * a must be within the bounds, and leave the same remainder as they do. */
static bool undo_product(const struct window *need, uint64_t a, uint64_t most, struct window *x)
{
    uint64_t high = need->high / a;
    if (high * a < need->low)
        return false;
    uint64_t low = (need->low - 1) / a + 1;
    if (need->step == 1)
        return clip(low, high, 1, most, x);
    uint64_t shared = (uint64_t)common_divisor(a, need->step), step = need->step / shared;
    if (need->low % shared)
        return false;
    wide remainder = (wide)(need->low / shared) * inverse(a / shared, step) % step;
    return clip(low + (remainder + step - low % step) % step, high, step, most, x);
}

static unsigned undo_window(const struct window *need, uint64_t a, uint64_t most, struct window *x)
{
    uint64_t low = need->low, high = need->high, step = need->step;
    unsigned joints = (unsigned)undo_product(need, a, most, &x[X_TIMES_A]) << X_TIMES_A;
    if (high > a &&
        clip(low > a ? low - a : first_positive(a - low, step), high - a, step, most, &x[X_PLUS_A]))
        joints |= 1U << X_PLUS_A;
    if (clip((wide)low + a, (wide)high + a, step, most, &x[X_MINUS_A]))
        joints |= 1U << X_MINUS_A;
    if (a > low && clip(a > high ? a - high : first_positive(high - a, step), a - low, step, most,
                        &x[A_MINUS_X]))
        joints |= 1U << A_MINUS_X;
    if (clip((wide)low * a, (wide)high * a, (wide)step * a, most, &x[X_OVER_A]))
        joints |= 1U << X_OVER_A;
    if (a >= low && clip((a - 1) / high + 1, a / low, 1, most, &x[A_OVER_X]))
        joints |= 1U << A_OVER_X;
    return joints;
}

static inline unsigned settle(struct window *x, enum joint joint, uint64_t value, bool possible,
                              uint64_t most)
{
    x[joint] = exactly(value);
    return (unsigned)(possible & (value <= most)) << joint;
}

/* The same for a single value, which is the usual case and needs no branch. */
static unsigned undo_value(uint64_t need, uint64_t a, uint64_t most, struct window *x)
{
    uint64_t high = a > need ? a : need, low = a > need ? need : a, sum, product;
    bool divides = high % low == 0;
    bool adds = !__builtin_add_overflow(need, a, &sum);
    bool multiplies = !__builtin_mul_overflow(need, a, &product);
    return settle(x, X_PLUS_A, need - a, need > a, most) | settle(x, X_MINUS_A, sum, adds, most) |
           settle(x, A_MINUS_X, a - need, a > need, most) |
           settle(x, X_TIMES_A, high / low, divides & (need >= a), most) |
           settle(x, X_OVER_A, product, multiplies, most) |
           settle(x, A_OVER_X, high / low, divides & (a >= need), most);
}

unsigned undo(const struct window *need, uint64_t a, uint64_t most, struct window x[JOINTS])
{
    return need->low == need->high ? undo_value(need->low, a, most, x)
                                   : undo_window(need, a, most, x);
}
