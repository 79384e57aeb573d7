/* The implied constraint that carries the techniques of patterns.h. There is just one, and its
 * filters work everything out when they are called, so that plain solving pays nothing for them. */
#include "patterns.h"

#include <string.h>

const pm_set *copy_marks(pm_context *context, const pm_constraint *grid, const pm_set *domains)
{
    return memcpy(pm_scratch(context, grid->count, sizeof *domains), domains,
                  grid->count * sizeof *domains);
}

pm_set places_in(const struct sudoku *sudoku, const struct house *house, const pm_set *domains,
                 int digit)
{
    pm_set places = 0;
    for (int i = 0; i < sudoku->shape.side; i++)
        places |= (domains[house->cells[i]] >> digit & 1) << i;
    return places;
}

const char *cite_houses(pm_context *context, const struct sudoku *sudoku, enum house_kind kind,
                        pm_set houses)
{
    static const char *const words[][2] = {
        {"row ", "rows "}, {"column ", "columns "}, {"box ", "boxes "}};
    size_t count = (size_t)pm_count(houses);
    const char *text = words[kind][count > 1];
    for (size_t i = 0; i < count; i++) {
        int house = pm_pop(&houses);
        pm_cite(context, sudoku->houses[kind][house].constraint);
        pm_extend(context, &text, "%s%d", pm_comma(i, count, " and "), house + 1);
    }
    return text;
}

static bool houses_are_full(const pm_constraint *grid, const int *values)
{
    const struct sudoku *sudoku = grid->data;
    for (int one = 0; one < sudoku->shape.cells; one++)
        for (int other = 0; other < one; other++)
            if (values[one] == values[other] && sees(sudoku, one, other))
                return false;
    return true;
}

static const pm_technique *const for_killer[] = {&innie_outie, &fish, &wing, &chain, NULL};

static const pm_rule plain = {.size = sizeof plain,
                              .name = "grid",
                              .holds = houses_are_full,
                              .techniques = for_killer + 1,
                              .implied = true};

static const pm_rule killer = {.size = sizeof killer,
                               .name = "grid",
                               .holds = houses_are_full,
                               .techniques = for_killer,
                               .implied = true};

void add_patterns(pm_puzzle *puzzle, const struct sudoku *sudoku)
{
    int cells[MOST_CELLS];
    for (int cell = 0; cell < sudoku->shape.cells; cell++)
        cells[cell] = cell;
    pm_name(pm_add_constraint(puzzle, sudoku->cage_count ? &killer : &plain, cells,
                              (size_t)sudoku->shape.cells, 0, sudoku),
            PM_LABEL, "the grid");
}
