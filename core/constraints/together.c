/* Finding supports in several constraints at once. */
#include "core/constraints/together.h"

enum { MOST_TRIES = 20000 };

struct filler {
    const pm_constraint *whole;
    pm_set domains[MOST_TOGETHER], supported[MOST_TOGETHER];
    int values[MOST_TOGETHER];
    int tries;
};

static bool part_holds(const struct part *part, const int *values)
{
    int own[LARGEST_PART];
    for (size_t i = 0; i < part->constraint->count; i++)
        own[i] = values[part->places[i]];
    return pm_holds(part->constraint, own);
}

static bool holds(const pm_constraint *whole, const int *values)
{
    const struct together *together = whole->data;
    for (size_t i = 0; i < together->count; i++)
        if (!part_holds(&together->parts[i], values))
            return false;
    return true;
}

/* Fills the variables from `at` on; the parts before `part` hold already. Values that lack a
 * support go first. */
static bool fill(struct filler *filler, size_t at, const struct part *part)
{
    if (at == filler->whole->count)
        return true;
    const struct together *together = filler->whole->data;
    const struct part *end = together->parts + together->count;
    for (pm_set left = filler->domains[at]; left && filler->tries++ < MOST_TRIES;
         left &= ~pm_only(filler->values[at])) {
        pm_set lacking = left & ~filler->supported[at];
        filler->values[at] = pm_min(lacking ? lacking : left);
        const struct part *next = part;
        while (next < end && next->last == at && part_holds(next, filler->values))
            next++;
        if ((next == end || next->last > at) && fill(filler, at + 1, next)) {
            filler->supported[at] |= pm_only(filler->values[at]);
            return true;
        }
    }
    return false;
}

static void say(pm_context *context, const pm_constraint *whole, bool is_possible)
{
    const struct together *together = whole->data;
    for (size_t i = 0; i < together->count; i++)
        if (together->parts[i].is_clue)
            pm_cite(context, together->parts[i].constraint);
    pm_say(context,
           is_possible ? "all the ways to satisfy %s agree" : "there is no way to satisfy %s",
           whole->name);
}

static bool filter(pm_context *context, const pm_constraint *whole, pm_set *domains)
{
    const struct together *together = whole->data;
    const struct part *parts = together->parts;
    struct filler filler = {.whole = whole};
    for (size_t i = 0; i < whole->count; i++)
        filler.domains[i] = domains[i];
    bool is_possible = fill(&filler, 0, parts) || filler.tries > MOST_TRIES, narrows = false;
    for (size_t i = 0; i < whole->count && is_possible; i++) {
        if (i == together->asked && narrows && pm_explaining(context))
            break;
        while ((filler.domains[i] = domains[i] & ~filler.supported[i]) && fill(&filler, 0, parts))
            continue;
        if (filler.tries > MOST_TRIES)
            break;
        narrows |= filler.domains[i] != 0;
        filler.domains[i] = domains[i] = filler.supported[i];
    }
    if ((narrows || !is_possible) && pm_explaining(context))
        say(context, whole, is_possible);
    return is_possible;
}

static const pm_technique technique = {
    .size = sizeof technique,
    .name = "together",
    .summary = "A value goes if no filling of a few neighbouring constraints uses it.",
    .level = PM_HARD,
    .rank = 10,
    .filter = filter,
};

const pm_rule together_rule = {.size = sizeof together_rule,
                               .name = "together",
                               .implied = true,
                               .holds = holds,
                               .techniques = (const pm_technique *const[]){&technique, NULL}};
