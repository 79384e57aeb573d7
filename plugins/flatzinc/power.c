/* z = pow(x, y), the one builtin that no stock constraint can say. */
#include "flatzinc.h"

enum { MOST_POWERS_TRIED = 4096 };

/* Anything too large, and 0 to a negative power, gives something that no variable can be. */
static int64_t power(int64_t base, int64_t exponent)
{
    if (base >= -1 && base <= 1)
        return base ? (exponent % 2 ? base : 1) : exponent < 0 ? INT64_MAX : !exponent;
    int64_t result = exponent >= 0;
    for (; exponent > 0 && result >= -PM_LARGEST && result <= PM_LARGEST; exponent--)
        result *= base;
    return result;
}

static bool power_holds(const pm_constraint *constraint, const int *values)
{
    (void)constraint;
    return power(values[0], values[1]) == values[2];
}

/* Keeps the bounds of the powers that work, once there are few enough to try. */
static bool try_powers(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    if (pm_size(&domains[0]) > MOST_POWERS_TRIED / pm_size(&domains[1]))
        return true;
    struct span used[3] = {{INT64_MAX, INT64_MIN}, {INT64_MAX, INT64_MIN}, {INT64_MAX, INT64_MIN}};
    for (int x = domains[0].min; x <= domains[0].max; x = pm_next(&domains[0], x)) {
        for (int y = domains[1].min; y <= domains[1].max; y = pm_next(&domains[1], y)) {
            int64_t values[] = {x, y, power(x, y)};
            for (int i = 0; i < 3 && pm_contains(&domains[2], values[2]); i++)
                used[i] =
                    (struct span){lesser(used[i].low, values[i]), greater(used[i].high, values[i])};
        }
    }
    for (int i = 0; i < 3; i++)
        pm_keep(&domains[i], used[i].low, used[i].high);
    if (domains[0].narrowed || domains[1].narrowed || domains[2].narrowed)
        pm_say(context, "%s must hold", constraint->name);
    return true;
}

static const pm_technique powers = {.size = sizeof(pm_technique),
                                    .name = "powers",
                                    .summary = "Try each base with each exponent.",
                                    .level = PM_HARD,
                                    .wide_filter = try_powers};
static const pm_rule power_rule = {.size = sizeof(pm_rule),
                                   .name = "power",
                                   .holds = power_holds,
                                   .techniques = (const pm_technique *const[]){&powers, NULL},
                                   .quick = &powers};

pm_constraint *post_power(const struct translator *translator, const struct operand *at)
{
    if (is_constant(at[1]) && at[1].number == 2)
        return calculate(translator, PM_PRODUCT, (struct operand[]){at[0], at[0]}, 2, at[2]);
    return pm_add_constraint(translator->puzzle, &power_rule, as_distinct(translator, at, 3), 3, 0,
                             NULL);
}
