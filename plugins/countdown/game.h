/* A game of Countdown as it was defined: tiles, target and rules. */
#ifndef COUNTDOWN_GAME_H
#define COUNTDOWN_GAME_H

#include "number.h"

enum { MOST_TILES = 12 };

struct rules {
    bool allows[OPERATIONS];
    bool use_all, fractions, negatives;
};

struct game {
    pm_puzzle *puzzle;
    pm_node *definition;
    size_t places; /* in a state: one for each tile that was dealt */
    bool narrow;   /* every number that they can make fits 64 bits, so states are half the size */
    uint64_t dealt[MOST_TILES]; /* as they were given */
    size_t count;
    uint64_t tiles[MOST_TILES]; /* smallest first; after `resume`, the numbers left */
    bool untabled;              /* those are not all positive whole numbers below 2^63 */
    uint64_t target;
    size_t range; /* how many targets there are, or 0 if it is not a range */
    struct rules rules;

    /* What the searches work with, made when it is first needed. */
    bool listing;
    struct tables *tables;
    char *key;
    size_t solutions; /* for the grade, if every tile must be used */
};

static inline struct rules standard_rules(void)
{
    return (struct rules){.allows = {true, true, true, true}};
}

static inline bool is_standard(const struct rules *rules)
{
    return rules->allows[ADD] && rules->allows[SUBTRACT] && rules->allows[MULTIPLY] &&
           rules->allows[DIVIDE] && !rules->use_all && !rules->fractions && !rules->negatives;
}

/* Whether a move that only gets rid of tiles can be of use. With no +, a - (c - c - b) is. */
static inline bool may_waste(const struct rules *rules)
{
    return rules->use_all || (rules->negatives && !rules->allows[ADD]);
}

static inline enum flaw calculate(const struct rules *rules, struct number a,
                                  enum operation operation, struct number b, struct number *result)
{
    result->bottom = 1;
    bool fractional = rules->fractions && (operation == DIVIDE || (a.bottom | b.bottom) != 1);
    enum flaw flaw = fractional ? calculate_fraction(a, operation, b, result)
                                : calculate_whole(a.top, operation, b.top, &result->top);
    if (flaw || result->top > 0 || rules->negatives)
        return flaw;
    return result->top ? NEGATIVE : rules->fractions ? NO_FLAW : ZERO;
}

/* A move makes no more than (a + 1)(b + 1) - 1, and undoing one needs no more than that. So this
 * bounds both what the tiles with a bit in `chosen` can make, and how far they can bring it down.
 */
static inline double reach_of(const struct game *game, unsigned chosen)
{
    double reach = 1.001; /* more than rounding can take away */
    for (size_t i = 0; i < game->count; i++)
        reach *= chosen >> i & 1 ? (double)game->tiles[i] + 1 : 1;
    return reach;
}

/* Whether they might make a value up to `high` by way of one above 2^64: some of them must get up
 * there, and the others back down. */
static inline bool may_pass_64_bits(const struct game *game, unsigned chosen, uint64_t high)
{
    const bool *allows = game->rules.allows;
    return allows[MULTIPLY] && (allows[SUBTRACT] || allows[DIVIDE]) &&
           reach_of(game, chosen) * ((double)high + 1) >= 0x1p128;
}

#endif
