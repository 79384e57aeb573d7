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
        *x = (struct window){first, step == 1 ? last : last - span % (uint64_t)step, (uint64_t)step};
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
    uint64_t low = need->low == need->high ? high : (need->low - 1) / a + 1;
    if (need->step == 1)
        return clip(low, high, 1, most, x);
    uint64_t shared = common_divisor(a, need->step), step = need->step / shared;
    if (need->low % shared)
        return false;
    wide remainder = (wide)(need->low / shared) * inverse(a / shared, step) % step;
    return clip(low + (remainder + step - low % step) % step, high, step, most, x);
}

bool undo(const struct window *need, enum joint joint, uint64_t a, uint64_t most, struct window *x)
{
    uint64_t low = need->low, high = need->high, step = need->step;
    switch (joint) {
    case X_PLUS_A:
        return high > a &&
               clip(low > a ? low - a : first_positive(a - low, step), high - a, step, most, x);
    case X_MINUS_A:
        return clip((wide)low + a, (wide)high + a, step, most, x);
    case A_MINUS_X:
        return a > low &&
               clip(a > high ? a - high : first_positive(high - a, step), a - low, step, most, x);
    case X_TIMES_A:
        return undo_product(need, a, most, x);
    case X_OVER_A:
        return clip((wide)low * a, (wide)high * a, (wide)step * a, most, x);
    default:
        return a >= low && clip((a - 1) / high + 1, a / low, 1, most, x);
    }
}
