/* A Latin square whose diagonal wins prizes. The best total that is a multiple of `coin` is wanted,
 * with no more than one 1 on the diagonal, and the top left corner below the bottom right. */
#include <pencilmark/plugin.h>

static bool is_round(const pm_constraint *coin, const int *total)
{
    return *total % coin->number == 0;
}

static bool drop_change(pm_context *context, const pm_constraint *coin, pm_domain *total)
{
    pm_toil(context, (size_t)pm_size(total));
    for (int value = total->min, last = total->max; value <= last; value++)
        if (value % coin->number && pm_contains(total, value) &&
            !pm_remove(context, total, value, value))
            break;
    if (total->narrowed)
        pm_say(context, "%s has no change", coin->name);
    return true;
}

static const char *why(pm_context *context, const pm_constraint *coin, const pm_domain *before,
                       const pm_domain *after)
{
    return pm_phrase(context, "From %d up, only coins of %d are paid%s", before->min,
                     (int)coin->number, after ? "" : " at all");
}

static const pm_technique change = {.size = sizeof change,
                                    .name = "change",
                                    .wide_filter = drop_change,
                                    .wake = PM_ON_BOUNDS,
                                    .idempotent = true,
                                    .reason = why};
static const pm_rule coins = {.size = sizeof coins,
                              .name = "coins",
                              .holds = is_round,
                              .techniques = (const pm_technique *const[]){&change, NULL},
                              .quick = &change};
static const pm_technique rarity = {.size = sizeof rarity, .name = "rarity", .level = PM_MEDIUM};

static void add_total(pm_puzzle *puzzle, const int *diagonal, size_t side, int total)
{
    static const int prizes[] = {310, 70, 120, 205};
    int terms[5] = {total};
    pm_begin_compound(puzzle);
    for (size_t i = 0; i < side; i++) {
        terms[i + 1] = pm_add_helper(puzzle, 70, 310, "prize%zu", i);
        pm_add_lookup(puzzle, diagonal[i], 1, prizes, side, terms[i + 1]);
    }
    pm_add_linear(puzzle, terms, side + 1, (int64_t[]){-1, 1, 1, 1, 1}, PM_EQUAL, 0);
    pm_name(pm_end_compound(puzzle, "The prizes add up", NULL), PM_LAW, "the prizes");
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    pm_node *grid = pm_get(definition, "grid");
    pm_board *board = pm_read_board(puzzle, grid, PM_UNSPACED, 1, 4);
    if (board->rows != 4 || board->columns != 4 || board->count != 16)
        pm_fail(grid, "the grid is 4 by 4");
    pm_add_latin(puzzle, board);
    int diagonal[4], total = pm_add_variable(puzzle, 1, 1240, "total");
    for (int i = 0; i < 4; i++) {
        diagonal[i] = pm_at(board, i, i);
        pm_look(board, i, i)->shaded = true;
    }
    add_total(puzzle, diagonal, 4, total);
    pm_teach(pm_add_count(puzzle, diagonal, 4, 1, 0, 1), &rarity);
    for (int value = 1; value <= 4; value++)
        for (int below = 1; below <= value; below++)
            pm_add_clause(
                puzzle, (pm_literal[]){{diagonal[0], value, true}, {diagonal[3], below, true}}, 2);
    pm_constraint *coin = pm_add_constraint(puzzle, &coins, &total, 1,
                                            pm_int(pm_get(definition, "coin"), 1, 100), NULL);
    pm_name(coin, PM_CLUE, "the coin");
    pm_look(board, 0, 0)->clue = coin;
    const pm_group *top = pm_lines(puzzle, board);
    pm_branch_on(puzzle, top->variables, top->count, PM_AS_LISTED, PM_HIGHEST);
    pm_maximise(puzzle, total);
    return board;
}

static void draw(pm_puzzle *puzzle, const void *board)
{
    const pm_constraint *coin = pm_look(board, 0, 0)->clue;
    pm_draw_board(puzzle, board);
    pm_draw_margin(puzzle, PM_TOP, 0, coin, "$%d", (int)coin->number);
}

PM_PLUGIN(.name = "prizes", .keys = "grid: the givens\ncoin: what divides the total\n",
          .build = build, .draw = draw, .rules = "Win all that you can.", .title = "PrizeWinner");
