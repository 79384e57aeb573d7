/* The stock cage of a Latin square: its rule, and its techniques. */
#include <string.h>

#include "core/constraints/board/board.h"
#include "core/constraints/cage/fillings.h"
#include "core/constraints/run/run.h"

/* Sets `used` to the values of each cell that some filling has, as far as that can yet be known. */
static bool find_used(pm_context *context, const pm_constraint *clue, const pm_set *domains,
                      pm_set *used)
{
    bool are_few = has_few_fillings(clue, domains);
    for (size_t i = 0; i < clue->count; i++)
        used[i] = are_few ? 0 : domains[i];
    if (!are_few || find_fillings(&(struct fillings){clue, domains, .used = used}))
        return true;
    if (pm_explaining(context))
        pm_say(context, "No choice of candidates makes %s", cage_text(context, clue));
    return false;
}

static bool holds_for(const pm_constraint *clue, const int *values)
{
    pm_set domains[LARGEST_CAGE], used[LARGEST_CAGE];
    for (size_t i = 0; i < clue->count; i++)
        used[i] = domains[i] = pm_only(values[i]);
    return find_fillings(&(struct fillings){clue, domains, .used = used});
}

/* "cage r1c1 (24×) can now only be 2×3×4", or NULL if there are too many ways. */
static const char *ways_text(pm_context *context, const pm_constraint *clue, const pm_set *domains)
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

static bool combination(pm_context *context, const pm_constraint *clue, pm_set *domains)
{
    pm_set used[LARGEST_CAGE];
    if (!find_used(context, clue, domains, used))
        return false;
    pm_set unused = 0;
    for (size_t i = 0; i < clue->count; i++)
        unused |= pm_is_open(domains[i]) ? domains[i] : 0;
    for (size_t i = 0; i < clue->count; i++)
        unused &= pm_is_open(domains[i]) ? ~used[i] : unused;
    const char *ways = unused && pm_explaining(context) ? ways_text(context, clue, domains) : NULL;
    for (size_t i = 0; i < clue->count; i++)
        domains[i] &= pm_is_open(domains[i]) ? ~unused : domains[i];
    if (!unused || !pm_explaining(context))
        return true;
    if (clue->count == 1)
        pm_say(context, "%s has just one cell", cage_text(context, clue));
    else if (ways)
        pm_say(context, "%s", ways);
    else
        pm_say(context, "No way to finish %s has %s", cage_text(context, clue),
               values_text(context, unused, " or "));
    return true;
}

static bool filling(pm_context *context, const pm_constraint *clue, pm_set *domains)
{
    pm_set used[LARGEST_CAGE];
    if (!find_used(context, clue, domains, used))
        return false;
    bool says = pm_explaining(context) && memcmp(used, domains, clue->count * sizeof *used) != 0;
    const char *ways = says ? fillings_text(context, clue, domains, true) : NULL;
    memcpy(domains, used, clue->count * sizeof *used);
    if (ways)
        pm_say(context, "In %s, %s in that order can only be %s", cage_text(context, clue),
               cells_text(context, pm_range(0, (int64_t)clue->count - 1), " and "), ways);
    else if (says)
        pm_say(context, "Some candidates of %s leave its other cells no way to finish it",
               cage_text(context, clue));
    return true;
}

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
    return holds_for(claim->clue, values);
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

static const pm_technique cage_combination = {
    .size = sizeof(pm_technique),
    .name = "cage-combination",
    .summary = "List the sets of values that make a cage's number and fit the candidates. A value "
               "that is in none of them goes.",
    .filter = combination,
    .level = PM_EASY,
    .rank = 20,
};

static const pm_technique cage_filling = {
    .size = sizeof(pm_technique),
    .name = "cage-filling",
    .summary = "A value stays only if some whole filling of the cage has it in that cell.",
    .filter = filling,
    .level = PM_MEDIUM,
    .rank = 20,
    .idempotent = true,
};

static const pm_technique cage_line = {
    .size = sizeof(pm_technique),
    .name = "cage-line",
    .summary = "A value that a cage must have in one row or column leaves the rest of that line.",
    .filter = claim_line,
    .level = PM_MEDIUM,
    .rank = 30,
};

static const pm_rule rule = {
    .size = sizeof rule,
    .name = "cage",
    .holds = holds_for,
    .techniques = (const pm_technique *const[]){&cage_combination, &cage_filling, NULL},
    .quick = &cage_filling,
};

static const pm_rule claim_rule = {
    .size = sizeof claim_rule,
    .name = "cage-line",
    .implied = true,
    .holds = claim_holds,
    .techniques = (const pm_technique *const[]){&cage_line, NULL},
};

/* The cells of the cage that share a row, or a column, with its cell `index`. */
static pm_set in_line(const pm_board *board, const pm_group *cells, size_t index, bool is_row)
{
    int place = cells->places[index];
    int row_start = place - place % board->columns;
    pm_set found = 0;
    for (size_t i = 0; i < cells->count; i++) {
        int other = cells->places[i];
        bool shares = is_row ? other >= row_start && other < row_start + board->columns
                             : (other - place) % board->columns == 0;
        found |= (pm_set)shares << i;
    }
    return found;
}

static void add_claim(pm_puzzle *puzzle, const pm_board *board, const pm_group *cells,
                      struct claim claim, bool is_row)
{
    int place = cells->places[pm_min(claim.inside)];
    int length = is_row ? board->columns : board->rows;
    claim.kind = is_row ? "row" : "column";
    claim.line = is_row ? place / board->columns : place % board->columns;
    int *scope = pm_alloc(puzzle, cells->count + (size_t)length, sizeof *scope);
    memcpy(scope, cells->variables, cells->count * sizeof *scope);
    size_t count = cells->count;
    pm_set rest = claim.inside;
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

static void check_cells(pm_puzzle *puzzle, const pm_board *board, const pm_group *cells)
{
    board_of_cells(puzzle, board, "pm_add_cage");
    if (!cells || !cells->variables || !cells->places || cells->count > LARGEST_CAGE)
        pm_misuse(puzzle, "a cage needs up to %d variables, and their places", LARGEST_CAGE);
    for (size_t i = 0; i < cells->count; i++) {
        int place = cells->places[i];
        if (pm_at(board, place / board->columns, place % board->columns) != cells->variables[i] ||
            (i && place < cells->places[i - 1]))
            pm_misuse(puzzle, "a cage needs each variable's own place, in reading order");
        if (pm_declared(puzzle, cells->variables[i]).min < 1)
            pm_misuse(puzzle, "the values of a cage must be 1 or more");
    }
}

pm_constraint *pm_add_cage(pm_puzzle *puzzle, const pm_board *board, const pm_group *cells,
                           const char *operators, int64_t number)
{
    static const char signs[] = "+-*/";
    check_cells(puzzle, board, cells);
    if (!operators || !*operators || operators[strspn(operators, signs)])
        pm_misuse(puzzle, "a cage needs some of %s", signs);
    struct cage *cage = pm_alloc(puzzle, 1, sizeof *cage + cells->count * sizeof *cage->rivals);
    for (; *operators; operators++)
        cage->operators |= 1U << (strchr(signs, *operators) - signs);
    pm_constraint *clue =
        pm_add_constraint(puzzle, &rule, cells->variables, cells->count, number, cage);
    for (size_t i = 0; i < cells->count; i++) {
        for (int is_row = 0; is_row <= 1; is_row++) {
            pm_set line = in_line(board, cells, i, is_row);
            cage->rivals[i] |= line & pm_range(0, (int64_t)i - 1);
            if (pm_is_open(line) && (size_t)pm_min(line) == i)
                add_claim(puzzle, board, cells, (struct claim){clue, .inside = line}, is_row);
        }
    }
    return clue;
}
