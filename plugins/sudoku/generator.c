/* Drafts for the kernel's generator: making one to order, changing it, and writing it down. */
#include <stdlib.h>
#include <string.h>

#include "draft.h"

enum { GIVENS_PER_HUNDRED = 20, FEWEST_SYMMETRIC_PER_HUNDRED = 29, MOST_TRIES = 20 };

static void set_given(struct draft *draft, int cell, bool given)
{
    draft->given[cell] = given;
    if (draft->symmetric)
        draft->given[draft->shape.cells - 1 - cell] = given;
}

static int count_givens(const struct draft *draft)
{
    int count = 0;
    for (int cell = 0; cell < draft->shape.cells; cell++)
        count += draft->given[cell];
    return count;
}

/* "9" or "9x9". pm_dimensions would advise a range of sizes, most of which no Sudoku has. */
static struct shape read_size(pm_node *request)
{
    if (!pm_has(request, "size"))
        return shape_of(request, USUAL_SIDE);
    pm_node *size = pm_get(request, "size");
    char *end;
    long side = strtol(pm_text(size), &end, 10);
    bool is_square = (*end != 'x' && *end != 'X') || strtol(end + 1, &end, 10) == side;
    if (*end || !is_square || side < 1 || side > LONGEST_SIDE)
        pm_fail(size, "`size` is 4, 6, 9 or 16: how many rows and columns the Sudoku has");
    return shape_of(size, (int)side);
}

/* Up to 9×9 these minima are theorems. In any grid, two digits that are never given could swap. */
static void check_enough(const pm_node *origin, struct shape shape, int givens)
{
    int fewest = shape.side == 4 ? 4 : shape.side == 6 ? 8 : shape.side == 9 ? 17 : shape.side - 1;
    if (givens < fewest)
        pm_fail(origin,
                "a %d×%d Sudoku with %d givens never has just one solution; it takes at least %d",
                shape.side, shape.side, givens, fewest);
}

/* Symmetry leaves fewer patterns, and so gives way when there are few givens. */
static void scatter_givens(pm_puzzle *puzzle, struct draft *draft, pm_node *number)
{
    int cells = draft->shape.cells, wanted = (int)pm_int(number, 0, cells - 1);
    if (!draft->free_cages)
        check_enough(number, draft->shape, wanted);
    draft->pattern = SO_MANY_GIVENS;
    draft->symmetric =
        (wanted % 2 == 0 || cells % 2) && 100 * wanted >= FEWEST_SYMMETRIC_PER_HUNDRED * cells;
    if (draft->symmetric && wanted % 2)
        draft->given[cells / 2] = true;
    while (count_givens(draft) < wanted) {
        int cell = random_below(puzzle, cells);
        if (!draft->symmetric || 2 * cell != cells - 1)
            set_given(draft, cell, true);
    }
}

static void *propose(pm_puzzle *puzzle, pm_node *request, size_t *size)
{
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    draft->shape = read_size(request);
    draft->free_cages = pm_has(request, "killer") && pm_bool(pm_get(request, "killer"));
    fill_grid(puzzle, draft);
    if (draft->free_cages)
        lay_cages(puzzle, draft);
    if (pm_has(request, "givens")) {
        scatter_givens(puzzle, draft, pm_get(request, "givens"));
    } else if (!draft->free_cages) {
        draft->symmetric = true;
        for (int cell = 0; cell <= draft->shape.cells / 2; cell++)
            set_given(draft, cell, random_below(puzzle, 100) < GIVENS_PER_HUNDRED);
    }
    if (draft->free_cages && !count_givens(draft))
        draft->pattern = THESE_GIVENS;
    return draft;
}

/* Any mark at all, such as a digit or an x, stands for a given. */
static void read_pattern(struct draft *draft, pm_node *grid)
{
    pm_node **cells = read_square(grid, &draft->shape);
    for (int cell = 0; cell < draft->shape.cells; cell++)
        draft->given[cell] = strcmp(pm_text(cells[cell]), ".") != 0;
}

static size_t copy_cages(pm_puzzle *puzzle, struct draft *draft, pm_node *design)
{
    int side = draft->shape.side;
    pm_add_board(puzzle, side, side, 1, side); /* for the names of its cells */
    size_t count;
    const struct cage *cages = read_cages(puzzle, draft->shape, design, &count);
    for (size_t i = 0; i < count; i++)
        for (int j = 0; j < cages[i].count; j++)
            draft->cage[cages[i].cells[j]] = (uint16_t)(i + 1);
    return count;
}

static void *propose_on(pm_puzzle *puzzle, pm_node *design, size_t *size)
{
    for (const char *const *key = (const char *[]){"size", "givens", "killer", NULL}; *key; key++)
        if (pm_has(design, *key))
            pm_fail(pm_get(design, *key), "the design settles `%s`; leave it out", *key);
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    draft->pattern = THESE_GIVENS;
    bool has_cages = pm_has(design, "cages");
    if (has_cages && !pm_has(design, "grid"))
        draft->shape = shape_of_cages(design);
    else
        read_pattern(draft, pm_get(design, "grid"));
    if (!has_cages || !copy_cages(puzzle, draft, design))
        check_enough(design, draft->shape, count_givens(draft));
    if (!fill_grid(puzzle, draft))
        pm_fail(pm_get(design, "cages"),
                "found no grid in which these cages have no digit twice; make the largest smaller");
    return draft;
}

/* A random cell of those that are wanted, or -1. */
static int pick_cell(pm_puzzle *puzzle, struct shape shape, const bool *wanted)
{
    int cells[MOST_CELLS];
    int count = 0;
    for (int cell = 0; cell < shape.cells; cell++)
        if (wanted[cell])
            cells[count++] = cell;
    return count ? cells[random_below(puzzle, count)] : -1;
}

static void move_given(struct draft *draft, int from, int to)
{
    struct draft moved = *draft;
    set_given(&moved, from, false);
    set_given(&moved, to, true);
    if (count_givens(&moved) == count_givens(draft))
        *draft = moved;
}

/* A draft gains a given where the techniques are stuck. If they are not, it loses one, or else
 * some digits change, since a filled grid has only so many hard puzzles near any easy one. */
static void change_givens(pm_puzzle *puzzle, struct draft *draft, int cell, bool is_stuck)
{
    int given = pick_cell(puzzle, draft->shape, draft->given);
    if (draft->pattern == ANY_GIVENS && is_stuck)
        set_given(draft, cell, true);
    else if (given < 0 || draft->pattern == THESE_GIVENS || random_below(puzzle, 2))
        trade_near(puzzle, draft, given >= 0 && random_below(puzzle, 2) ? given : cell);
    else if (draft->pattern == ANY_GIVENS)
        set_given(draft, given, false);
    else
        move_given(draft, given, cell);
}

static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data, before = *draft;
    bool open[MOST_CELLS] = {0};
    for (int cell = 0; cell < draft->shape.cells; cell++)
        open[cell] = !pm_is_single(marks[cell]);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        int stuck = pick_cell(puzzle, draft->shape, open);
        int cell = stuck >= 0 ? stuck : random_below(puzzle, draft->shape.cells);
        if (draft->free_cages && random_below(puzzle, 8)) {
            if (change_cage(puzzle, draft, cell))
                return;
            continue;
        }
        change_givens(puzzle, draft, cell, stuck >= 0);
        if (memcmp(draft->digits, before.digits, sizeof before.digits) != 0 ||
            memcmp(draft->given, before.given, sizeof before.given) != 0)
            return;
    }
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    const struct draft *draft = data;
    int side = draft->shape.side;
    int *givens = pm_alloc(puzzle, (size_t)draft->shape.cells, sizeof *givens);
    for (int cell = 0; cell < draft->shape.cells; cell++)
        givens[cell] = draft->given[cell] ? draft->digits[cell] : -1;
    pm_node *cages = write_cages(draft, definition);
    if (!cages || count_givens(draft) || side != USUAL_SIDE)
        pm_put(definition, "grid", pm_make_grid(definition, givens, side, side));
    if (cages)
        pm_put(definition, "cages", cages);
}

const pm_generator generator = {
    .size = sizeof generator,
    .keys = "size: how many rows and columns: 4, 6, 9 (the default) or 16\n"
            "givens: exactly how many cells are given\n"
            "killer: true for cages that cover the grid, and by default no givens\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
    .propose_on = propose_on,
};
