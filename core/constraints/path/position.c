/* The techniques that go only by the placed numbers, as a player with no pencil marks would. */
#include "core/constraints/path/position.h"

#include "core/constraints/path/chart.h"

bool cells_touch(const pm_constraint *path, int cell, int other)
{
    const struct neighbours *neighbours = (const struct neighbours *)path->data + cell;
    bool found = false;
    for (int i = 0; i < neighbours->count; i++)
        found |= neighbours->of[i] == other;
    return found;
}

static const char *placed_text(const struct position *at, int number)
{
    pm_point(at->context, (size_t)at->cell_of[number]);
    return pm_phrase(at->context, "%d at %s", number,
                     pm_variable_name(at->context, (size_t)at->cell_of[number]));
}

/* "13 at r3c3 and 17 at r5c6", or whichever of them is placed. It points at them. */
static const char *ends_text(const struct position *at, int low, int high)
{
    bool has_low = at->cell_of[low] != NOWHERE, has_high = at->cell_of[high] != NOWHERE;
    const char *first = has_low ? placed_text(at, low) : ""; /* so that it is pointed at first */
    return pm_phrase(at->context, "%s%s%s", first, has_low && has_high ? " and " : "",
                     has_high ? placed_text(at, high) : "");
}

bool find_placed(struct position *at, pm_context *context, const pm_constraint *path,
                 pm_domain *domains)
{
    *at = (struct position){context,
                            path,
                            domains,
                            (int)path->count,
                            pm_scratch(context, path->count + 2, sizeof *at->cell_of),
                            pm_scratch(context, path->count, sizeof *at->is_empty)};
    for (int number = 0; number <= at->last + 1; number++)
        at->cell_of[number] = NOWHERE;
    for (int cell = 0; cell < at->last; cell++) {
        int number = domains[cell].min;
        at->is_empty[cell] = !pm_is_fixed(&domains[cell]);
        if (at->is_empty[cell])
            continue;
        if (at->cell_of[number] != NOWHERE) {
            pm_say(context, "%s has %s, and again at %s", path->name, placed_text(at, number),
                   pm_variable_name(context, (size_t)cell));
            return false;
        }
        at->cell_of[number] = cell;
    }
    for (int number = 1; number < at->last; number++) {
        int cell = at->cell_of[number], next = at->cell_of[number + 1];
        if (cell != NOWHERE && next != NOWHERE && !cells_touch(path, cell, next)) {
            pm_say(context, "%s do not touch", ends_text(at, number, number + 1));
            return false;
        }
    }
    return true;
}

/* The nearest placed number in the direction of `step`, or else one past the end. */
static int nearest(const struct position *at, int number, int step)
{
    while (number >= 1 && number <= at->last && at->cell_of[number] == NOWHERE)
        number += step;
    return number;
}

bool next_number(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    struct position at;
    if (!find_placed(&at, context, path, domains))
        return false;
    for (int number = 1; number <= at.last; number++) {
        int before = at.cell_of[number - 1], after = at.cell_of[number + 1];
        if (at.cell_of[number] != NOWHERE || (before == NOWHERE && after == NOWHERE))
            continue;
        const struct neighbours *around =
            (const struct neighbours *)path->data + (before != NOWHERE ? before : after);
        int places = 0, place = 0;
        for (int i = 0; i < around->count; i++) {
            int cell = around->of[i];
            bool fits = at.is_empty[cell] && (after == NOWHERE || cells_touch(path, after, cell));
            places += fits;
            place = fits ? cell : place;
        }
        if (places == 1)
            pm_keep(&domains[place], number, number);
        if (places <= 1 && pm_explaining(context))
            pm_say(context, "%d must touch %s, and %s empty cell does", number,
                   ends_text(&at, number - 1, number + 1), places ? "only one" : "no");
        if (!places)
            return false;
    }
    return true;
}

/* Where the missing numbers can get to through empty cells, whatever their candidates. */
static struct chart walk(const struct position *at)
{
    struct chart chart = chart_of(at->context, at->path, at->domains);
    pm_set *missing = pm_scratch(at->context, (size_t)chart.words, sizeof *missing);
    for (int number = 1; number <= at->last; number++)
        missing[number / 64] |= at->cell_of[number] == NOWHERE ? pm_only(number % 64) : 0;
    for (int cell = 0; cell < at->last; cell++)
        for (int word = 0; at->is_empty[cell] && word < chart.words; word++)
            numbers_of(&chart, cell)[word] = missing[word];
    for (bool moved = true; moved;) {
        moved = false;
        pm_toil(at->context, (size_t)at->last);
        for (int cell = 0; cell < at->last; cell++) {
            if (at->is_empty[cell] && chart.stale[cell]) {
                keep_linkable(&chart, cell);
                moved = true;
            }
        }
    }
    return chart;
}

bool only_route(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    struct position at;
    if (!find_placed(&at, context, path, domains))
        return false;
    struct chart chart = walk(&at);
    for (int number = 1; number <= at.last; number++) {
        if (at.cell_of[number] != NOWHERE)
            continue;
        int places = 0, place = 0;
        for (int cell = 0; cell < at.last && places < 2; cell++) {
            places += can_be(&chart, cell, number);
            place = can_be(&chart, cell, number) ? cell : place;
        }
        if (places == 1)
            pm_keep(&domains[place], number, number);
        if (places <= 1 && pm_explaining(context)) {
            const char *ends = ends_text(&at, nearest(&at, number, -1), nearest(&at, number, 1));
            pm_say(context, "Counting steps%s%s through empty cells leaves %s place for %d",
                   *ends ? " from " : "", ends, places ? "one" : "no", number);
        }
        if (!places)
            return false;
    }
    return true;
}

bool within_reach(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    struct position at;
    if (!find_placed(&at, context, path, domains))
        return false;
    struct chart chart = walk(&at);
    for (int number = 1; number <= at.last; number++) {
        int cell = at.cell_of[number];
        if (cell == NOWHERE)
            continue;
        keep_linkable(&chart, cell);
        if (!can_be(&chart, cell, number)) {
            pm_say(context, "%s is cut off from the numbers before or after it",
                   placed_text(&at, number));
            return false;
        }
    }
    for (int cell = 0; cell < at.last; cell++) {
        keep_charted(context, &chart, cell, &domains[cell]);
        if (!domains[cell].narrowed)
            continue;
        pm_point(context, (size_t)cell);
        pm_say(context,
               "Counting steps from the placed numbers through empty cells shows which can "
               "reach %s",
               pm_variable_name(context, (size_t)cell));
    }
    return true;
}
