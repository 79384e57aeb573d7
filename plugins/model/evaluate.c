/* What a term comes to, given its variables' values. Its span has shown that nothing overflows. */
#include "model.h"

static int64_t part(const struct term *term, size_t i, const int *values, bool *is_void)
{
    const struct term *inner = term->parts.items[i];
    return inner->kind == VARIABLE ? values[inner->place] : evaluate(inner, values, is_void);
}

static bool matches(const struct term *subject, const struct term *member, const int *values,
                    bool *is_void)
{
    if (subject->kind == TUPLE) {
        bool all = true;
        for (size_t i = 0; i < subject->parts.count; i++)
            all &= part(subject, i, values, is_void) == part(member, i, values, is_void);
        return all;
    }
    int64_t value = evaluate(subject, values, is_void);
    if (member->kind != RANGE)
        return value == evaluate(member, values, is_void);
    int64_t low = part(member, 0, values, is_void), high = part(member, 1, values, is_void);
    return low <= value && value <= high;
}

static bool is_member_or_distinct(const struct term *term, const int *values, bool *is_void)
{
    struct term *const *parts = term->parts.items;
    bool found = false;
    for (size_t i = 0; i < (parts[0]->kind == TUPLE ? parts[0]->parts.count : 1); i++)
        part(parts[0]->kind == TUPLE ? parts[0] : term, i, values, is_void);
    for (size_t i = 1; i < term->parts.count; i++)
        for (size_t j = 0; j < (term->kind == IN ? 1 : i); j++)
            found |= matches(parts[j], parts[i], values, is_void);
    return found == (term->kind == IN);
}

static int64_t apply(enum kind kind, int64_t x, int64_t y, bool *is_void)
{
    switch (kind) {
    case SUM:
        return x + y;
    case PRODUCT:
        return x * y;
    case QUOTIENT:
    case REMAINDER:
        *is_void |= !y;
        return !y ? 0 : kind == QUOTIENT ? x / y : x % y;
    case MINIMUM:
    case AND:
        return lesser(x, y);
    case MAXIMUM:
    case OR:
        return greater(x, y);
    case EQUAL:
    case EQUIVALENT:
        return x == y;
    case UNEQUAL:
        return x != y;
    case LESS:
        return x < y;
    case MORE:
        return x > y;
    case AT_LEAST:
        return x >= y;
    default:
        return x <= y;
    }
}

static int64_t work_out(const struct term *term, const int *values, bool *is_void)
{
    if (term->kind == IN || term->kind == DIFFERENT)
        return is_member_or_distinct(term, values, is_void);
    int64_t first = part(term, 0, values, is_void);
    if (term->kind == NEGATIVE || term->kind == ABSOLUTE || term->kind == NOT)
        return term->kind == NOT        ? !first
               : term->kind == NEGATIVE ? -first
                                        : greater(first, -first);
    int64_t result = term->kind == COUNT || term->kind == ELEMENT ? 0 : first;
    *is_void |= term->kind == ELEMENT && (first < 1 || first >= (int64_t)term->parts.count);
    for (size_t i = 1; i < term->parts.count; i++) {
        int64_t next = part(term, i, values, is_void);
        if (term->kind == COUNT)
            result += next == first;
        else if (term->kind == ELEMENT)
            result = first == (int64_t)i ? next : result;
        else
            result = apply(term->kind, result, next, is_void);
    }
    return *is_void ? term->span.low : result;
}

int64_t evaluate(const struct term *term, const int *values, bool *is_void)
{
    if (term->kind <= VARIABLE)
        return term->kind == NUMBER ? term->operand.number : values[term->place];
    if (!is_truth(term->kind))
        return work_out(term, values, is_void);
    bool has_void_part = false;
    return work_out(term, values, &has_void_part) && !has_void_part;
}
