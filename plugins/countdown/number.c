/* Arithmetic that is exact below 2^127, and says when it is not; and numbers in words. */
#include "number.h"

#include <string.h>

wide common_divisor(wide a, wide b)
{
    while (b && a != 1) {
        wide remainder = (a | b) >> 64 ? a % b : (uint64_t)a % (uint64_t)b;
        a = b;
        b = remainder;
    }
    return a;
}

enum flaw calculate_large(integer a, enum operation operation, integer b, integer *result)
{
    if (operation == DIVIDE)
        return !b ? BY_ZERO : (*result = a / b) * b == a ? NO_FLAW : REMAINDER;
    wide size;
    if (operation == MULTIPLY) {
        if (__builtin_mul_overflow(magnitude(a), magnitude(b), &size) || size >> 127)
            return TOO_LARGE;
        *result = a * b;
        return NO_FLAW;
    }
    bool wraps = __builtin_add_overflow(a, operation == ADD ? b : -b, result);
    return wraps || magnitude(*result) >> 127 ? TOO_LARGE : NO_FLAW;
}

/* As at school, and then cancelled. */
enum flaw calculate_fraction(struct number a, enum operation operation, struct number b,
                             struct number *result)
{
    if (operation == DIVIDE && !b.top)
        return BY_ZERO;
    if (operation == DIVIDE)
        b = (struct number){b.top < 0 ? -b.bottom : b.bottom, (integer)magnitude(b.top)};
    integer top, bottom, other;
    bool scales = operation == MULTIPLY || operation == DIVIDE;
    if (calculate_whole(a.bottom, MULTIPLY, b.bottom, &bottom) ||
        calculate_whole(a.top, MULTIPLY, scales ? b.top : b.bottom, &top) ||
        (!scales && (calculate_whole(b.top, MULTIPLY, a.bottom, &other) ||
                     calculate_whole(top, operation, other, &top))))
        return TOO_LARGE;
    bool in_lowest_terms = !scales && (a.bottom == 1 || b.bottom == 1);
    integer shared = in_lowest_terms ? 1 : (integer)common_divisor((wide)bottom, magnitude(top));
    *result = (struct number){top, bottom};
    if (shared > 1) {
        calculate_whole(top, DIVIDE, shared, &result->top);
        calculate_whole(bottom, DIVIDE, shared, &result->bottom);
    }
    return NO_FLAW;
}

/* printf would take longer to write a game's answer than the search takes to find it. */
static char *write_digits(char *out, wide value)
{
    if (value >= 10) {
        wide rest = value >> 64 ? value / 10 : (uint64_t)value / 10;
        out = write_digits(out, rest);
        value -= rest * 10;
    }
    out[0] = (char)('0' + value);
    out[1] = '\0';
    return out + 1;
}

char *write_number(char *out, struct number number)
{
    if (number.top < 0)
        *out++ = '-';
    out = write_digits(out, magnitude(number.top));
    return number.bottom == 1 ? out : write_digits(stpcpy(out, "/"), (wide)number.bottom);
}

char *write_operand(char *out, struct number number)
{
    if (number.bottom == 1 && number.top >= 0)
        return write_number(out, number);
    return stpcpy(write_number(stpcpy(out, "("), number), ")");
}

char *write_sign(char *out, enum operation operation)
{
    memcpy(out, " ? ", sizeof " ? ");
    out[1] = SIGNS[operation];
    return out + strlen(" ? ");
}
