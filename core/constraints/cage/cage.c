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

static bool holds(const pm_constraint *clue, const int *values)
{
    pm_set domains[LARGEST_CAGE], used[LARGEST_CAGE];
    for (size_t i = 0; i < clue->count; i++)
        used[i] = domains[i] = pm_only(values[i]);
    return find_fillings(&(struct fillings){clue, domains, .used = used});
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

static const pm_rule rule = {
    .size = sizeof rule,
    .name = "cage",
    .holds = holds,
    .techniques = (const pm_technique *const[]){&cage_combination, &cage_filling, NULL},
    .quick = &cage_filling,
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
                add_claim(puzzle, board, cells, clue, line, is_row);
        }
    }
    return clue;
}
