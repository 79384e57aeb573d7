/* Choosing the stock constraint for each relation. Logic is arithmetic on truths: `a or b` is
 * a + b >= 1, which `compare` knows for a clause. */
#include "translation.h"

pm_constraint *impossible(const struct translator *translator)
{
    int any = as_variable(translator, constant(0));
    return pm_add_table(translator->puzzle, &any, 1, NULL, 0);
}

static pm_constraint *settle(const struct translator *translator, bool holds, struct operand truth)
{
    if (is_constant(truth))
        return holds == (truth.number != 0) ? NULL : impossible(translator);
    return pm_add_clause(translator->puzzle, &(pm_literal){truth.variable, holds, false}, 1);
}

/* An inequality on truths that only one choice of them breaks is a clause. Otherwise NULL. */
static pm_constraint *as_clause(const struct translator *translator, const struct sum *sum,
                                int sign, int64_t total)
{
    size_t count = sum->variables.count;
    int64_t worst = 0;
    for (size_t i = 0; i < count; i++) {
        struct span span = span_of(translator, variable(sum->variables.items[i]));
        int64_t coefficient = sign * sum->coefficients.items[i];
        if (span.low < 0 || span.high > 1 || (coefficient != 1 && coefficient != -1))
            return NULL;
        worst += coefficient < 0 ? -1 : 0;
    }
    if (worst + 1 != sign * total)
        return NULL;
    pm_literal *literals = pm_alloc(translator->puzzle, count, sizeof *literals);
    for (size_t i = 0; i < count; i++)
        literals[i] =
            (pm_literal){sum->variables.items[i], sign * sum->coefficients.items[i] > 0, false};
    return pm_add_clause(translator->puzzle, literals, count);
}

pm_constraint *compare(const struct translator *translator, struct sum *sum, pm_relation relation,
                       struct operand truth)
{
    static const pm_relation opposites[] = {[PM_EQUAL] = PM_NOT_EQUAL,
                                            [PM_NOT_EQUAL] = PM_EQUAL,
                                            [PM_AT_MOST] = PM_AT_LEAST,
                                            [PM_AT_LEAST] = PM_AT_MOST};
    int64_t total = -sum->constant;
    int sign = (relation == PM_AT_LEAST) - (relation == PM_AT_MOST);
    if (!sum->variables.count)
        return settle(translator, sign ? sign * total <= 0 : !total == (relation == PM_EQUAL),
                      truth);
    if (!is_constant(truth))
        return pm_add_reified(translator->puzzle, truth.variable, sum->variables.items,
                              sum->variables.count, sum->coefficients.items, relation, total);
    if (!truth.number) {
        relation = opposites[relation];
        sign = -sign;
        total += sign;
    }
    pm_constraint *clause = sign ? as_clause(translator, sum, sign, total) : NULL;
    return clause ? clause
                  : pm_add_linear(translator->puzzle, sum->variables.items, sum->variables.count,
                                  sum->coefficients.items, relation, total);
}

pm_constraint *compare_two(const struct translator *translator, struct operand one,
                           pm_relation relation, struct operand other, struct operand truth)
{
    struct sum difference = {.variables = {(int[2]){0}, 0, 2},
                             .coefficients = {(int64_t[2]){0}, 0, 2}};
    sum_add(translator, &difference, 1, one);
    sum_add(translator, &difference, -1, other);
    return compare(translator, &difference, relation, truth);
}

struct operand test(const struct translator *translator, struct operand one, pm_relation relation,
                    struct operand other)
{
    struct operand truth = new_helper(translator, (struct span){0, 1});
    compare_two(translator, one, relation, other, truth);
    return truth;
}

/* A member of a wide set has passed one more of its starts than of its ends. */
pm_constraint *belong(const struct translator *translator, struct operand member,
                      const struct set *set, struct operand truth)
{
    struct span span = span_of(translator, member);
    if (is_constant(member) || !set->count)
        return settle(translator, set_has(set, span.low), truth);
    if (span.high - span.low < PM_WIDEST_WITH_HOLES) {
        size_t count = (size_t)(span.high - span.low + 1);
        int *truths = pm_alloc(translator->puzzle, count, sizeof *truths);
        for (size_t i = 0; i < count; i++)
            truths[i] = set_has(set, span.low + (int64_t)i);
        return pm_add_lookup(translator->puzzle, member.variable, (int)span.low, truths, count,
                             as_variable(translator, truth));
    }
    struct sum inside = {.constant = -1};
    for (size_t i = 0; i < 2 * set->count; i++) {
        int64_t edge = i % 2 ? set->items[i / 2].high + 1 : set->items[i / 2].low;
        sum_add(translator, &inside, i % 2 ? -1 : 1,
                test(translator, member, PM_AT_LEAST, constant(edge)));
    }
    return compare(translator, &inside, PM_EQUAL, truth);
}

int *as_distinct(const struct translator *translator, const struct operand *operands, size_t count)
{
    int *variables = as_variables(translator, operands, count);
    struct names seen = {0};
    for (size_t i = 0; i < count; i++) {
        struct word name = {(const char *)&variables[i], sizeof *variables};
        if (!name_find(&seen, name)) {
            name_add(translator->puzzle, &seen, name, variables);
            continue;
        }
        struct operand copy = new_helper(translator, span_of(translator, operands[i]));
        compare_two(translator, copy, PM_EQUAL, operands[i], constant(1));
        variables[i] = copy.variable;
    }
    return variables;
}

pm_constraint *differ(const struct translator *translator, const struct operand *operands,
                      size_t count, struct operand truth)
{
    if (count > 1 && is_constant(truth) && truth.number) {
        const int *variables = as_distinct(translator, operands, count);
        for (size_t i = 0; i < count; i++)
            if (!is_constant(operands[i]) && variables[i] != operands[i].variable)
                return impossible(translator);
        return pm_add_different(translator->puzzle, variables, count);
    }
    struct sum equal_pairs = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            sum_add(translator, &equal_pairs, 1,
                    test(translator, operands[j], PM_EQUAL, operands[i]));
    return compare(translator, &equal_pairs, PM_AT_MOST, truth);
}

static bool fits(struct operand operand)
{
    return is_constant(operand) && operand.number >= -PM_LARGEST && operand.number <= PM_LARGEST;
}

pm_constraint *pick(const struct translator *translator, struct operand index,
                    const struct operand *items, size_t count, struct operand result)
{
    if (!count || (is_constant(index) && (index.number < 1 || (uint64_t)index.number > count)))
        return impossible(translator);
    if (is_constant(index))
        return compare_two(translator, result, PM_EQUAL, items[index.number - 1], constant(1));
    int *numbers = pm_alloc(translator->puzzle, count, sizeof *numbers);
    size_t known = 0;
    for (; known < count && fits(items[known]); known++)
        numbers[known] = (int)items[known].number;
    int picked = as_variable(translator, result);
    if (known == count)
        return pm_add_lookup(translator->puzzle, index.variable, 1, numbers, count, picked);
    return pm_add_element(translator->puzzle, index.variable, 1,
                          as_variables(translator, items, count), count, picked);
}

pm_constraint *calculate(const struct translator *translator, pm_operation operation,
                         const struct operand *operands, size_t count, struct operand result)
{
    if (!count)
        return impossible(translator);
    const int *variables = as_variables(translator, operands, count);
    return pm_add_arithmetic(translator->puzzle, operation, variables, count,
                             as_variable(translator, result));
}

pm_constraint *match_row(const struct translator *translator, const struct operand *operands,
                         size_t count, const struct operand *cells, size_t rows)
{
    int *tuples = pm_alloc(translator->puzzle, rows, count * sizeof *tuples);
    for (size_t i = 0; i < rows * count; i++)
        tuples[i] = fits(cells[i]) ? (int)cells[i].number : PM_LARGEST + 1;
    return pm_add_table(translator->puzzle, as_variables(translator, operands, count), count,
                        tuples, rows);
}
