/* The values that would do, and what they become when an operator is undone. */
#ifndef COUNTDOWN_WINDOW_H
#define COUNTDOWN_WINDOW_H

#include "number.h"

/* low, low + step, ... high, all positive. A single value has a step of 1. The step is there for
 * division: if x / 7 is to be from 10 to 12, then x is 70, 77 or 84. */
struct window {
    uint64_t low, high, step;
};

/* The ways to join an unknown x and a known a. */
enum joint { X_PLUS_A, X_MINUS_A, A_MINUS_X, X_TIMES_A, X_OVER_A, A_OVER_X, JOINTS };

static inline enum operation operation_of(enum joint joint)
{
    static const enum operation operations[] = {ADD, SUBTRACT, SUBTRACT, MULTIPLY, DIVIDE, DIVIDE};
    return operations[joint];
}

static inline struct window exactly(uint64_t value)
{
    return (struct window){value, value, 1};
}

static inline bool window_holds(const struct window *window, uint64_t value)
{
    return value - window->low <= window->high - window->low &&
           (window->step == 1 || (value - window->low) % window->step == 0);
}

/* Finds each x up to `most` that joins with `a` to give a value in `need`. False if there is none.
 * The divisors of `a` make no window, so for A_OVER_X this only gives bounds on them. */
bool undo(const struct window *need, enum joint joint, uint64_t a, uint64_t most, struct window *x);

#endif
