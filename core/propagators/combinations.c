/* Finding a run's live combinations, and putting them into words. */
#include "core/base/bitset.h"
#include "core/propagators/digits.h"
#include "core/propagators/run.h"
#include "core/puzzle/puzzle.h"

/* Enough for any run of up to 16 values. Wider ones are filtered once they have narrowed. */
enum { MOST_TRIES = 70000, MOST_SPELT_OUT = 6 };

struct listing {
    pm_context *context;
    const pm_constraint *run;
    const pm_set *domains;
    struct combinations found;
    int tries;
};

static void consider(struct listing *listing, pm_set combination)
{
    for (size_t i = 0; i < listing->run->count; i++)
        if (!(listing->domains[i] & combination))
            return;
    listing->found.in_some |= combination;
    listing->found.in_all &= combination;
    *PUSH(&listing->context->scratch, listing->found.live) = combination;
}

/* Considers each way to add `count` of the values on offer to `chosen`, to make `sum` more. */
static void extend(struct listing *listing, pm_set chosen, pm_set on_offer, int count, int64_t sum)
{
    if (count == 0 && sum == 0)
        consider(listing, chosen);
    while (count > 0 && on_offer && listing->tries++ < MOST_TRIES) {
        int64_t value = set_pop(&on_offer);
        if (value * count > sum)
            return;
        if (value + (int64_t)(count - 1) * pm_max(on_offer | 1) >= sum &&
            set_size(on_offer) >= count - 1)
            extend(listing, chosen | pm_only(value), on_offer, count - 1, sum - value);
    }
}

/* With any sum allowed, each value is in a live combination if there are values enough, and can
 * be left out of one unless it is placed or there are none to spare. */
static struct combinations with_any_sum(const pm_constraint *run, const pm_set *domains)
{
    pm_set values = run_values(run, domains);
    size_t size = (size_t)set_size(values);
    if (size < run->count)
        return (struct combinations){0};
    pm_set required = size == run->count ? values : 0;
    for (size_t i = 0; i < run->count; i++)
        required |= set_is_open(domains[i]) ? 0 : domains[i];
    return (struct combinations){.in_some = values, .in_all = required};
}

struct combinations live_combinations(pm_context *context, const pm_constraint *run,
                                      const pm_set *domains)
{
    if (!run_has_sum(run))
        return with_any_sum(run, domains);
    struct listing listing = {context, run, domains, {.listed = true, .in_all = ~(pm_set)0}, 0};
    pm_set values = run_values(run, domains);
    if (!fits_digits(values, run->count)) {
        extend(&listing, 0, values, (int)run->count, run->number);
    } else if ((uint64_t)run->number <= LARGEST_SUM) {
        for (const uint16_t *next = digit_tables->combinations[run->count][run->number]; *next;
             next++)
            if (!(*next & ~values))
                consider(&listing, *next);
    }
    return listing.tries > MOST_TRIES ? with_any_sum(run, domains) : listing.found;
}

static const char *cells_in_words(struct arena *arena, size_t count)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if (count > MOST_DIGITS)
        return arena_format(arena, "%zu cells", count);
    return arena_format(arena, "%s cell%s", words[count], count == 1 ? "" : "s");
}

static void add_sums(struct text *text, const struct combinations *combinations)
{
    for (size_t i = 0; i < combinations->live.count; i++) {
        text_add_separator(text, i, combinations->live.count, " or ");
        for (pm_set rest = combinations->live.items[i]; rest;) {
            int value = set_pop(&rest);
            text_add_format(text, "%d%s", value, rest ? "+" : "");
        }
    }
}

/* How many combinations the run has on an empty grid. */
static size_t count_at_start(pm_context *context, const pm_constraint *run)
{
    const struct constraint *whole = (const struct constraint *)run;
    pm_set declared[LONGEST_RUN] = {0};
    for (size_t i = 0; i < run->count; i++)
        declared[i] = whole->puzzle->model.variables.items[whole->variables[i]].declared;
    return live_combinations(context, run, declared).live.count;
}

const char *combinations_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                              const struct combinations *combinations)
{
    struct arena *arena = &context->scratch;
    const char *cells = cells_in_words(arena, run->count);
    if (!combinations->listed)
        return arena_format(arena, "%s has %s and only %s to put in them", run->name, cells,
                            values_text(arena, run_values(run, domains), " and "));
    struct text text = {.arena = arena};
    size_t count = combinations->live.count;
    text_add_format(&text, "%s is %lld in %s, which %s", run->name, (long long)run->number, cells,
                    count == count_at_start(context, run) ? "" : "with these candidates ");
    if (count == 0) {
        text_add(&text, "cannot be made");
    } else if (count > MOST_SPELT_OUT) {
        text_add_format(&text, "has %zu combinations, made of %s", count,
                        values_text(arena, combinations->in_some, " and "));
    } else {
        text_add(&text, "can only be ");
        add_sums(&text, combinations);
    }
    return text_string(&text);
}
