/* Drafts for the kernel's generator: a pattern of filled cells, which gives the clues. */
#include <pencilmark/plugin.h>

enum { USUAL_SIDE = 10, SHORTEST_SIDE = 3, LONGEST_SIDE = 40, FILLED_PER_HUNDRED = 55 };

struct draft {
    int rows, columns;
    bool filled[];
};

/* Each cell most often copies one above it or to its left, so that they clump as in a picture. */
static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    int rows = USUAL_SIDE, columns = USUAL_SIDE;
    if (pm_has(shape, "size"))
        pm_dimensions(pm_get(shape, "size"), SHORTEST_SIDE, LONGEST_SIDE, &rows, &columns);
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft + (size_t)(rows * columns));
    *draft = (struct draft){rows, columns};
    for (int cell = 0; cell < rows * columns; cell++) {
        uint32_t source = pm_random(puzzle, 3);
        draft->filled[cell] = source == 0 && cell >= columns ? draft->filled[cell - columns]
                              : source == 1 && cell % columns
                                  ? draft->filled[cell - 1]
                                  : pm_random(puzzle, 100) < FILLED_PER_HUNDRED;
    }
    return draft;
}

static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    draft->filled[pm_random_open(puzzle, marks, (size_t)draft->rows * (size_t)draft->columns)] ^= 1;
}

/* The clues of `count` lines that start `apart`, each of `length` cells that are `step` apart. */
static pm_node *clues_of(const pm_node *origin, const bool *filled, int count, int apart,
                         int length, int step)
{
    pm_node *clues = pm_make_list(origin);
    for (int line = 0; line < count; line++) {
        pm_node *clue = pm_make_list(origin);
        for (int i = 0, block = 0; i <= length; i++) {
            bool is_filled = i < length && filled[line * apart + i * step];
            if (!is_filled && block)
                pm_append(clue, pm_make(origin, "%d", block));
            block = is_filled ? block + 1 : 0;
        }
        pm_append(clues, clue);
    }
    return clues;
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    (void)puzzle;
    const struct draft *draft = data;
    int rows = draft->rows, columns = draft->columns;
    pm_put(definition, "rows", clues_of(definition, draft->filled, rows, columns, columns, 1));
    pm_put(definition, "columns", clues_of(definition, draft->filled, columns, 1, rows, columns));
}

const pm_generator nonogram_generator = {
    .size = sizeof(pm_generator),
    .keys = "size: columns x rows, each from 3 to 40; 10x10 by default\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
};
