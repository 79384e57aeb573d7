/* The pattern of blocks: symmetric under a half turn and connected, with runs of 2 to 9 cells.
 * Blocks go into a white grid where it is most open, since open ground has many solutions. */
#include <string.h>

#include "draft.h"

enum {
    FULL_SIZE = 10,     /* from here up, the next two are the least that will do */
    WHITE_PERCENT = 64, /* of the inner cells */
    MEAN_RUN_TENTHS = 28,
    SMALL_WHITE_PERCENT = 60,
    CELLS_COMPARED = 6,
    TRIES_PER_CELL = 3,
};

struct census {
    int whites, runs, longest, first;
};

static void add_block(struct draft *draft, int at)
{
    int columns = draft->columns;
    if (draft->cells[at] == BLOCK)
        return;
    int partner = (draft->rows + 1) * columns - at;
    draft->cells[at] = draft->cells[partner] = BLOCK;
    int steps[] = {1, -1, columns, -columns};
    for (int i = 0; i < 4; i++) /* a run of one cell goes too, and by symmetry its partner */
        if (draft->cells[at + steps[i]] != BLOCK && draft->cells[at + 2 * steps[i]] == BLOCK)
            add_block(draft, at + steps[i]);
}

static struct census take_census(const struct draft *draft)
{
    struct census census = {0};
    int steps[] = {1, draft->columns};
    for (int at = draft->rows * draft->columns; at--;) {
        if (draft->cells[at] == BLOCK)
            continue;
        census.whites++;
        census.first = at;
        for (int i = 0; i < 2; i++) {
            if (draft->cells[at - steps[i]] != BLOCK)
                continue;
            int length = run_length(draft, at, steps[i]);
            census.runs++;
            census.longest = length > census.longest ? length : census.longest;
        }
    }
    return census;
}

/* Whether the white cells are connected, and reach all four sides. `queue` has room for all. */
static bool is_whole(const struct draft *draft, struct census census, int *queue, bool *seen)
{
    int columns = draft->columns;
    int steps[] = {1, -1, columns, -columns};
    memset(seen, 0, (size_t)draft->rows * columns);
    int count = 1;
    bool reaches_left = false;
    seen[queue[0] = census.first] = true;
    for (int next = 0; next < count; next++) {
        reaches_left |= queue[next] % columns == 1;
        for (int i = 0; i < 4; i++) {
            int at = queue[next] + steps[i];
            if (draft->cells[at] != BLOCK && !seen[at])
                seen[queue[count++] = at] = true;
        }
    }
    return count == census.whites && reaches_left && census.first / columns == 1;
}

static bool is_airy(const struct draft *draft, struct census census)
{
    int inner = (draft->rows - 1) * (draft->columns - 1);
    if (draft->rows < FULL_SIZE || draft->columns < FULL_SIZE)
        return 100 * census.whites >= SMALL_WHITE_PERCENT * inner;
    return 100 * census.whites >= WHITE_PERCENT * inner &&
           20 * census.whites >= MEAN_RUN_TENTHS * census.runs;
}

/* Overlong runs count most, and then long runs that cross. */
static int openness(const struct draft *draft, int at)
{
    if (draft->cells[at] == BLOCK)
        return 0;
    int across = run_length(draft, at, 1);
    int down = run_length(draft, at, draft->columns);
    return across * down + (across > LONGEST_RUN || down > LONGEST_RUN ? 100 : 0);
}

static int pick_open_cell(pm_puzzle *puzzle, const struct draft *draft)
{
    int best = 0;
    for (int i = 0; i < CELLS_COMPARED; i++) {
        int at = random_below(puzzle, draft->rows * draft->columns);
        best = openness(draft, at) > openness(draft, best) ? at : best;
    }
    return best;
}

bool lay_out(pm_puzzle *puzzle, struct draft *draft)
{
    int size = draft->rows * draft->columns;
    uint8_t *before = pm_alloc(puzzle, (size_t)size, 1);
    int *queue = pm_alloc(puzzle, (size_t)size, sizeof *queue);
    bool *seen = pm_alloc(puzzle, (size_t)size, sizeof *seen);
    for (int at = draft->columns; at < size; at++)
        draft->cells[at] = at % draft->columns ? UNFILLED : BLOCK;
    struct census census = take_census(draft);
    for (int tries = 0; tries < TRIES_PER_CELL * size; tries++) {
        int at = pick_open_cell(puzzle, draft);
        memcpy(before, draft->cells, (size_t)size);
        add_block(draft, at);
        struct census after = take_census(draft);
        /* A block that takes many cells with it would use up the whites too soon. */
        bool is_modest = census.whites - after.whites <= 2 + 2 * random_below(puzzle, 4);
        if (is_modest && is_airy(draft, after) && is_whole(draft, after, queue, seen))
            census = after;
        else
            memcpy(draft->cells, before, (size_t)size);
    }
    return census.longest <= LONGEST_RUN;
}
