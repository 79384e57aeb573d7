/* Exact arithmetic on the numbers of a game, and how they are written. */
#ifndef COUNTDOWN_NUMBER_H
#define COUNTDOWN_NUMBER_H

#include <pencilmark/plugin.h>

__extension__ typedef unsigned __int128 wide;

__extension__ typedef __int128 integer __attribute__((aligned(8))); /* as a state is */

/* A fraction in lowest terms, with a positive bottom. A whole number has a bottom of 1. */
struct number {
    integer top, bottom;
};

enum operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, OPERATIONS };
#define SIGNS "+-*/"

enum flaw { NO_FLAW, NEGATIVE, ZERO, REMAINDER, BY_ZERO, TOO_LARGE };

/* Work out `a operation b`, of either sign, or say why that cannot be done. */
enum flaw calculate_fraction(struct number a, enum operation operation, struct number b,
                             struct number *result);
enum flaw calculate_large(integer a, enum operation operation, integer b, integer *result);

static inline bool are_small(integer a, integer b)
{
    return (a == (int64_t)a) & (b == (int64_t)b);
}

/* Nearly all numbers are small. Those cannot overflow, and divide several times quicker. */
static inline enum flaw calculate_whole(integer a, enum operation operation, integer b,
                                        integer *result)
{
    if (!are_small(a, b) || (operation == DIVIDE && b <= 0))
        return calculate_large(a, operation, b, result);
    int64_t x = (int64_t)a, y = (int64_t)b;
    *result = operation == ADD        ? a + b
              : operation == SUBTRACT ? a - b
              : operation == MULTIPLY ? (integer)x * y
                                      : x / y;
    return operation == DIVIDE && x % y ? REMAINDER : NO_FLAW;
}

static inline wide magnitude(integer value)
{
    return value < 0 ? 0 - (wide)value : (wide)value;
}

wide common_divisor(wide a, wide b);

static inline struct number whole(integer value)
{
    return (struct number){value, 1};
}

static inline bool is_equal(struct number a, struct number b)
{
    return a.top == b.top && a.bottom == b.bottom;
}

/* Huge fractions that agree to some 19 digits may be out of order, which loses no move. */
static inline bool is_less(struct number a, struct number b)
{
    if (a.bottom == b.bottom)
        return a.top < b.top;
    if (are_small(a.top, b.bottom) && are_small(b.top, a.bottom))
        return (integer)(int64_t)a.top * (int64_t)b.bottom <
               (integer)(int64_t)b.top * (int64_t)a.bottom;
    return (long double)a.top * b.bottom < (long double)b.top * a.bottom;
}

enum { NUMBER_ROOM = 88 }; /* for any number in words, with brackets and a space */

/* Write "400" or "1/3", and return where the NUL is. An operand is "400", "(1/3)" or "(-7)". */
char *write_number(char *out, struct number number);
char *write_operand(char *out, struct number number);
char *write_sign(char *out, enum operation operation); /* " + " */

#endif
