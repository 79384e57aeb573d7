/* The rules that an answer can break, and the words for each. */
#include "referee.h"

#include <string.h>

struct referee referee_start(const struct game *game, pm_node *answer)
{
    struct referee referee = {
        .game = game, .answer = answer, .count = game->count, .free_before = game->count};
    for (size_t i = 0; i < game->count; i++)
        referee.free[i] = whole(game->tiles[i]);
    return referee;
}

static const char *in_words(const struct referee *referee, struct number number)
{
    char words[NUMBER_ROOM];
    write_number(words, number);
    return pm_format(referee->game->puzzle, "%s", words);
}

static size_t find(const struct number *numbers, size_t count, struct number number)
{
    size_t place = 0;
    while (place < count && !is_equal(numbers[place], number))
        place++;
    return place;
}

bool referee_has(const struct referee *referee, struct number number)
{
    return find(referee->free, referee->count, number) < referee->count;
}

static const char *why_missing(const struct referee *referee, struct number number)
{
    pm_puzzle *puzzle = referee->game->puzzle;
    const char *words = in_words(referee, number);
    int had = 0;
    for (size_t i = 0; i < referee->used_count; i++)
        had += is_equal(referee->used[i], number);
    if (had == 0)
        return pm_format(puzzle, "%s is not there: it is not a tile, and no earlier step makes it.",
                         words);
    if (had == 1)
        return pm_format(puzzle, "%s is used twice, but there is only one.", words);
    return pm_format(puzzle, "%s is used %d times, but there are only %d.", words, had + 1, had);
}

void referee_take(struct referee *referee, struct number number)
{
    if (referee->fault)
        return;
    size_t place = find(referee->free, referee->count, number);
    if (place == referee->count) {
        referee->fault = why_missing(referee, number);
        return;
    }
    memmove(&referee->free[place], &referee->free[place + 1],
            (--referee->count - place) * sizeof number);
    referee->used[referee->used_count++] = number;
}

void referee_put(struct referee *referee, struct number result)
{
    if (referee->fault)
        return;
    referee->free[referee->count++] = result;
    referee->stepped = true;
    /* A step that only names a number has not used it up. */
    if (referee->free_before == referee->count)
        referee->used_count--;
    referee->free_before = referee->count;
}

struct number referee_calculate(struct referee *referee, struct number a, enum operation operation,
                                struct number b)
{
    static const char *const reasons[] = {
        [NEGATIVE] = "is negative, and no result may be",
        [ZERO] = "is zero, and every result must be positive",
        [REMAINDER] = "leaves a remainder, and every result must be a whole number",
        [BY_ZERO] = "divides by zero",
    };
    const struct rules *rules = &referee->game->rules;
    struct number result = whole(1);
    if (referee->fault)
        return result;
    enum flaw flaw = calculate(rules, a, operation, b, &result);
    if (flaw == NO_FLAW && rules->allows[operation])
        return result;
    char sum[3 * NUMBER_ROOM];
    write_operand(write_sign(write_operand(sum, a), operation), b);
    if (flaw == TOO_LARGE && rules->allows[operation])
        pm_fail(referee->answer, "%s is too large to check: the most is 2^127 - 1", sum);
    referee->fault =
        pm_format(referee->game->puzzle, "%s %s.", sum,
                  rules->allows[operation] ? reasons[flaw]
                                           : "uses an operator that this game does not allow");
    return result;
}

/* With both + and -, a leading minus only puts a sum in another order. Without, it would be a new
 * operator. */
struct number referee_negate(struct referee *referee, struct number number)
{
    const struct rules *rules = &referee->game->rules;
    struct number result = {-number.top, number.bottom};
    if (!referee->fault && !(rules->negatives && rules->allows[ADD] && rules->allows[SUBTRACT]))
        referee->fault =
            pm_format(referee->game->puzzle, "-%s %s.", in_words(referee, number),
                      rules->negatives ? "has a leading minus, which needs both + and - allowed"
                                       : "is negative, and no number may be");
    return result;
}

void referee_compare(struct referee *referee, const char *sum, size_t length, struct number result,
                     struct number claimed)
{
    if (!referee->fault && !is_equal(result, claimed))
        referee->fault =
            pm_format(referee->game->puzzle, "The arithmetic is wrong: %.*s is %s, not %s.",
                      (int)length, sum, in_words(referee, result), in_words(referee, claimed));
}

void referee_finish(struct referee *referee)
{
    if (referee->fault)
        return;
    pm_puzzle *puzzle = referee->game->puzzle;
    struct number outcome = referee->free[referee->count - 1];
    if (outcome.bottom != 1 || outcome.top <= 0) {
        referee->fault =
            pm_format(puzzle, "The outcome is %s, but must be a positive whole number.",
                      in_words(referee, outcome));
    } else if (referee->game->rules.use_all && referee->count > 1) {
        const char *unused = in_words(referee, referee->free[0]);
        for (size_t i = 1; i < referee->count - 1; i++)
            unused = pm_format(puzzle, "%s%s%s", unused, i + 2 < referee->count ? ", " : " and ",
                               in_words(referee, referee->free[i]));
        referee->fault = pm_format(puzzle, "%s %s left unused, but every tile must be used.",
                                   unused, referee->count > 2 ? "are" : "is");
    }
}
