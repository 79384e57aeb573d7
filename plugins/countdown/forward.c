/* A move takes two numbers and puts back their sum, difference, product or quotient. */
#include "forward.h"

#include <string.h>

size_t count_numbers(const struct game *game, const struct number *state)
{
    size_t count = 0;
    while (count < game->count && state[count].bottom)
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

inline bool try_move(const struct rules *rules, const struct number *state, struct move move,
                     struct number *result)
{
    struct number a = state[move.left], b = state[move.right];
    return rules->allows[move.operation] && (rules->use_all || !is_idle(a, move.operation, b)) &&
           calculate(rules, a, move.operation, b, result) == NO_FLAW;
}

inline size_t make_move(const struct game *game, const struct number *state, struct move move,
                        struct number result, struct number *next)
{
    size_t count = 0;
    for (size_t i = 0; i < game->count && state[i].bottom; i++)
        if (i != move.left && i != move.right)
            next[count++] = state[i];
    size_t place = count;
    for (; place > 0 && is_less(result, next[place - 1]); place--)
        next[place] = next[place - 1];
    next[place] = result;
    while (++count < game->count)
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
        !try_move(&game->rules, state, move, &result))
        return false;
    make_move(game, state, move, result, next);
    return true;
}

static inline void offer(pm_search *search, const struct game *game, const struct number *state,
                         struct move move)
{
    struct number result, next[MOST_TILES];
    if (!try_move(&game->rules, state, move, &result))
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
            if (game->rules.fractions || is_equal(numbers[larger], numbers[smaller])) {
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
        if (numbers[i].bottom == 1 && numbers[i].top)
            values[made++] = numbers[i].top;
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
