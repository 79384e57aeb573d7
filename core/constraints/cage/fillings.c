/* Finding a cage's fillings, and putting them in words. */
#include "core/constraints/cage/fillings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/constraints/different/different.h"

enum { MOST_TRIED = 1 << 17, MOST_SHOWN = 6 };

bool has_few_fillings(const pm_constraint *clue, const pm_set *domains)
{
    int tried = 1;
    for (size_t i = 0; clue->count > 3 && i + 1 < clue->count && tried <= MOST_TRIED; i++)
        tried *= pm_count(domains[i]);
    return tried <= MOST_TRIED;
}

/* The values so far, and the operators that may still make the number. */
struct partial {
    int sum, largest;
    int64_t product; /* only while it is to multiply or divide */
    unsigned operators;
};

static inline struct partial with_value(struct partial so_far, int value, int64_t number)
{
    so_far.sum += value;
    so_far.largest = value > so_far.largest ? value : so_far.largest;
    if (so_far.sum >= number)
        so_far.operators &= ~(unsigned)PLUS;
    if (so_far.sum - so_far.largest > 63)
        so_far.operators &= ~(unsigned)MINUS;
    if (so_far.operators & (TIMES | DIVIDED)) {
        bool overflows = __builtin_mul_overflow(so_far.product, value, &so_far.product);
        if (overflows || !(so_far.operators & TIMES) || number % so_far.product)
            so_far.operators &= ~(unsigned)TIMES;
        if (overflows || number > 63 || so_far.product > 63 * (int64_t)so_far.largest)
            so_far.operators &= ~(unsigned)DIVIDED;
    }
    return so_far;
}

/* To subtract or divide, the last value is either the largest or one of the rest. */
static inline pm_set last_values(struct partial so_far, unsigned operation, int64_t number)
{
    int64_t square = (int64_t)so_far.largest * so_far.largest;
    switch (operation) {
    case PLUS:
        return pm_only(number - so_far.sum);
    case MINUS:
        return number > 63 ? 0
                           : pm_only(number + so_far.sum) |
                                 pm_only(2 * so_far.largest - so_far.sum - number);
    case TIMES:
        return pm_only(number / so_far.product);
    default:
        number = number > 63 ? 0 : number * so_far.product;
        return pm_only(number) | (number && square % number == 0 ? pm_only(square / number) : 0);
    }
}

static inline pm_set choices(const struct fillings *fillings, size_t cell)
{
    const struct cage *cage = fillings->clue->data;
    pm_set values = fillings->domains[cell];
    for (pm_set rivals = cage->rivals[cell]; rivals;)
        values &= ~((pm_set)1 << fillings->values[pm_pop(&rivals)]);
    return values;
}

static inline bool finish(struct fillings *fillings, size_t cell, struct partial so_far)
{
    pm_set found = 0;
    for (pm_set operators = so_far.operators; operators;) {
        unsigned operation = 1U << pm_pop(&operators);
        pm_set last =
            choices(fillings, cell) & last_values(so_far, operation, fillings->clue->number);
        for (pm_set rest = fillings->visit ? last & ~found : 0; rest;) {
            fillings->values[cell] = pm_pop(&rest);
            fillings->visit(fillings, operation);
        }
        found |= last;
    }
    fillings->used[cell] |= found;
    return found;
}

static bool extend(struct fillings *fillings, size_t cell, struct partial so_far)
{
    pm_set found = 0;
    for (pm_set rest = choices(fillings, cell); rest;) {
        int value = fillings->values[cell] = pm_pop(&rest);
        struct partial next = with_value(so_far, value, fillings->clue->number);
        if (next.operators &&
            (cell + 2 == fillings->clue->count ? finish(fillings, cell + 1, next)
                                               : extend(fillings, cell + 1, next)))
            found |= (pm_set)1 << value;
    }
    fillings->used[cell] |= found;
    return found;
}

bool find_fillings(struct fillings *fillings)
{
    const struct cage *cage = fillings->clue->data;
    int values[LARGEST_CAGE];
    struct partial none = {.product = 1, .operators = cage->operators};
    fillings->values = values;
    bool found = fillings->clue->number >= 0 &&
                 (fillings->clue->count == 1 ? finish : extend)(fillings, 0, none);
    fillings->values = NULL;
    return found;
}

static const char *sign_of(unsigned operation)
{
    static const char *const signs[] = {"+", "−", "×", "÷"};
    return signs[pm_min(operation)];
}

const char *cage_text(pm_context *context, const pm_constraint *clue)
{
    const struct cage *cage = clue->data;
    return pm_phrase(context, "%s (%" PRId64 "%s)", clue->name, clue->number,
                     clue->count == 1              ? ""
                     : pm_is_open(cage->operators) ? " by any sign"
                                                   : sign_of(cage->operators));
}

struct listing {
    struct fillings fillings;
    pm_context *context;
    bool in_order;
    const char *shown[MOST_SHOWN];
    size_t count; /* no further than one more than are shown */
};

static void list(struct fillings *fillings, unsigned operation)
{
    struct listing *listing = (struct listing *)fillings;
    size_t count = fillings->clue->count;
    if (listing->count > MOST_SHOWN)
        return;
    int values[LARGEST_CAGE];
    memcpy(values, fillings->values, count * sizeof *values);
    if (!listing->in_order)
        qsort(values, count, sizeof *values, compare_ints);
    bool largest_first = !listing->in_order && operation & (MINUS | DIVIDED);
    const char *between =
        listing->in_order && operation & (MINUS | DIVIDED) ? " with " : sign_of(operation);
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        pm_extend(listing->context, &text, "%s%d", i ? between : "",
                  values[largest_first ? count - 1 - i : i]);
    for (size_t i = 0; i < listing->count; i++)
        if (strcmp(listing->shown[i], text) == 0)
            return;
    if (listing->count++ < MOST_SHOWN)
        listing->shown[listing->count - 1] = text;
}

const char *fillings_text(pm_context *context, const pm_constraint *clue, const pm_set *domains,
                          bool in_order)
{
    pm_set used[LARGEST_CAGE] = {0};
    struct listing listing = {{clue, domains, list, .used = used}, context, .in_order = in_order};
    find_fillings(&listing.fillings);
    if (listing.count > MOST_SHOWN)
        return NULL;
    const char *text = "";
    for (size_t i = 0; i < listing.count; i++)
        pm_extend(context, &text, "%s%s", pm_comma(i, listing.count, " or "), listing.shown[i]);
    return text;
}

const char *ways_text(pm_context *context, const pm_constraint *clue, const pm_set *domains)
{
    const char *ways = fillings_text(context, clue, domains, false);
    bool is_fresh = true;
    for (size_t i = 0; i < clue->count; i++) {
        pm_domain first = pm_first_domain(context, i);
        is_fresh &= pm_window(&first, 0) == domains[i];
    }
    return ways ? pm_phrase(context, "%s can %sonly be %s", cage_text(context, clue),
                            is_fresh ? "" : "now ", ways)
                : NULL;
}
