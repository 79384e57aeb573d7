/* Exact arithmetic on the numbers of a game, and how they are written. */
#ifndef COUNTDOWN_NUMBER_H
#define COUNTDOWN_NUMBER_H

#include <pencilmark/plugin.h>

__extension__ typedef unsigned __int128 wide;

/* A fraction in lowest terms. A whole number has a bottom of 1. */
struct number {
    uint64_t top, bottom;
};

enum operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, OPERATIONS };
#define SIGNS "+-*/"

enum flaw { NO_FLAW, NEGATIVE, ZERO, REMAINDER, BY_ZERO, TOO_LARGE };

/* Work out `a operation b`, or say why that is not a move. */
enum flaw calculate_fraction(struct number a, enum operation operation, struct number b,
                             struct number *result);

static inline enum flaw calculate_whole(uint64_t a, enum operation operation, uint64_t b,
                                        uint64_t *result)
{
    if (operation == ADD)
        return __builtin_add_overflow(a, b, result) ? TOO_LARGE : NO_FLAW;
    if (operation == MULTIPLY)
        return __builtin_mul_overflow(a, b, result) ? TOO_LARGE : NO_FLAW;
    if (operation == SUBTRACT) {
        *result = a - b;
        return a > b ? NO_FLAW : a == b ? ZERO : NEGATIVE;
    }
    *result = a / b;
    return a % b ? REMAINDER : NO_FLAW;
}

uint64_t common_divisor(uint64_t a, uint64_t b);

static inline struct number whole(uint64_t value)
{
    return (struct number){value, 1};
}

static inline bool is_equal(struct number a, struct number b)
{
    return a.top == b.top && a.bottom == b.bottom;
}

static inline bool is_less(struct number a, struct number b)
{
    return a.bottom == b.bottom ? a.top < b.top : (wide)a.top * b.bottom < (wide)b.top * a.bottom;
}

enum { NUMBER_ROOM = 48 }; /* for any number in words, with brackets and a space */

/* Write "400" or "1/3", and return where the NUL is. An operand is "400" or "(1/3)". */
char *write_number(char *out, struct number number);
char *write_operand(char *out, struct number number);
char *write_sign(char *out, enum operation operation); /* " + " */

#endif
