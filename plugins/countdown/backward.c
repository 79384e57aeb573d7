/* The strategy `backward`. A state is some tiles and the value needed from them. A leap peels off
 * a value that at most half of those tiles make, and undoes one operator:
 *
 *     923 from {1 3 7 8 8 50}  --peel 8, undo "x - 8"-->  931 from {1 3 7 8 50}
 *                              --peel 7, undo "x * 7"-->  133 from {1 3 8 50}
 *
 * The last move of any solution has a side that small, so none is missed. Few values divide the one
 * needed, and few tiles can reach a large one, so there are far fewer states than going forward. */
#include <string.h>

#include "countdown.h"
#include "leap.h"

enum { ALWAYS_TABLED = 3, TABLED_FOR_LISTING = 5, FEW_TILES = 4, MANY_TILES = 8, FEW_VALUES = 4 };
enum { GROWTH = 12, MOST_VALUES = 6000000 };

struct state {
    struct window need;
    uint16_t tiles;  /* all must be used */
    uint16_t part;   /* if not 0, the tiles that are to be peeled off next */
    uint16_t tabled; /* subsets up to this size are looked up, and not searched */
    uint8_t owed;
    uint8_t added; /* how many tiles were last peeled off, if they are a term: see joints_to_try */
    /* Only when listing: peeled values, each of which is yet to be made in every possible way. */
    struct debt {
        uint64_t value, tiles;
    } debts[MOST_TILES];
};

/* One split of one state, while its leaps are being offered. */
struct peeling {
    pm_search *search;
    const struct game *game;
    const struct state *state;
    struct split split;
    bool tabled;  /* the rest is to be looked up, and not searched */
    uint64_t a;   /* the value peeled off... */
    size_t index; /* ...and its index in the part's table */
};

static size_t size_of_state(const struct game *game)
{
    return offsetof(struct state, debts) + (game->listing ? game->count * sizeof(struct debt) : 0);
}

/* With both + and -, the size of a number serves as well as the number, so `negatives` makes
 * nothing new in fewer moves. Only a zero can help then, by getting rid of tiles. */
static size_t prepare(void *data, bool listing)
{
    struct game *game = data;
    const struct rules *rules = &game->rules;
    bool needs_signs =
        rules->negatives && (listing || may_waste(rules) || !rules->allows[SUBTRACT]);
    if (rules->fractions || needs_signs || game->untabled ||
        (listing && may_pass_64_bits(game, ~0U, game->target)))
        return 0;
    game->tables = tables_new(game);
    game->listing = listing;
    return size_of_state(game);
}

/* Tables for one tile more are some ten times larger, and make each search several times shorter.
 * They are worth building once the searches so far have cost as much as they would. */
static int least_tabled(const struct game *game)
{
    const struct tables *tables = game->tables;
    if (game->listing)
        return TABLED_FOR_LISTING;
    uint64_t cost = GROWTH * tables->values;
    int size = tables->tabled + (tables->lookups > cost && cost < MOST_VALUES);
    return size > ALWAYS_TABLED ? size : ALWAYS_TABLED;
}

/* A few tiles are quicker to look up than to offer, unless many values would do. */
static bool is_quick(const struct game *game, int size, const struct window *need)
{
    return size <= FEW_TILES && !game->listing &&
           (size <= ALWAYS_TABLED || (need->high - need->low) / FEW_VALUES < need->step);
}

static inline bool can_make(pm_search *search, struct tables *tables, subset tiles, bool tabled,
                            const struct window *need)
{
    if (tabled)
        return table_find(tables->game->puzzle, table_of(tables, search, tiles), need);
    uint64_t value = need->low;
    for (; !find_last_move(tables, search, tiles, value).split; value += need->step)
        if (value == need->high)
            return false;
    return true;
}

/* The next lower subset with as many tiles, or 0: Gosper's trick, on the tiles that are left out.
 */
static subset next_subset(subset tiles)
{
    subset out = ~tiles, carried = out + (out & -out);
    return carried ? ~(carried | (carried ^ out) >> 2 >> pm_min(out)) : 0;
}

/* Choosing the tiles settles the number of moves, so this leap bears the whole weight. */
static void begin(pm_search *search, void *data, uint64_t low, uint64_t high)
{
    const struct game *game = data;
    int least = least_tabled(game), count = (int)game->count;
    struct state first = {.need = {low ? low : 1, high, 1}};
    for (int size = game->rules.use_all ? count : 1; high && size <= count; size++) {
        int half = (size + 1) / 2;
        first.tabled = (uint16_t)(half > least ? half : least);
        bool looks_up = is_quick(game, size, &first.need);
        bool tabled = size == 1 || (size <= first.tabled && low < high);
        for (subset tiles = ((1U << size) - 1) << (count - size); tiles;
             tiles = next_subset(tiles)) {
            const struct subset_facts *facts = &game->tables->subsets[tiles];
            if (facts->standard != tiles || facts->most < low)
                continue;
            if (facts->most == UINT64_MAX && may_pass_64_bits(game, tiles, high))
                pm_leave_out(search, size - 1);
            if (looks_up && !can_make(search, game->tables, tiles, tabled, &first.need))
                continue;
            first.tiles = (uint16_t)tiles;
            pm_leap(search, CHOICE, &first, size - 1);
            if (looks_up)
                return;
        }
    }
}

static void copy_state(const struct game *game, struct state *copy, const struct state *state)
{
    memcpy(copy, state, offsetof(struct state, debts));
    if (game->listing)
        memcpy(copy->debts, state->debts, game->count * sizeof(struct debt));
}

/* Whether the terms of a sum may be added up in any order: none cancel, and no total overflows. */
static bool may_regroup(const struct game *game, subset tiles)
{
    return game->rules.allows[ADD] && !game->rules.use_all && !game->listing &&
           game->tables->subsets[tiles].most < UINT64_MAX;
}

/* (x + b) + a is also x + (b + a), and so with -. Only the most even way to cut a sum in two need
 * be tried, so once `a` is peeled off, an x with more tiles than it is not joined by + or -. */
static unsigned joints_to_try(const struct peeling *peeling)
{
    const struct tables *tables = peeling->game->tables;
    int added = peeling->state->added;
    bool uneven = added && tables->subsets[peeling->split.rest].size > added;
    return uneven ? tables->joints & ~(unsigned)SUMS : tables->joints;
}

/* Like all the offer_ functions, true if it has found a leap that is sure to lead to a solution,
 * and one is enough. */
static bool offer_rest(const struct peeling *peeling, enum joint joint, struct window need)
{
    const struct game *game = peeling->game;
    subset rest = peeling->split.rest;
    bool looks_up = peeling->tabled || is_quick(game, game->tables->subsets[rest].size, &need);
    if (looks_up && !can_make(peeling->search, game->tables, rest, peeling->tabled, &need))
        return false;
    struct state next;
    copy_state(game, &next, peeling->state);
    next.need = need;
    next.tiles = peeling->split.rest;
    next.part = 0;
    bool is_term = !looks_up && SUMS >> joint & 1 && may_regroup(game, peeling->state->tiles);
    next.added = is_term ? game->tables->subsets[peeling->split.part].size : 0;
    if (game->listing)
        next.debts[next.owed++] = (struct debt){peeling->a, peeling->split.part};
    pm_leap(peeling->search, pack_leap(joint, peeling->split.part, peeling->index), &next, 0);
    return looks_up && !game->listing;
}

static bool offer_divisor(const struct peeling *peeling, uint64_t x)
{
    return peeling->a % x == 0 && window_holds(&peeling->state->need, peeling->a / x) &&
           offer_rest(peeling, A_OVER_X, exactly(x));
}

/* a / x: tries each x within the bounds, each quotient, or each value that the rest can make,
 * whichever are fewest. */
static bool offer_divisors(const struct peeling *peeling, struct window bounds)
{
    struct tables *tables = peeling->game->tables;
    const struct window *need = &peeling->state->need;
    uint64_t divisors = bounds.high - bounds.low, quotients = (need->high - need->low) / need->step;
    uint64_t fewer = divisors < quotients ? divisors : quotients;
    if (fewer >> 3 * tables->subsets[peeling->split.rest].size) { /* a tile adds about 3 bits */
        const struct table *rest = table_of(tables, peeling->search, peeling->split.rest);
        pm_spend(peeling->search, rest->count);
        for (size_t i = 0; i < rest->count; i++)
            if (offer_divisor(peeling, rest->values[i]))
                return true;
        return false;
    }
    for (uint64_t i = 0; i <= fewer; i++) {
        uint64_t quotient = need->low + i * need->step;
        uint64_t x = fewer == divisors ? bounds.low + i : peeling->a / quotient;
        if ((fewer == divisors || x * quotient == peeling->a) && offer_divisor(peeling, x))
            return true;
        pm_spend(peeling->search, 1);
    }
    return false;
}

static bool offer_joints(struct peeling *peeling, const struct table *part, size_t index)
{
    peeling->a = part->values[index];
    peeling->index = index;
    const struct game *game = peeling->game;
    const struct window *need = &peeling->state->need;
    struct window x[JOINTS];
    unsigned joints = joints_to_try(peeling) &
                      undo(need, peeling->a, game->tables->subsets[peeling->split.rest].most, x);
    if (peeling->a == 1 && !game->rules.use_all)
        joints &= 1U << X_PLUS_A | 1U << X_MINUS_A;
    for (; joints; joints &= joints - 1) {
        enum joint joint = pm_min(joints);
        if (joint == A_OVER_X && need->low < need->high ? offer_divisors(peeling, x[joint])
                                                        : offer_rest(peeling, joint, x[joint]))
            return true;
    }
    return false;
}

/* Nearly every value fails a quick test, and is spared the work of undoing each joint. */
static inline bool offer_split(struct peeling *peeling, struct split split)
{
    struct tables *tables = peeling->game->tables;
    const struct subset_facts *rest = &tables->subsets[split.rest];
    const struct table *part = table_of(tables, peeling->search, split.part);
    uint64_t low = peeling->state->need.low, high = peeling->state->need.high;
    uint64_t too_small = low > rest->most ? low - rest->most : 0; /* for all but multiplying */
    peeling->split = split;
    peeling->tabled = rest->size <= peeling->state->tabled;
    tables->lookups += part->count;
    bool wants_sieve = rest->table || tables->subsets[split.part].most >= too_small;
    if (peeling->tabled && low == high && wants_sieve) {
        const struct sieve sieve = table_of(tables, peeling->search, split.rest)->sieve;
        for (size_t i = 0; i < part->count; i++)
            if (may_join(sieve, rest->most, part->values[i], low) && offer_joints(peeling, part, i))
                return true;
        return false;
    }
    for (size_t i = 0; i < part->count; i++)
        if ((part->values[i] >= too_small || high % part->values[i] <= high - low) &&
            offer_joints(peeling, part, i))
            return true;
    return false;
}

/* All the leaps from many tiles could be millions, so there choosing the split is a leap too. */
static void offer_choices(pm_search *search, const struct game *game, const struct state *state)
{
    struct state next;
    copy_state(game, &next, state);
    for (const struct split *split = splits_of(game->tables, state->tiles); split->part; split++) {
        next.part = split->part;
        pm_leap(search, CHOICE, &next, 0);
    }
}

static void offer_peels(pm_search *search, const struct game *game, const struct state *state)
{
    struct tables *tables = game->tables;
    struct peeling peeling = {.search = search, .game = game, .state = state};
    const struct split chosen[] = {
        {state->part, tables->subsets[state->tiles ^ state->part].standard}, {0}};
    const struct split *split = state->part ? chosen : splits_of(tables, state->tiles);
    uint64_t lookups = tables->lookups;
    while (split->part && !offer_split(&peeling, *split))
        split++;
    pm_spend(search, tables->lookups - lookups);
    if (state->tabled > tables->tabled)
        tables->tabled = state->tabled;
}

/* Takes the needed value from the table, and turns to the last debt if there is one. */
static void offer_from_table(pm_search *search, const struct game *game, const struct state *state)
{
    struct table *table = table_of(game->tables, search, state->tiles);
    uint64_t value = table_find(game->puzzle, table, &state->need);
    if (!value)
        return;
    size_t index = 0;
    while (table->values[index] != value)
        index++;
    struct state next;
    copy_state(game, &next, state);
    if (next.owed) {
        struct debt *debt = &next.debts[--next.owed];
        next.need = exactly(debt->value);
        next.tiles = (uint16_t)debt->tiles;
        *debt = (struct debt){0};
    }
    pm_leap(search, pack_leap(IS_NEEDED, state->tiles, index), state->owed ? &next : NULL, 0);
}

static void expand(pm_search *search, void *data, const void *position)
{
    const struct game *game = data;
    const struct state *state = position;
    int size = game->tables->subsets[state->tiles].size;
    if (size <= (game->listing ? 1 : state->tabled))
        offer_from_table(search, game, state);
    else if (size >= MANY_TILES && !state->part)
        offer_choices(search, game, state);
    else
        offer_peels(search, game, state);
}

const pm_strategy backward = {
    .size = sizeof backward,
    .name = "backward",
    .summary = "Start from the target, and peel off one value at a time that at most half of the "
               "tiles can make.",
    .prepare = prepare,
    .begin = begin,
    .expand = expand,
    .translate = translate_leaps,
    .survey = survey_targets,
};
