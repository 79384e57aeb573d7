/* The strategy `forward-pruned`: the classic tricks for not reaching one state by many paths. */
#include <string.h>

#include "countdown.h"
#include "forward.h"

/* These follow the numbers of a state. They tell of the path to it, so the memo ignores them. */
struct notes {
    uint64_t differences; /* a bit for each place that holds the result of a subtraction */
    uint64_t used_up[2 * MOST_TILES]; /* ends with 0 */
};

static size_t prepare(void *data, bool listing)
{
    const struct game *game = data;
    return is_standard(&game->rules) && game->narrow && !listing
               ? state_size(game) + sizeof(struct notes)
               : 0;
}

static size_t count_used_up(const struct notes *notes)
{
    size_t count = 0;
    while (notes->used_up[count])
        count++;
    return count;
}

/* Making a number again is a detour, or else it could have been made before the first was used. */
static bool was_used_up(const struct notes *notes, uint64_t value)
{
    for (const uint64_t *used = notes->used_up; *used; used++)
        if (*used == value)
            return true;
    return false;
}

/* (a - b) - c is also a - (b + c). */
static bool subtracts_from_difference(const struct notes *notes, struct move move)
{
    return move.operation == SUBTRACT && notes->differences >> move.left & 1;
}

static uint64_t remove_bit(uint64_t bits, size_t place)
{
    return (bits & ((1U << place) - 1)) | bits >> (place + 1) << place;
}

static uint64_t insert_bit(uint64_t bits, size_t place, bool bit)
{
    return (bits & ((1U << place) - 1)) | (bits >> place << 1 | bit) << place;
}

static void offer(pm_search *search, const struct game *game, const struct hand *hand,
                  struct notes notes, struct move move)
{
    struct number result, next[MOST_TILES + sizeof notes / sizeof result + 1];
    if (subtracts_from_difference(&notes, move) || !try_move(search, game, hand, move, &result))
        return;
    size_t used = count_used_up(&notes);
    notes.used_up[used] = (uint64_t)hand->numbers[move.left].top;
    notes.used_up[used + 1] = (uint64_t)hand->numbers[move.right].top;
    if (was_used_up(&notes, (uint64_t)result.top))
        return;
    size_t place = make_move(game, hand, move, &result, next);
    uint64_t others = remove_bit(remove_bit(notes.differences, move.left), move.right);
    notes.differences = insert_bit(others, place, move.operation == SUBTRACT);
    memcpy((char *)next + state_size(game), &notes, sizeof notes);
    pm_offer(search, pack_move(move), next);
}

/* Tries each pair of values once: of equal numbers, only the last that is free. */
static void expand(pm_search *search, void *data, const void *state)
{
    const struct game *game = data;
    struct hand hand;
    open_state(game, state, &hand);
    const struct number *numbers = hand.numbers;
    struct notes notes;
    memcpy(&notes, (const char *)state + state_size(game), sizeof notes);
    size_t count = hand.count;
    for (size_t larger = count; larger-- > 1;) {
        if (larger + 1 < count && is_equal(numbers[larger], numbers[larger + 1]))
            continue;
        for (size_t smaller = larger; smaller-- > 0;) {
            if (smaller + 1 < larger && is_equal(numbers[smaller], numbers[smaller + 1]))
                continue;
            for (enum operation operation = ADD; operation < OPERATIONS; operation++)
                offer(search, game, &hand, notes, (struct move){larger, smaller, operation});
        }
    }
}

const pm_strategy forward_pruned = {
    .size = sizeof forward_pruned,
    .name = "forward-pruned",
    .summary = "Go forward, but try each pair of values once, never make a number again that was "
               "used up, and never subtract from a difference.",
    .prepare = prepare,
    .expand = expand,
};
