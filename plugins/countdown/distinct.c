/* A solution's key is its expression with each chain of + and -, or of * and /, flattened and
 * sorted: 9 - (4 - 2 * 3) and 3 * 2 + 9 - 4 are both (+(*2*3)+9-4). */
#include <string.h>

#include "countdown.h"
#include "working.h"

/* The terms of a chain that are added, or else those that are subtracted. Likewise for * and /. */
struct side {
    const struct term *terms[MOST_TILES];
    size_t count;
};

struct chain {
    enum operation with, against; /* ADD and SUBTRACT, or MULTIPLY and DIVIDE */
    struct side sides[2];         /* in that order */
};

static void flatten(struct chain *chain, const struct term *term, bool against)
{
    if (term->left && (term->operation == chain->with || term->operation == chain->against)) {
        flatten(chain, term->left, against);
        flatten(chain, term->right, against != (term->operation == chain->against));
    } else {
        struct side *side = &chain->sides[against];
        side->terms[side->count++] = term;
    }
}

/* Whether `a operation b` is `expected`. */
static bool gives(struct number a, enum operation operation, struct number b,
                  struct number expected)
{
    struct number result;
    return calculate_fraction(a, operation, b, &result) == NO_FLAW && is_equal(result, expected);
}

/* Adds or multiplies the terms that have a bit in `chosen`. False if that is too large. */
static bool total(const struct chain *chain, const struct side *side, unsigned chosen,
                  struct number *result)
{
    *result = side->terms[pm_min(chosen)]->value;
    while (chosen &= chosen - 1)
        if (calculate_fraction(*result, chain->with, side->terms[pm_min(chosen)]->value, result))
            return false;
    return true;
}

static bool is_wasteful_chain(const struct chain *chain, struct number value)
{
    const struct side *added = &chain->sides[0], *taken = &chain->sides[1];
    struct number sum;
    if (!taken->count)
        return false;
    for (unsigned some = 1; some < 1U << added->count; some++)
        if (total(chain, added, some, &sum) && is_equal(sum, value))
            return true;
    if (!total(chain, taken, (1U << taken->count) - 1, &sum))
        return false;
    for (size_t i = 0; i < added->count; i++)
        if (gives(sum, chain->with, sum, added->terms[i]->value))
            return true;
    return false;
}

/* * 1, / 1, 2x - x and x^2 / x all give back a number that went in. */
static bool is_wasted_move(const struct term *term)
{
    return is_equal(term->value, term->left->value) || is_equal(term->value, term->right->value);
}

static bool write_form(char *out, const struct term *term, bool refuse_waste);

static bool write_side(char *out, const struct side *side, enum operation sign, bool refuse_waste)
{
    char forms[MOST_TILES][EXPRESSION_ROOM];
    const char *sorted[MOST_TILES];
    for (size_t i = 0; i < side->count; i++) {
        if (!write_form(forms[i], side->terms[i], refuse_waste))
            return false;
        size_t at = i;
        for (; at > 0 && strcmp(sorted[at - 1], forms[i]) > 0; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = forms[i];
    }
    for (size_t i = 0; i < side->count; i++) {
        *out++ = SIGNS[sign];
        out = stpcpy(out, sorted[i]);
    }
    return true;
}

/* False if it refuses the term. */
static bool write_form(char *out, const struct term *term, bool refuse_waste)
{
    if (!term->left) {
        write_number(out, term->value);
        return true;
    }
    struct chain chain = {.with = is_product(term) ? MULTIPLY : ADD,
                          .against = is_product(term) ? DIVIDE : SUBTRACT};
    flatten(&chain, term, false);
    if (refuse_waste && is_wasteful_chain(&chain, term->value))
        return false;
    if (!write_side(stpcpy(out, "("), &chain.sides[0], chain.with, refuse_waste) ||
        !write_side(out + strlen(out), &chain.sides[1], chain.against, refuse_waste))
        return false;
    stpcpy(out + strlen(out), ")");
    return true;
}

const char *solution_key(void *data, const pm_move *moves, size_t count)
{
    struct game *game = data;
    if (count == 0)
        return "a tile";
    struct working working;
    working_play(&working, game, moves, count);
    const struct term *results = working.terms + game->count, *last = &results[count - 1];
    if (!is_equal(last->value, whole(game->target)) || last->tiles != count + 1)
        return NULL; /* some move plays no part */
    bool refuse_waste = !may_waste(&game->rules);
    for (size_t i = 0; refuse_waste && i < count; i++)
        if (is_wasted_move(&results[i]))
            return NULL;
    if (!game->key)
        game->key = pm_alloc(game->puzzle, 1, EXPRESSION_ROOM);
    return write_form(game->key, last, refuse_waste) ? game->key : NULL;
}
