/* The stock numbered path: its rule, its ladder, and the techniques that go by candidates alone.
 * chart.h has the idea behind them. */
#include "core/constraints/board/board.h"
#include "core/constraints/different/different.h"
#include "core/constraints/path/chart.h"
#include "core/constraints/path/position.h"

static bool holds(const pm_constraint *path, const int *values)
{
    if (!all_differ(path, values))
        return false;
    int *cell_of = pm_scratch(path->context, path->count + 1, sizeof *cell_of);
    for (size_t cell = 0; cell < path->count; cell++)
        cell_of[values[cell]] = (int)cell;
    for (size_t number = 1; number < path->count; number++)
        if (!cells_touch(path, cell_of[number], cell_of[number + 1]))
            return false;
    return true;
}

/* While explaining, each deduction must start from the candidates as they were. */
static void put_back(const struct chart *chart, int cell, const pm_domain *domain)
{
    for (int word = 0; word < chart->words; word++)
        numbers_of(chart, cell)[word] = pm_window(domain, 64 * (int64_t)word);
}

static void point_round(pm_context *context, const struct chart *chart, int cell)
{
    pm_point(context, (size_t)cell);
    for (int i = 0; i < chart->neighbours[cell].count; i++)
        pm_point(context, (size_t)chart->neighbours[cell].of[i]);
}

static bool in_and_out(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    struct chart chart = chart_of(context, path, domains);
    for (int cell = 0; cell < chart.count; cell++) {
        keep_linkable(&chart, cell);
        keep_charted(context, &chart, cell, &domains[cell]);
        if (!domains[cell].narrowed)
            continue;
        point_round(context, &chart, cell);
        pm_say(context, "%s needs one neighbour for the number before it and another for the next",
               pm_variable_name(context, (size_t)cell));
        put_back(&chart, cell, &domains[cell]);
    }
    return true;
}

static bool dead_end(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    struct chart chart = chart_of(context, path, domains);
    for (int cell = 0; cell < chart.count; cell++) {
        unsigned links = keep_linkable(&chart, cell);
        put_back(&chart, cell, &domains[cell]);
        if (!are_sure(&chart, cell, links))
            continue;
        if (!pm_is_open(links)) {
            point_round(context, &chart, cell);
            pm_say(context, "%s is no end of %s, but lacks a way in and another way out",
                   pm_variable_name(context, (size_t)cell), path->name);
            return false;
        }
        int ways[] = {chart.neighbours[cell].of[pm_min(links)],
                      chart.neighbours[cell].of[pm_max(links)]};
        for (int i = 0; i < 2; i++) {
            keep_linked(&chart, cell, ways[i]);
            keep_charted(context, &chart, ways[i], &domains[ways[i]]);
        }
        if ((domains[ways[0]].narrowed || domains[ways[1]].narrowed) && pm_explaining(context)) {
            point_round(context, &chart, cell);
            pm_say(context, "The only ways in and out of %s (%s) are %s and %s",
                   pm_variable_name(context, (size_t)cell),
                   pm_values_name(context, (size_t)cell, domains[cell], " or "),
                   pm_variable_name(context, (size_t)ways[0]),
                   pm_variable_name(context, (size_t)ways[1]));
        }
        for (int i = 0; i < 2; i++)
            put_back(&chart, ways[i], &domains[ways[i]]);
    }
    return true;
}

#define TECHNIQUE(its_name, function, its_level, its_rank, its_summary)                            \
    &(const pm_technique)                                                                          \
    {                                                                                              \
        .size = sizeof(pm_technique), .name = (its_name), .summary = (its_summary),                \
        .wide_filter = (function), .level = (its_level), .rank = (its_rank)                        \
    }

static const pm_technique *const techniques[] = {
    TECHNIQUE("next-number", next_number, PM_EASY, 10,
              "A number goes in the only empty cell that touches those before and after it."),
    TECHNIQUE("only-route", only_route, PM_EASY, 20,
              "If every way between two placed numbers has one number in the same cell, it goes "
              "there."),
    TECHNIQUE("reach", within_reach, PM_MEDIUM, 5,
              "A cell keeps the missing numbers that can get to it, through empty cells, from "
              "those placed on either side."),
    &wide_required_digit,
    TECHNIQUE("dead-end", dead_end, PM_MEDIUM, 20,
              "If just two neighbours can lead into and out of a cell, they hold the numbers on "
              "either side of its own."),
    TECHNIQUE("in-and-out", in_and_out, PM_MEDIUM, 30,
              "A candidate stays only if one neighbour can be the number before it, and another "
              "the number after."),
    TECHNIQUE("short-routes", short_routes, PM_MEDIUM, 40,
              "Trace each way between two placed numbers, with up to six between them. It takes in "
              "any cell that no other number can, and a cell on every way is no other number's."),
    TECHNIQUE("long-routes", long_routes, PM_HARD, 5,
              "As short-routes, with up to eight numbers between the two."),
    &wide_permutation,
    NULL};

static const pm_rule rule = {
    .size = sizeof rule,
    .name = "path",
    .holds = holds,
    .techniques = techniques,
    .quick = &(const pm_technique){.size = sizeof(pm_technique),
                                   .wide_filter = filter_path,
                                   .idempotent = true},
};

pm_constraint *pm_add_path(pm_puzzle *puzzle, const pm_board *board, pm_touch touch)
{
    const int *at = board_of_cells(puzzle, board, "pm_add_path")->at;
    if ((unsigned)touch > PM_BY_SIDE_OR_CORNER)
        pm_misuse(puzzle, "%d is not a pm_touch", (int)touch);
    if (board->count > PM_WIDEST_WITH_HOLES)
        pm_misuse(puzzle, "a path can have at most %d cells", PM_WIDEST_WITH_HOLES);
    struct neighbours *all = pm_alloc(puzzle, board->count, sizeof *all);
    for (int place = 0; place < board->rows * board->columns; place++) {
        if (at[place] == PM_NO_CELL)
            continue;
        pm_domain declared = pm_declared(puzzle, at[place]);
        if (declared.min < 1 || declared.max > (int)board->count)
            pm_misuse(puzzle, "a path of %zu cells needs values from 1 to that", board->count);
        struct neighbours *own = &all[at[place] - board->variables[0]];
        own->count = (int)pm_neighbours(board, place / board->columns, place % board->columns,
                                        touch, own->of);
        for (int i = 0; i < own->count; i++)
            own->of[i] -= board->variables[0];
    }
    return pm_add_constraint(puzzle, &rule, board->variables, board->count, 0, all);
}
