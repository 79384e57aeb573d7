/* A move takes two numbers and puts back their sum, difference, product or quotient. */
#include "forward.h"

#include <string.h>

/* How a narrow state holds a number. */
struct __attribute__((may_alias)) small {
    int64_t top, bottom;
};

static inline struct number number_at(bool narrow, const void *state, size_t place)
{
    const struct small *small = (const struct small *)state + place;
    return narrow ? (struct number){small->top, small->bottom}
                  : ((const struct number *)state)[place];
}

static inline void put_number(bool narrow, void *state, size_t place, struct number number)
{
    if (narrow)
        ((struct small *)state)[place] =
            (struct small){(int64_t)number.top, (int64_t)number.bottom};
    else
        ((struct number *)state)[place] = number;
}

void open_state(const struct game *game, const void *state, struct hand *hand)
{
    size_t count = 0;
    while (count < game->places &&
           (hand->numbers[count] = number_at(game->narrow, state, count)).bottom)
        count++;
    hand->count = count;
}

void close_state(const struct game *game, const struct hand *hand, void *state)
{
    memset(state, 0, state_size(game));
    for (size_t i = 0; i < hand->count; i++)
        put_number(game->narrow, state, i, hand->numbers[i]);
}

/* a - a, * 1 and / 1 do nothing but get rid of tiles. */
static bool is_idle(struct number a, enum operation operation, struct number b)
{
    if (operation == SUBTRACT)
        return is_equal(a, b);
    if (operation == MULTIPLY && is_equal(a, whole(1)))
        return true;
    return operation != ADD && is_equal(b, whole(1));
}

/* Whether the other numbers could bring a result of 2^127 down to a value. A zero brings anything
 * down, and fractions may cancel. */
static bool might_come_down(const struct game *game, const struct hand *hand, struct move move)
{
    double reach = 1.001;
    for (size_t i = 0; i < hand->count; i++)
        if (i != move.left && i != move.right)
            reach *= (double)magnitude(hand->numbers[i].top) + 1;
    return reach >= 0x1p63 || game->rules.fractions ||
           (game->rules.negatives && may_waste(&game->rules) && hand->count > 2);
}

inline bool try_move(pm_search *search, const struct game *game, const struct hand *hand,
                     struct move move, struct number *result)
{
    const struct rules *rules = &game->rules;
    struct number a = hand->numbers[move.left], b = hand->numbers[move.right];
    if (!rules->allows[move.operation] || (!may_waste(rules) && is_idle(a, move.operation, b)))
        return false;
    enum flaw flaw = calculate(rules, a, move.operation, b, result);
    if (flaw == TOO_LARGE && search && might_come_down(game, hand, move))
        pm_leave_out(search, 1);
    return flaw == NO_FLAW;
}

static inline size_t merge(bool narrow, size_t places, const struct hand *hand, struct move move,
                           struct number result, void *next)
{
    size_t count = 0;
    for (size_t i = 0, held = hand->count; i < held; i++)
        if (i != move.left && i != move.right)
            put_number(narrow, next, count++, hand->numbers[i]);
    size_t place = count;
    for (; place > 0 && is_less(result, number_at(narrow, next, place - 1)); place--)
        put_number(narrow, next, place, number_at(narrow, next, place - 1));
    put_number(narrow, next, place, result);
    while (++count < places)
        put_number(narrow, next, count, (struct number){0});
    return place;
}

/* Here and in values_made, narrow states get a copy in which the compiler has settled `narrow`. */
__attribute__((flatten)) size_t make_move(const struct game *game, const struct hand *hand,
                                          struct move move, const struct number *result, void *next)
{
    struct number small = {(int64_t)result->top, (int64_t)result->bottom};
    return game->narrow ? merge(true, game->places, hand, move, small, next)
                        : merge(false, game->places, hand, move, *result, next);
}

bool play_move(const void *data, const void *state, pm_move packed, void *next)
{
    struct move move = unpack_move(packed);
    struct number result;
    struct hand hand;
    open_state(data, state, &hand);
    if (move.left >= hand.count || move.right >= hand.count || move.left == move.right ||
        !try_move(NULL, data, &hand, move, &result))
        return false;
    make_move(data, &hand, move, &result, next);
    return true;
}

static inline void offer(pm_search *search, const struct game *game, const struct hand *hand,
                         struct move move)
{
    struct number result, next[MOST_TILES];
    if (!try_move(search, game, hand, move, &result))
        return;
    make_move(game, hand, move, &result, next);
    pm_offer(search, pack_move(move), next);
}

/* Equal numbers may have been made in different ways, so each gets its turn in each role. */
void expand_forward(pm_search *search, void *data, const void *state)
{
    const struct game *game = data;
    struct hand hand;
    open_state(game, state, &hand);
    for (size_t larger = hand.count; larger-- > 1;) {
        for (size_t smaller = larger; smaller-- > 0;) {
            for (enum operation operation = ADD; operation < OPERATIONS; operation++)
                offer(search, game, &hand, (struct move){larger, smaller, operation});
            bool either_way =
                game->rules.negatives || is_equal(hand.numbers[larger], hand.numbers[smaller]);
            if (either_way)
                offer(search, game, &hand, (struct move){smaller, larger, SUBTRACT});
            if (either_way || game->rules.fractions)
                offer(search, game, &hand, (struct move){smaller, larger, DIVIDE});
        }
    }
}

static inline size_t list_values(bool narrow, size_t places, const void *state, uint64_t *values)
{
    size_t made = 0;
    struct number number;
    for (size_t i = 0; i < places && (number = number_at(narrow, state, i)).bottom; i++)
        if (number.bottom == 1 && number.top > 0 && (narrow || number.top <= UINT64_MAX))
            values[made++] = (uint64_t)number.top;
    return made;
}

size_t values_made(const void *data, const void *state, uint64_t *values)
{
    const struct game *game = data;
    if (game->rules.use_all && game->places > 1 && number_at(game->narrow, state, 1).bottom)
        return 0;
    return game->narrow ? list_values(true, game->places, state, values)
                        : list_values(false, game->places, state, values);
}

const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move packed)
{
    const struct game *game = data;
    struct move move = unpack_move(packed);
    struct number a = number_at(game->narrow, state, move.left),
                  b = number_at(game->narrow, state, move.right), result;
    calculate(&game->rules, a, move.operation, b, &result);
    char words[4 * NUMBER_ROOM], *out = write_sign(write_operand(words, a), move.operation);
    write_number(stpcpy(write_operand(out, b), " = "), result);
    return pm_format(puzzle, "%s", words);
}

const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    struct hand hand;
    open_state(data, state, &hand);
    char words[MOST_TILES * NUMBER_ROOM], *out = words;
    for (size_t i = 0; i < hand.count; i++)
        out = write_number(i ? stpcpy(out, " ") : out, hand.numbers[i]);
    return pm_format(puzzle, "%s", words);
}
