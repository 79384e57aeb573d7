/* Peg solitaire: jump a peg over the one beside it, and take that off, until one peg is left. */
#include <pencilmark/plugin.h>
#include <string.h>

/* A state is the set of cells with a peg. Cell 8 * row + column leaves no hole at a row's end. */
struct board {
    int rows, columns;
    pm_set holes, finish;
};

static void expand(pm_search *search, void *data, const void *state)
{
    pm_set pegs = *(const pm_set *)state, empty = ((const struct board *)data)->holes & ~pegs;
    for (pm_set rest = pegs; rest; rest &= rest - 1) {
        const int from = pm_min(rest), steps[] = {-8, 1, 8, -1};
        for (int way = 0; way < 4; way++) {
            pm_set over = pm_only(from + steps[way]), to = pm_only(from + 2 * steps[way]);
            if (pegs & over && empty & to)
                pm_offer(search, 64 * from + pm_min(to),
                         &(pm_set){pegs ^ pm_only(from) ^ over ^ to});
        }
    }
}

static bool is_goal(const void *data, const void *state)
{
    pm_set pegs = *(const pm_set *)state;
    return pm_is_single(pegs) && pegs & ((const struct board *)data)->finish;
}

/* Every solution is just as long, so with this, A* goes straight down as depth-first search does.
 */
static size_t estimate(const void *data, const void *state)
{
    (void)data;
    return (size_t)__builtin_popcountll(*(const pm_set *)state) - 1;
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)data, (void)state;
    int from = (int)move / 64, to = (int)move % 64;
    return pm_format(puzzle, "%c%d-%c%d", 'a' + from % 8, from / 8 + 1, 'a' + to % 8, to / 8 + 1);
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    size_t pegs = estimate(data, state) + 1;
    return pm_format(puzzle, "%zu peg%s", pegs, pegs == 1 ? "" : "s");
}

static void draw(pm_puzzle *puzzle, const void *data, const void *state)
{
    const struct board *board = data;
    pm_draw_grid(puzzle, board->rows, board->columns, "1", "a");
    for (int at = 0; at < 8 * board->rows; at++) {
        pm_cell cell = {.size = sizeof cell,
                        .kind = board->holes & pm_only(at) ? PM_BLANK : PM_BLOCK,
                        .circle = *(const pm_set *)state & pm_only(at) ? PM_BLACK_CIRCLE : 0};
        if (at % 8 < board->columns)
            pm_draw_cell(puzzle, at / 8, at % 8, &cell);
    }
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct board *board = pm_alloc(puzzle, 1, sizeof *board);
    pm_node *grid = pm_get(definition, "grid");
    pm_node **cells = pm_grid(grid, PM_PACKED, &board->rows, &board->columns);
    pm_set pegs = 0;
    for (int i = 0; i < board->rows * board->columns; i++) {
        const char *text = pm_text(cells[i]);
        if (board->rows > 8 || board->columns > 7 || !strchr("o.X", *text) || text[1])
            pm_fail(cells[i], "the grid has up to 8 rows of 7, each cell being o, . or X");
        pm_set cell = pm_only(i / board->columns * 8 + i % board->columns);
        board->holes |= *text != 'X' ? cell : 0;
        pegs |= *text == 'o' ? cell : 0;
    }
    if (!pegs)
        pm_fail(grid, "there are no pegs");
    bool home = pm_is_single(board->holes & ~pegs);
    board->finish = home ? board->holes & ~pegs : board->holes;
    pm_start(puzzle, &pegs, sizeof pegs, estimate(board, &pegs),
             home ? "Leave one peg, in the hole that begins empty," : "Leave one peg");
    return board;
}

static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .is_goal = is_goal,
                               .move_words = move_words,
                               .state_words = state_words,
                               .estimate = estimate,
                               .draw = draw};

PM_PLUGIN(.name = "pegs", .keys = "grid: o for a peg, . for a hole, X for off the board\n",
          .build = build, .moves = &moves);
