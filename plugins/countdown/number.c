/* Fractions, and numbers in words. */
#include "number.h"

#include <string.h>

uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static enum flaw narrow(wide top, wide bottom, struct number *result)
{
    *result = top ? (struct number){(uint64_t)top, (uint64_t)bottom} : whole(0);
    return top > UINT64_MAX || (top && bottom > UINT64_MAX) ? TOO_LARGE : NO_FLAW;
}

/* Cancelling first leaves the product in lowest terms. */
static enum flaw multiply(struct number a, struct number b, struct number *result)
{
    uint64_t first = common_divisor(a.top, b.bottom), second = common_divisor(b.top, a.bottom);
    return narrow((wide)(a.top / first) * (b.top / second),
                  (wide)(a.bottom / second) * (b.bottom / first), result);
}

/* Over the least common denominator, only a factor that both bottoms share can cancel. */
static enum flaw add(struct number a, bool subtract, struct number b, struct number *result)
{
    uint64_t shared = common_divisor(a.bottom, b.bottom);
    wide left = (wide)a.top * (b.bottom / shared), right = (wide)b.top * (a.bottom / shared);
    wide top = subtract ? left - right : left + right;
    if (subtract ? left < right : top < left)
        return subtract ? NEGATIVE : TOO_LARGE;
    uint64_t cancelled = shared == 1 ? 1 : common_divisor(shared, (uint64_t)(top % shared));
    return narrow(top / cancelled, (wide)(a.bottom / shared) * (b.bottom / cancelled), result);
}

enum flaw calculate_fraction(struct number a, enum operation operation, struct number b,
                             struct number *result)
{
    if (operation == MULTIPLY)
        return multiply(a, b, result);
    if (operation == DIVIDE)
        return b.top ? multiply(a, (struct number){b.bottom, b.top}, result) : BY_ZERO;
    return add(a, operation == SUBTRACT, b, result);
}

/* printf would take longer to write a game's answer than the search takes to find it. */
static char *write_digits(char *out, uint64_t value)
{
    char *end = out + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        end++;
    for (char *at = end; at > out; value /= 10)
        *--at = (char)('0' + value % 10);
    *end = '\0';
    return end;
}

char *write_number(char *out, struct number number)
{
    out = write_digits(out, number.top);
    return number.bottom == 1 ? out : write_digits(stpcpy(out, "/"), number.bottom);
}

char *write_operand(char *out, struct number number)
{
    if (number.bottom == 1)
        return write_number(out, number);
    return stpcpy(write_number(stpcpy(out, "("), number), ")");
}

char *write_sign(char *out, enum operation operation)
{
    return stpcpy(out, (const char[]){' ', SIGNS[operation], ' ', '\0'});
}
