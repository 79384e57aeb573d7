/* From moves to an expression, and from an expression to moves. */
#include "working.h"

#include <string.h>

/* Puts the result in the same place as make_move does. */
static const struct term *play(struct working *working, struct move move)
{
    const struct game *game = working->game;
    const struct term **state = working->state;
    const struct term *left = state[move.left], *right = state[move.right];
    struct term *result = &working->terms[game->count + working->move_count];
    *result = (struct term){.operation = move.operation,
                            .left = left,
                            .right = right,
                            .tiles = left->tiles + right->tiles};
    calculate(&game->rules, left->value, move.operation, right->value, &result->value);

    size_t place = 0;
    for (size_t i = 0; i < game->count - working->move_count; i++)
        if (i != move.left && i != move.right)
            state[place++] = state[i];
    for (; place > 0 && is_less(result->value, state[place - 1]->value); place--)
        state[place] = state[place - 1];
    working->moves[working->move_count++] = pack_move(move);
    return state[place] = result;
}

void working_play(struct working *working, const struct game *game, const pm_move *moves,
                  size_t count)
{
    working->game = game;
    working->move_count = 0;
    memset(working->state, 0, sizeof working->state);
    for (size_t i = 0; i < game->count; i++) {
        working->terms[i] = (struct term){.value = whole(game->tiles[i]), .tiles = 1};
        working->state[i] = &working->terms[i];
    }
    for (size_t i = 0; i < count; i++)
        play(working, unpack_move(moves[i]));
}

static size_t place_of(const struct working *working, const struct term *term)
{
    size_t place = 0;
    while (working->state[place] != term)
        place++;
    return place;
}

const struct term *working_join(struct working *working, const struct term *left,
                                enum operation operation, const struct term *right)
{
    struct move move = {place_of(working, left), place_of(working, right), operation};
    if ((operation == ADD || operation == MULTIPLY) && move.left < move.right)
        move = (struct move){move.right, move.left, operation};
    return play(working, move);
}

/* Brackets keep the order of the moves, so that the line is legal when read from left to right. */
static char *write_term(char *out, const struct term *term, bool bracketed)
{
    if (!term->left)
        return write_number(out, term->value);
    const struct term *left = term->left, *right = term->right;
    if ((term->operation == ADD || term->operation == MULTIPLY) && left->tiles < right->tiles) {
        left = term->right; /* a * b * c reads better than c * (a * b) */
        right = term->left;
    }
    if (bracketed)
        *out++ = '(';
    out = write_term(out, left, is_product(term) && !is_product(left));
    out =
        write_term(write_sign(out, term->operation), right, is_product(term) || !is_product(right));
    return bracketed ? stpcpy(out, ")") : out;
}

const char *expression_words(pm_puzzle *puzzle, const void *data, const pm_move *moves,
                             size_t count, uint64_t value)
{
    const struct game *game = data;
    struct working working;
    working_play(&working, game, moves, count);
    const struct term tile = {.value = whole(value)};
    char expression[EXPRESSION_ROOM];
    write_term(expression, count ? &working.terms[game->count + count - 1] : &tile, false);
    return pm_format(puzzle, "%s", expression);
}
