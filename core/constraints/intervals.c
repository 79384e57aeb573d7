/* Interval arithmetic, forward to the result and backward to each operand.
 *
 *     z = x × y, x in 2..3, y in -1..4:    z is within -3..12, the least and most of four corners.
 *     and z in 7..9:                       y is within 7/3..9/2, so 3..4.
 *
 * A divisor is split into its negative and positive parts, over each of which dividing is monotone.
 * Values fit 32 bits, so no product of two overflows. Each answer takes constant time. */
#include "core/constraints/intervals.h"

#include "core/constraints/values.h"

#include <math.h>

static const struct allowance ANYTHING = {-PM_LARGEST, PM_LARGEST, 0};
static const struct allowance NOTHING = {INT64_MAX, INT64_MIN, 0};

static int64_t most_size(const pm_domain *domain)
{
    return greater(domain->max, -domain->min);
}

static int64_t least_size(const pm_domain *domain)
{
    return pm_contains(domain, 0) ? 0 : greater(1, greater(domain->min, -domain->max));
}

static struct allowance sizes(int64_t least, int64_t most)
{
    return (struct allowance){-most, most, least};
}

static void widen(struct allowance *hull, int64_t low, int64_t high)
{
    hull->low = lesser(hull->low, low);
    hull->high = greater(hull->high, high);
}

/* The least and most size of a divisor's values of one sign. False if it has none. */
static bool part_of(const pm_domain *divisor, int sign, int64_t ends[2])
{
    ends[0] = greater(1, sign > 0 ? divisor->min : -divisor->max);
    ends[1] = sign > 0 ? divisor->max : -divisor->min;
    return ends[0] <= ends[1];
}

/* x / y over every y but 0: rounded inward if `exactly`, and otherwise toward zero. */
static struct allowance divide(const pm_domain *x, const pm_domain *y, bool exactly)
{
    struct allowance hull = NOTHING;
    int64_t ends[2];
    for (int sign = -1; sign <= 1; sign += 2) {
        if (!part_of(y, sign, ends))
            continue;
        int64_t low = sign > 0 ? x->min : -x->max, high = sign > 0 ? x->max : -x->min;
        int64_t under_low = ends[low > 0], under_high = ends[high < 0];
        low = (low + (exactly && low > 0 ? under_low - 1 : 0)) / under_low;
        high = (high - (exactly && high < 0 ? under_high - 1 : 0)) / under_high;
        if (low <= high)
            widen(&hull, low, high);
    }
    return hull;
}

struct allowance allow_product(enum argument whom, const pm_domain *x, const pm_domain *y,
                               const pm_domain *z)
{
    struct allowance hull = NOTHING;
    if (whom == RESULT) {
        for (int corner = 0; corner < 4; corner++) {
            int64_t product =
                (int64_t)(corner & 1 ? x->min : x->max) * (corner & 2 ? y->min : y->max);
            widen(&hull, product, product);
        }
        return hull;
    }
    const pm_domain *other = whom == LEFT ? y : x;
    if (pm_contains(z, 0) && pm_contains(other, 0))
        return ANYTHING;
    hull = divide(z, other, true);
    hull.magnitude = !pm_contains(z, 0);
    return hull;
}

/* Exact, as a double holds every number of 32 bits and its root is correctly rounded. */
static int64_t root(int number)
{
    return number < 0 ? -1 : (int64_t)sqrt(number);
}

struct allowance allow_square(enum argument whom, const pm_domain *x, const pm_domain *y,
                              const pm_domain *z)
{
    if (whom == RESULT)
        return (struct allowance){least_size(x) * least_size(y), most_size(x) * most_size(y), 0};
    return sizes(root(z->min - 1) + 1, root(z->max));
}

struct allowance allow_absolute(enum argument whom, const pm_domain *x, const pm_domain *y,
                                const pm_domain *z)
{
    return whom == RESULT ? (struct allowance){least_size(x), most_size(y), 0}
                          : sizes(z->min, z->max);
}

struct allowance allow_quotient(enum argument whom, const pm_domain *x, const pm_domain *y,
                                const pm_domain *z)
{
    if (whom == RESULT)
        return divide(x, y, false);
    int64_t least = least_size(z);
    if (whom == RIGHT)
        return sizes(least_size(x) / (greater(most_size(z), 0) + 1) + 1,
                     least ? most_size(x) / least : PM_LARGEST);
    struct allowance hull = NOTHING;
    int64_t ends[2];
    for (int sign = -1; sign <= 1; sign += 2) {
        int64_t low = sign > 0 ? z->min : -z->max, high = sign > 0 ? z->max : -z->min;
        if (part_of(y, sign, ends))
            widen(&hull, low > 0 ? low * ends[0] : (low - 1) * ends[1] + 1,
                  high < 0 ? high * ends[0] : (high + 1) * ends[1] - 1);
    }
    return hull;
}

/* From `value` upward, the first number whose remainder is from `low` to `high`, or an earlier one.
 */
static int64_t next_with_remainder(int64_t value, int64_t divisor, int64_t low, int64_t high)
{
    int64_t remainder = value % divisor, multiple = value - remainder;
    if (remainder <= high)
        return multiple + greater(remainder, value < 0 ? lesser(low, 0) : low);
    return value >= 0 ? multiple + divisor + greater(low, 0) : multiple + 1;
}

/* A remainder has the sign of the dividend, and is smaller than the divisor. */
struct allowance allow_remainder(enum argument whom, const pm_domain *x, const pm_domain *y,
                                 const pm_domain *z)
{
    if (whom == RIGHT)
        return sizes(least_size(z) + 1, PM_LARGEST);
    int64_t divisor = most_size(y);
    bool is_known = pm_is_fixed(y) && divisor;
    if (whom == LEFT && is_known)
        return (struct allowance){next_with_remainder(x->min, divisor, z->min, z->max),
                                  -next_with_remainder(-x->max, divisor, -z->max, -z->min), 0};
    if (whom == LEFT)
        return (struct allowance){z->min > 0 ? z->min : -PM_LARGEST,
                                  z->max < 0 ? z->max : PM_LARGEST, 0};
    if (is_known && x->min / divisor == x->max / divisor)
        return (struct allowance){x->min % divisor, x->max % divisor, 0};
    return (struct allowance){greater(lesser(x->min, 0), 1 - divisor),
                              lesser(greater(x->max, 0), divisor - 1), 0};
}
