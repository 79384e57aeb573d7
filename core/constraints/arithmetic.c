/* The stock constraints z = x × y, x / y, x % y and |x|. intervals.c has their reasoning. */
#include "core/constraints/extremum.h"
#include "core/constraints/holds.h"
#include "core/constraints/intervals.h"
#include "core/constraints/values.h"

/* With no more choices of operands than this, plain solving tries them all. */
enum { MOST_TRIED = 64 };

struct arithmetic {
    pm_operation operation;
    allow *allow;
    uint32_t at[3]; /* where each argument is in the scope */
};

/* Dividing by zero gives something that no variable can be. */
static int64_t compute(pm_operation operation, int64_t x, int64_t y)
{
    if (operation == PM_PRODUCT || operation == PM_ABSOLUTE)
        return operation == PM_PRODUCT ? x * y : greater(x, -x);
    return !y ? INT64_MAX : operation == PM_QUOTIENT ? x / y : x % y;
}

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct arithmetic *it = constraint->data;
    return values[it->at[RESULT]] ==
           compute(it->operation, values[it->at[LEFT]], values[it->at[RIGHT]]);
}

/* "it needs z to be x × y, and x is 2 or 3 and y is 4". */
static void say(pm_context *context, const pm_constraint *constraint, const pm_domain *domains,
                size_t subject)
{
    static const char *const signs[] = {
        [PM_PRODUCT] = "×", [PM_QUOTIENT] = "/", [PM_REMAINDER] = "%"};
    const struct arithmetic *it = constraint->data;
    const char *x = pm_variable_name(context, it->at[LEFT]);
    const char *text = it->operation == PM_ABSOLUTE
                           ? pm_phrase(context, "|%s|", x)
                           : pm_phrase(context, "%s %s %s", x, signs[it->operation],
                                       pm_variable_name(context, it->at[RIGHT]));
    for (size_t i = 0, told = 0; i < constraint->count; i++)
        if (i != subject)
            pm_extend(context, &text, "%s and %s", told++ ? "" : ",",
                      state_words(context, i, &domains[i]));
    pm_say(context, "%s needs %s to be %s", constraint->name,
           pm_variable_name(context, it->at[RESULT]), text);
}

static bool by_intervals(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct arithmetic *it = constraint->data;
    bool aloud = pm_explaining(context);
    for (int whom = RESULT; whom >= LEFT; whom--) {
        pm_domain *domain = &domains[it->at[whom]];
        struct allowance allowed = it->allow((enum argument)whom, &domains[it->at[LEFT]],
                                             &domains[it->at[RIGHT]], &domains[it->at[RESULT]]);
        bool possible = pm_keep(domain, allowed.low, allowed.high) &&
                        (allowed.magnitude <= 0 ||
                         pm_remove(context, domain, 1 - allowed.magnitude, allowed.magnitude - 1));
        if (aloud && domain->narrowed)
            say(context, constraint, domains, it->at[whom]);
        else if (!possible)
            return false;
    }
    return true;
}

/* With one operand open and small, each of its values is followed to its result. */
static bool quickly(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    if (!by_intervals(context, constraint, domains))
        return false;
    const struct arithmetic *it = constraint->data;
    pm_domain *x = &domains[it->at[LEFT]], *y = &domains[it->at[RIGHT]];
    pm_domain *open = pm_is_fixed(x) ? y : x, *z = &domains[it->at[RESULT]];
    if (pm_is_fixed(open) || (open != y && !pm_is_fixed(y)) ||
        (int64_t)open->max - open->min >= MOST_TRIED)
        return true;
    pm_domain results = none_of(context, z), operands = none_of(context, open);
    for (pm_set rest = pm_window(open, open->min); rest;) {
        int value = open->min + pm_pop(&rest);
        int64_t result =
            compute(it->operation, x == open ? value : x->min, y == open ? value : y->min);
        if (pm_contains(z, result)) {
            include(&results, (int)result);
            include(&operands, value);
        }
    }
    return pm_intersect(context, open, &operands) && pm_intersect(context, z, &results);
}

static const pm_technique intervals = {
    .size = sizeof(pm_technique),
    .name = "intervals",
    .summary = "Work out a product, quotient, remainder or absolute value from the least and most "
               "that its parts can be, and each part from the rest.",
    .wide_filter = by_intervals,
    .level = PM_MEDIUM,
    .rank = 20,
};

static const pm_rule rule = {
    .size = sizeof(pm_rule),
    .name = "arithmetic",
    .holds = holds,
    .techniques = (const pm_technique *const[]){&intervals, &try_values, NULL},
    .quick = &(const pm_technique){.size = sizeof(pm_technique), .wide_filter = quickly},
};

pm_constraint *pm_add_arithmetic(pm_puzzle *puzzle, pm_operation operation, const int *operands,
                                 size_t count, int result)
{
    static allow *const allows[] = {[PM_PRODUCT] = allow_product,
                                    [PM_QUOTIENT] = allow_quotient,
                                    [PM_REMAINDER] = allow_remainder,
                                    [PM_ABSOLUTE] = allow_absolute};
    struct scope scope = scope_of(puzzle, operands, count, &result, 1);
    if (count && (operation == PM_MINIMUM || operation == PM_MAXIMUM))
        return add_extremum(puzzle, &scope, count, operation == PM_MAXIMUM);
    if ((unsigned)operation > PM_ABSOLUTE || count != (operation == PM_ABSOLUTE ? 1 : 2))
        pm_misuse(puzzle, "pm_add_arithmetic has an unknown operation, or the wrong number of "
                          "operands for it");
    bool is_square = operation == PM_PRODUCT && operands[0] == operands[1];
    struct arithmetic *it = pm_alloc(puzzle, 1, sizeof *it);
    *it = (struct arithmetic){operation,
                              is_square ? allow_square : allows[operation],
                              {0, scope.at[count - 1], scope.at[count]}};
    return pm_add_constraint(puzzle, &rule, scope.variables, scope.count, 0, it);
}
