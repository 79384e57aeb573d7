/* Sliding tiles, such as the 15-puzzle: a move slides a tile into the gap beside it. */
#include "sliding.h"

/* A move is the tile that slides. */
static void expand(pm_search *search, void *data, const void *state)
{
    const struct sliding *sliding = data;
    const uint8_t *cell_of = state;
    uint8_t board[MOST_CELLS], next[MOST_CELLS];
    for (int tile = 0; tile < sliding->cells; tile++)
        board[next[tile] = cell_of[tile]] = (uint8_t)tile;
    for (pm_set beside = sliding->neighbours[cell_of[GAP]]; beside; beside &= beside - 1) {
        int tile = board[pm_min(beside)];
        next[GAP] = cell_of[tile];
        next[tile] = cell_of[GAP];
        pm_offer(search, (pm_move)tile, next);
        next[tile] = cell_of[tile];
    }
}

static bool is_goal(const void *data, const void *state)
{
    const struct sliding *sliding = data;
    return memcmp(state, sliding->goal, (size_t)sliding->cells) == 0;
}

/* Each move swaps two tiles, counting the gap as one, and takes the gap one step. */
static const char *precheck(pm_puzzle *puzzle, const void *data, const void *state)
{
    const struct sliding *sliding = data;
    const uint8_t *now = state, *goal = sliding->goal;
    int inversions = 0;
    for (int a = 0; a < sliding->cells; a++)
        for (int b = 0; b < a; b++)
            inversions += (now[a] < now[b]) != (goal[a] < goal[b]);
    int steps = steps_between(sliding, now[GAP], goal[GAP]);
    if (inversions % 2 == steps % 2)
        return NULL;
    return pm_format(puzzle,
                     "The parity is wrong. Each move swaps the gap with a tile, and the goal is an "
                     "%s number of swaps away; but the gap needs an %s number of moves to get to "
                     "its place.",
                     inversions % 2 ? "odd" : "even", steps % 2 ? "odd" : "even");
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    const uint8_t *cell_of = state;
    int columns = ((const struct sliding *)data)->columns, step = cell_of[GAP] - cell_of[move];
    const char *way = step == columns    ? "down"
                      : step == -columns ? "up"
                      : step > 0         ? "right"
                                         : "left";
    return pm_format(puzzle, "%d %s", (int)move, way);
}

/* "1 2 / 3 _" */
static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    const struct sliding *sliding = data;
    const char *words = "";
    for (int cell = 0; cell < sliding->cells; cell++) {
        int tile = tile_in(sliding, state, cell);
        const char *before = cell % sliding->columns ? " " : cell ? " / " : "";
        words = tile == GAP ? pm_format(puzzle, "%s%s_", words, before)
                            : pm_format(puzzle, "%s%s%d", words, before, tile);
    }
    return words;
}

/* Tiles that are not yet in their places are shaded. */
static void draw(pm_puzzle *puzzle, const void *data, const void *state)
{
    const struct sliding *sliding = data;
    const uint8_t *cell_of = state;
    pm_draw_grid(puzzle, sliding->rows, sliding->columns, NULL, NULL);
    for (int tile = 0; tile < sliding->cells; tile++) {
        pm_cell cell = {.size = sizeof cell, .kind = PM_BLOCK};
        if (tile != GAP)
            cell = (pm_cell){.size = sizeof cell,
                             .text = pm_format(puzzle, "%d", tile),
                             .shaded = cell_of[tile] != sliding->goal[tile]};
        pm_draw_cell(puzzle, cell_of[tile] / sliding->columns, cell_of[tile] % sliding->columns,
                     &cell);
    }
}

static pm_level level(const void *data, size_t moves)
{
    (void)data;
    return moves <= 10   ? PM_EASY
           : moves <= 20 ? PM_MEDIUM
           : moves <= 35 ? PM_HARD
           : moves <= 50 ? PM_EXPERT
                         : PM_EXTREME;
}

static void read_state(pm_node *node, int *rows, int *columns, uint8_t *cell_of)
{
    pm_node **cells = pm_grid(node, PM_ZERO_IS_EMPTY, rows, columns);
    if (*rows > LONGEST_SIDE || *columns > LONGEST_SIDE)
        pm_fail(node, "this grid is %d by %d, but a side has at most %d cells", *rows, *columns,
                LONGEST_SIDE);
    int count = *rows * *columns;
    pm_set seen = 0;
    for (int cell = 0; cell < count; cell++) {
        bool empty = strcmp(pm_text(cells[cell]), ".") == 0;
        int tile = empty ? GAP : (int)pm_int(cells[cell], 0, count);
        if (tile == count)
            pm_fail(cells[cell], "the tiles go up to %d; write 0 for the gap", count - 1);
        if (seen & pm_only(tile))
            pm_fail(cells[cell], tile == GAP ? "this is a second gap" : "this tile is here twice");
        seen |= pm_only(tile);
        cell_of[tile] = (uint8_t)cell;
    }
}

static void read_goal(struct sliding *sliding, pm_node *definition)
{
    for (int tile = 0; tile < sliding->cells; tile++)
        sliding->goal[tile] = (uint8_t)(tile == GAP ? sliding->cells - 1 : tile - 1);
    if (!pm_has(definition, "goal"))
        return;
    int rows, columns;
    read_state(pm_get(definition, "goal"), &rows, &columns, sliding->goal);
    if (rows != sliding->rows || columns != sliding->columns)
        pm_fail(pm_get(definition, "goal"), "the goal is %d by %d, but the grid is %d by %d", rows,
                columns, sliding->rows, sliding->columns);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct sliding *sliding = pm_alloc(puzzle, 1, sizeof *sliding);
    uint8_t start[MOST_CELLS];
    read_state(pm_get(definition, "grid"), &sliding->rows, &sliding->columns, start);
    int cells = sliding->cells = sliding->rows * sliding->columns;
    read_goal(sliding, definition);
    for (int from = 0; from < cells; from++)
        for (int to = 0; to < cells; to++)
            sliding->neighbours[from] |= steps_between(sliding, from, to) == 1 ? pm_only(to) : 0;
    sliding->patterns = patterns_new(puzzle, sliding);
    pm_start(puzzle, start, (size_t)cells, 0,
             pm_has(definition, "goal")
                 ? pm_format(puzzle, "Reach %s", state_words(puzzle, sliding, sliding->goal))
                 : "Put the tiles in order");
    return sliding;
}

static const pm_moves moves = {
    .size = sizeof moves,
    .expand = expand,
    .is_goal = is_goal,
    .move_words = move_words,
    .state_words = state_words,
    .level = level,
    .estimate = estimate_moves,
    .precheck = precheck,
    .draw = draw,
};

PM_PLUGIN(.name = "sliding", .summary = "Slide numbered tiles into order, as in the 15-puzzle",
          .keys = "grid: the tiles, up to 5 by 5, with 0 or an empty cell for the gap\n"
                  "goal: another grid; the default is 1, 2, and so on, and then the gap\n"
                  "answer: for --check or --hint, moves such as 12 left\n",
          .example = "grid: |\n  1 2 3\n  0 4 6\n  7 5 8\n", .build = build, .moves = &moves,
          .rules = "Slide a tile that is beside the gap into it, and go on until you reach the "
                   "goal. Take as few moves as you can.");
