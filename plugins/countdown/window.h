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

enum { SUMS = 1 << X_PLUS_A | 1 << X_MINUS_A | 1 << A_MINUS_X };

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

/* A bit for each joint that the rules allow. */
static inline unsigned joints_allowed(const bool *allows)
{
    unsigned joints = 0;
    for (enum joint joint = 0; joint < JOINTS; joint++)
        joints |= (unsigned)allows[operation_of(joint)] << joint;
    return joints;
}

/* For each joint, finds the x up to `most` that join with `a` to give a value in `need`. Returns a
 * bit for each joint that has any. The divisors of `a` make no window, so for A_OVER_X it only
 * gives bounds on them, unless a single value is needed. */
unsigned undo(const struct window *need, uint64_t a, uint64_t most, struct window x[JOINTS]);

#endif
