/* Operands, sets and sums. Whatever could pass the kernel's limits is refused here, with its place.
 */
#include "translation.h"

#include <stdlib.h>

pm_node *place_of(const struct translator *translator)
{
    return pm_slice(translator->text, translator->offset, translator->length);
}

struct span span_of(const struct translator *translator, struct operand operand)
{
    if (is_constant(operand))
        return (struct span){operand.number, operand.number};
    pm_domain declared = pm_declared(translator->puzzle, operand.variable);
    return (struct span){declared.min, declared.max};
}

void require_fit(const struct translator *translator, struct span span)
{
    if (span.low < -PM_LARGEST || span.high > PM_LARGEST)
        pm_fail(place_of(translator),
                "this could come to %lld, but values must stay within ±2,000,000,000; use smaller "
                "numbers or ranges",
                (long long)(span.high > PM_LARGEST ? span.high : span.low));
}

struct operand new_helper(const struct translator *translator, struct span span)
{
    require_fit(translator, span);
    if (span.low == span.high)
        return variable(
            pm_add_helper(translator->puzzle, (int)span.low, (int)span.low, "%d", (int)span.low));
    return variable(pm_add_helper(translator->puzzle, (int)span.low, (int)span.high, "a part"));
}

int as_variable(const struct translator *translator, struct operand operand)
{
    return (is_constant(operand) ? new_helper(translator, span_of(translator, operand)) : operand)
        .variable;
}

int *as_variables(const struct translator *translator, const struct operand *operands, size_t count)
{
    int *variables = pm_alloc(translator->puzzle, count, sizeof *variables);
    for (size_t i = 0; i < count; i++)
        variables[i] = as_variable(translator, operands[i]);
    return variables;
}

static int by_low(const void *one, const void *other)
{
    const struct span *a = one, *b = other;
    return (a->low > b->low) - (a->low < b->low);
}

void set_tidy(struct set *set)
{
    if (set->count > 1)
        qsort(set->items, set->count, sizeof *set->items, by_low);
    size_t kept = 0;
    for (size_t i = 0; i < set->count; i++) {
        struct span next = set->items[i];
        if (next.low > next.high)
            continue;
        if (kept && next.low <= set->items[kept - 1].high + 1)
            set->items[kept - 1].high = greater(set->items[kept - 1].high, next.high);
        else
            set->items[kept++] = next;
    }
    set->count = kept;
}

bool set_has(const struct set *set, int64_t number)
{
    size_t low = 0, high = set->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (set->items[middle].high < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low < set->count && set->items[low].low <= number;
}

const struct set *set_meet(pm_puzzle *puzzle, const struct set *one, const struct set *other)
{
    struct set *both = pm_alloc(puzzle, 1, sizeof *both);
    for (size_t i = 0, j = 0; i < one->count && j < other->count;) {
        struct span a = one->items[i], b = other->items[j];
        if (a.low <= b.high && b.low <= a.high)
            *PUSH(puzzle, *both) = (struct span){greater(a.low, b.low), lesser(a.high, b.high)};
        i += a.high <= b.high;
        j += b.high <= a.high;
    }
    return both;
}

int declare(pm_puzzle *puzzle, const struct set *values, const char *name, bool is_helper)
{
    const struct span *spans = values->items;
    int index = (is_helper ? pm_add_helper : pm_add_variable)(
        puzzle, (int)spans[0].low, (int)spans[values->count - 1].high, "%s", name);
    for (size_t i = 1; i < values->count; i++)
        pm_exclude(puzzle, index, (int)spans[i - 1].high + 1, (int)spans[i].low - 1);
    return index;
}

void sum_add(const struct translator *translator, struct sum *sum, int64_t coefficient,
             struct operand operand)
{
    struct span span = span_of(translator, operand);
    int64_t size;
    if (__builtin_mul_overflow(greater(coefficient, -coefficient),
                               greater(span.high, -span.low) + !is_constant(operand), &size) ||
        size > 2 * LARGEST_SUM - sum->size)
        pm_fail(place_of(translator),
                "this sum could pass 10^18, which is too large; use smaller numbers or ranges");
    sum->size += size;
    if (is_constant(operand)) {
        sum->constant += coefficient * operand.number;
    } else if (coefficient) {
        *PUSH(translator->puzzle, sum->variables) = operand.variable;
        *PUSH(translator->puzzle, sum->coefficients) = coefficient;
    }
}

struct operand sum_value(const struct translator *translator, struct sum *sum)
{
    if (!sum->variables.count)
        return constant(sum->constant);
    if (sum->variables.count == 1 && sum->coefficients.items[0] == 1 && !sum->constant)
        return variable(sum->variables.items[0]);
    struct span span = {sum->constant, sum->constant};
    for (size_t i = 0; i < sum->variables.count; i++) {
        struct span term = span_of(translator, variable(sum->variables.items[i]));
        int64_t coefficient = sum->coefficients.items[i];
        span.low += lesser(coefficient * term.low, coefficient * term.high);
        span.high += greater(coefficient * term.low, coefficient * term.high);
    }
    struct operand value = new_helper(translator, span);
    sum_add(translator, sum, -1, value);
    compare(translator, sum, PM_EQUAL, constant(1));
    return value;
}
