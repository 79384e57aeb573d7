/* A move takes two numbers and puts back their sum, difference, product or quotient. */
#include "forward.h"

#include <string.h>

size_t count_numbers(const struct game *game, const struct number *state)
{
    size_t count = 0;
    while (count < game->places && state[count].bottom)
        count++;
    return count;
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
static bool might_come_down(const struct game *game, const struct number *state, struct move move)
{
    double reach = 1.001;
    for (size_t i = 0; i < game->places; i++)
        reach *= i == move.left || i == move.right ? 1 : (double)magnitude(state[i].top) + 1;
    return reach >= 0x1p63 || game->rules.fractions ||
           (game->rules.negatives && may_waste(&game->rules) && count_numbers(game, state) > 2);
}

inline bool try_move(pm_search *search, const struct game *game, const struct number *state,
                     struct move move, struct number *result)
{
    const struct rules *rules = &game->rules;
    struct number a = state[move.left], b = state[move.right];
    if (!rules->allows[move.operation] || (!may_waste(rules) && is_idle(a, move.operation, b)))
        return false;
    enum flaw flaw = calculate(rules, a, move.operation, b, result);
    if (flaw == TOO_LARGE && search && might_come_down(game, state, move))
        pm_leave_out(search, 1);
    return flaw == NO_FLAW;
}

inline size_t insert_number(struct number *numbers, size_t count, struct number number)
{
    for (; count > 0 && is_less(number, numbers[count - 1]); count--)
        numbers[count] = numbers[count - 1];
    numbers[count] = number;
    return count;
}

inline size_t make_move(const struct game *game, const struct number *state, struct move move,
                        struct number result, struct number *next)
{
    size_t count = 0;
    for (size_t i = 0; i < game->places && state[i].bottom; i++)
        if (i != move.left && i != move.right)
            next[count++] = state[i];
    size_t place = insert_number(next, count, result);
    while (++count < game->places)
        next[count] = (struct number){0};
    return place;
}

bool play_move(const void *data, const void *state, pm_move packed, void *next)
{
    const struct game *game = data;
    struct move move = unpack_move(packed);
    struct number result;
    size_t count = count_numbers(game, state);
    if (move.left >= count || move.right >= count || move.left == move.right ||
        !try_move(NULL, game, state, move, &result))
        return false;
    make_move(game, state, move, result, next);
    return true;
}

static inline void offer(pm_search *search, const struct game *game, const struct number *state,
                         struct move move)
{
    struct number result, next[MOST_TILES];
    if (!try_move(search, game, state, move, &result))
        return;
    make_move(game, state, move, result, next);
    pm_offer(search, pack_move(move), next);
}

/* Equal numbers may have been made in different ways, so each gets its turn in each role. */
void expand_forward(pm_search *search, void *data, const void *state)
{
    const struct game *game = data;
    const struct number *numbers = state;
    for (size_t larger = count_numbers(game, numbers); larger-- > 1;) {
        for (size_t smaller = larger; smaller-- > 0;) {
            for (enum operation operation = ADD; operation < OPERATIONS; operation++)
                offer(search, game, numbers, (struct move){larger, smaller, operation});
            if (game->rules.fractions || game->rules.negatives ||
                is_equal(numbers[larger], numbers[smaller])) {
                offer(search, game, numbers, (struct move){smaller, larger, SUBTRACT});
                offer(search, game, numbers, (struct move){smaller, larger, DIVIDE});
            }
        }
    }
}

size_t values_made(const void *data, const void *state, uint64_t *values)
{
    const struct game *game = data;
    const struct number *numbers = state;
    size_t count = count_numbers(game, numbers), made = 0;
    if (game->rules.use_all && count > 1)
        return 0;
    for (size_t i = 0; i < count; i++)
        if (numbers[i].bottom == 1 && numbers[i].top > 0 && numbers[i].top <= UINT64_MAX)
            values[made++] = (uint64_t)numbers[i].top;
    return made;
}

const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move packed)
{
    const struct game *game = data;
    const struct number *numbers = state;
    struct move move = unpack_move(packed);
    struct number result;
    calculate(&game->rules, numbers[move.left], move.operation, numbers[move.right], &result);
    char words[4 * NUMBER_ROOM];
    char *out = write_sign(write_operand(words, numbers[move.left]), move.operation);
    write_number(stpcpy(write_operand(out, numbers[move.right]), " = "), result);
    return pm_format(puzzle, "%s", words);
}

const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    const struct number *numbers = state;
    char words[MOST_TILES * NUMBER_ROOM], *out = write_number(words, numbers[0]);
    for (size_t i = 1, count = count_numbers(data, numbers); i < count; i++)
        out = write_number(stpcpy(out, " "), numbers[i]);
    return pm_format(puzzle, "%s", words);
}
