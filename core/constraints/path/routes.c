/* `short-routes` and `long-routes`: trace each way from one placed number to another, a few numbers
 * on.
 *
 * A route uses no cell twice, and takes in each cell that has no other candidates. A number stays
 * only where some route has it, and a cell that is on every route loses all other numbers.
 *
 *     1 a b      If b can be only 2 or 3, the one route from 1 to 4 is by a and b.
 *     c d 4      So c and d lose 2 and 3, and a loses all but 2.
 *
 * It is a depth-first search, whose cost grows exponentially, so the stretches are short. They may
 * pass through placed numbers: otherwise placing one could hide a deduction. */
#include "core/constraints/path/chart.h"
#include "core/constraints/path/position.h"

enum { SHORT_STRETCH = 6, LONG_STRETCH = 8 };

/* What is known of one cell. Bit i of a set stands for the number first + i. */
struct stop {
    pm_set candidates, used;
    bool is_needed, is_taken;
    size_t routes;
};

struct stretch {
    const struct position *at;
    int first, length; /* the numbers between its ends */
    struct stop *stops;
    size_t routes;
};

/* Counts the routes that have number first + step in `cell`, and go on by `needed` more cells. */
static size_t trace(struct stretch *stretch, int cell, int step, int needed)
{
    const struct position *at = stretch->at;
    struct stop *stop = &stretch->stops[cell];
    needed -= stop->is_needed;
    if (!(stop->candidates >> step & 1) || stop->is_taken || needed >= stretch->length - step)
        return 0;
    size_t routes = 0;
    if (step + 1 == stretch->length) {
        int end = at->cell_of[stretch->first + stretch->length];
        routes = end == NOWHERE || cells_touch(at->path, cell, end);
    } else {
        const struct neighbours *next = (const struct neighbours *)at->path->data + cell;
        stop->is_taken = true;
        for (int i = 0; i < next->count; i++)
            routes += trace(stretch, next->of[i], step + 1, needed);
        stop->is_taken = false;
    }
    stop->used |= routes ? pm_only(step) : 0;
    stop->routes += routes;
    return routes;
}

static void trace_all(struct stretch *stretch)
{
    const struct position *at = stretch->at;
    int needed = 0, start = at->cell_of[stretch->first - 1];
    for (int cell = 0; cell < at->last; cell++) {
        const pm_domain *domain = &at->domains[cell];
        int last = stretch->first + stretch->length - 1;
        bool meets = domain->min <= last && domain->max >= stretch->first;
        stretch->stops[cell] = (struct stop){
            .candidates =
                meets ? pm_window(domain, stretch->first) & pm_range(0, stretch->length - 1) : 0,
            .is_needed = domain->min >= stretch->first && domain->max <= last};
        needed += stretch->stops[cell].is_needed;
    }
    for (int cell = 0; cell < at->last; cell++)
        if (stretch->stops[cell].candidates & 1 &&
            (start == NOWHERE || cells_touch(at->path, start, cell)))
            stretch->routes += trace(stretch, cell, 0, needed);
}

static void say_routes(const struct stretch *stretch)
{
    const struct position *at = stretch->at;
    int low = stretch->first - 1, high = stretch->first + stretch->length;
    size_t count = 0, listed = 0;
    for (int cell = 0; cell < at->last; cell++)
        count += stretch->stops[cell].is_needed && at->is_empty[cell];
    for (int cell = 0; cell < at->last; cell++)
        if (stretch->stops[cell].routes || stretch->stops[cell].is_needed ||
            cell == at->cell_of[low] || cell == at->cell_of[high])
            pm_point(at->context, (size_t)cell);
    const char *cells = "";
    for (int cell = 0; cell < at->last; cell++)
        if (stretch->stops[cell].is_needed && at->is_empty[cell])
            pm_extend(at->context, &cells, "%s%s", pm_comma(listed++, count, " and "),
                      pm_variable_name(at->context, (size_t)cell));
    const char *ways = stretch->routes > 1
                           ? pm_phrase(at->context, "just %zu ways", stretch->routes)
                       : stretch->routes ? "just one way"
                                         : "no way";
    pm_say(at->context, "The path from %d to %d %s%s%shas %s to go", low ? low : 1,
           high > at->last ? at->last : high, count ? "must take in " : "", cells,
           count ? ", which no other number can, and " : "", ways);
}

static bool narrow_by(struct stretch *stretch)
{
    const struct position *at = stretch->at;
    trace_all(stretch);
    bool changed = false;
    for (int cell = 0; cell < at->last && stretch->routes; cell++) {
        const struct stop *stop = &stretch->stops[cell];
        pm_domain *domain = &at->domains[cell];
        if (stop->routes == stretch->routes)
            pm_keep(domain, stretch->first, stretch->first + stretch->length - 1);
        for (pm_set lost = stop->candidates & ~stop->used; lost;) {
            int number = stretch->first + pm_pop(&lost);
            pm_remove(at->context, domain, number, number);
        }
        changed |= domain->narrowed;
    }
    if ((changed || !stretch->routes) && pm_explaining(at->context))
        say_routes(stretch);
    return stretch->routes;
}

/* A number is in play until it is placed and has left the other cells. */
static const bool *find_in_play(const struct position *at)
{
    bool *in_play = pm_scratch(at->context, at->path->count + 1, sizeof *in_play);
    for (int from = 0; from <= at->last; from += 64) {
        pm_set numbers = 0;
        for (int cell = 0; cell < at->last; cell++)
            numbers |= at->is_empty[cell] ? pm_window(&at->domains[cell], from) : 0;
        while (numbers)
            in_play[from + pm_pop(&numbers)] = true;
    }
    for (int number = 1; number <= at->last; number++)
        in_play[number] |= at->cell_of[number] == NOWHERE;
    return in_play;
}

/* A stretch that begins or ends with a number out of play says no more than a shorter one. */
static bool trace_stretches(pm_context *context, const pm_constraint *path, pm_domain *domains,
                            int longest)
{
    struct position at;
    if (!find_placed(&at, context, path, domains))
        return false;
    struct stop *stops = pm_scratch(context, path->count, sizeof *stops);
    const bool *in_play = find_in_play(&at);
    for (int first = 1; first <= at.last; first++) {
        if (!in_play[first] || (first > 1 && at.cell_of[first - 1] == NOWHERE))
            continue;
        for (int last = first; last <= at.last && last - first < longest; last++)
            if (in_play[last] && (last == at.last || at.cell_of[last + 1] != NOWHERE) &&
                !narrow_by(&(struct stretch){&at, first, last - first + 1, .stops = stops}))
                return false;
    }
    return true;
}

bool short_routes(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    return trace_stretches(context, path, domains, SHORT_STRETCH);
}

bool long_routes(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    return trace_stretches(context, path, domains, LONG_STRETCH);
}
