/* A game of Countdown as it was defined: tiles, target and rules. */
#ifndef COUNTDOWN_GAME_H
#define COUNTDOWN_GAME_H

#include "number.h"

enum { MOST_TILES = 12 };

struct rules {
    bool allows[OPERATIONS];
    bool use_all, fractions;
};

struct game {
    pm_puzzle *puzzle;
    pm_node *definition;
    size_t count;
    uint64_t dealt[MOST_TILES]; /* as they were given */
    uint64_t tiles[MOST_TILES]; /* smallest first */
    uint64_t target;
    size_t range; /* how many targets there are, or 0 if it is not a range */
    struct rules rules;

    /* What the searches work with, made when it is first needed. */
    bool listing;
    struct tables *tables;
    char *key;
};

static inline struct rules standard_rules(void)
{
    return (struct rules){.allows = {true, true, true, true}};
}

static inline bool is_standard(const struct rules *rules)
{
    return rules->allows[ADD] && rules->allows[SUBTRACT] && rules->allows[MULTIPLY] &&
           rules->allows[DIVIDE] && !rules->use_all && !rules->fractions;
}

static inline enum flaw calculate(const struct rules *rules, struct number a,
                                  enum operation operation, struct number b, struct number *result)
{
    if (rules->fractions)
        return calculate_fraction(a, operation, b, result);
    result->bottom = 1;
    return calculate_whole(a.top, operation, b.top, &result->top);
}

#endif
