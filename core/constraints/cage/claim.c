/* `cage-line`: a value that every filling of a cage has in one line leaves the rest of that line.
 *
 *     | 3+   . |  a   b       The cage can only be 1 and 2, so a and b lose both.
 *
 * It is an implied constraint, and costs one search of the cage's fillings. */
#include <string.h>

#include "core/constraints/cage/fillings.h"
#include "core/constraints/run/run.h"

/* The `data` of a cage's claim on a line. Its variables are the cage's, then the line's others. */
struct claim {
    const pm_constraint *clue;
    pm_set inside; /* the cage's cells that are in the line */
    const char *kind;
    int line;
};

static pm_set values_inside(const struct claim *claim, const int *values)
{
    pm_set found = 0;
    for (pm_set cells = claim->inside; cells;)
        found |= pm_only(values[pm_pop(&cells)]);
    return found;
}

static bool claim_holds(const pm_constraint *constraint, const int *values)
{
    const struct claim *claim = constraint->data;
    for (size_t i = claim->clue->count; i < constraint->count; i++)
        if (values_inside(claim, values) & pm_only(values[i]))
            return false;
    return pm_holds(claim->clue, values);
}

struct claiming {
    struct fillings fillings;
    const struct claim *claim;
    pm_set always;
};

static void note_values(struct fillings *fillings, unsigned operation)
{
    (void)operation;
    struct claiming *claiming = (struct claiming *)fillings;
    claiming->always &= values_inside(claiming->claim, fillings->values);
}

static bool claim_line(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    const struct claim *claim = constraint->data;
    pm_set used[LARGEST_CAGE] = {0};
    struct claiming found = {{claim->clue, domains, note_values, .used = used}, claim, ~(pm_set)0};
    if (!has_few_fillings(claim->clue, domains) || !find_fillings(&found.fillings))
        return true; /* the cage's own techniques will say so */
    pm_set removed = 0;
    for (size_t i = claim->clue->count; i < constraint->count; i++) {
        removed |= domains[i] & found.always;
        domains[i] &= ~found.always;
    }
    if (removed && pm_explaining(context)) {
        const char *ways = ways_text(context, claim->clue, domains);
        pm_cite(context, claim->clue);
        pm_say(context, "%s%s has %s in %s %d", ways ? ways : "Every way to fill ",
               ways ? ", and always" : cage_text(context, claim->clue),
               values_text(context, removed, " and "), claim->kind, claim->line + 1);
    }
    return true;
}

static const pm_technique cage_line = {
    .size = sizeof(pm_technique),
    .name = "cage-line",
    .summary = "A value that a cage must have in one row or column leaves the rest of that line.",
    .filter = claim_line,
    .level = PM_MEDIUM,
    .rank = 30,
};

static const pm_rule claim_rule = {
    .size = sizeof claim_rule,
    .name = "cage-line",
    .implied = true,
    .holds = claim_holds,
    .techniques = (const pm_technique *const[]){&cage_line, NULL},
};

void add_claim(pm_puzzle *puzzle, const pm_board *board, const pm_group *cells,
               const pm_constraint *clue, pm_set inside, bool is_row)
{
    int place = cells->places[pm_min(inside)];
    int length = is_row ? board->columns : board->rows;
    struct claim claim = {clue, inside, is_row ? "row" : "column",
                          is_row ? place / board->columns : place % board->columns};
    int *scope = pm_alloc(puzzle, cells->count + (size_t)length, sizeof *scope);
    memcpy(scope, cells->variables, cells->count * sizeof *scope);
    size_t count = cells->count;
    pm_set rest = inside;
    for (int i = 0; i < length; i++) {
        int variable = is_row ? pm_at(board, claim.line, i) : pm_at(board, i, claim.line);
        if (rest && variable == cells->variables[pm_min(rest)])
            pm_pop(&rest);
        else if (variable != PM_NO_CELL)
            scope[count++] = variable;
    }
    if (count > cells->count)
        pm_add_constraint(puzzle, &claim_rule, scope, count, 0,
                          memcpy(pm_alloc(puzzle, 1, sizeof claim), &claim, sizeof claim));
}
