/* Drafts of Hitori. As many cells are shaded as can be, so no solution can shade more. The white
 * ones take their numbers from a Latin square, and each shaded one copies one from its lines. */
#include <pencilmark/plugin.h>

enum { LONGEST_SIDE = 20, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE, USUAL_SIDE = 7 };

struct draft {
    int rows, columns;
    bool shaded[MOST_CELLS];
    int numbers[MOST_CELLS];
};

static void shuffle(pm_puzzle *puzzle, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t other = pm_random(puzzle, (uint32_t)i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

/* The cell on that side, or the same one at the edge. */
static int beside(const struct draft *draft, int place, pm_side side)
{
    int row = place / draft->columns + (side == PM_BOTTOM) - (side == PM_TOP);
    int column = place % draft->columns + (side == PM_RIGHT) - (side == PM_LEFT);
    bool is_on = row >= 0 && row < draft->rows && column >= 0 && column < draft->columns;
    return is_on ? row * draft->columns + column : place;
}

static int count_reached(const struct draft *draft, int place, bool *seen)
{
    if (seen[place] || draft->shaded[place])
        return 0;
    seen[place] = true;
    int count = 1;
    for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
        count += count_reached(draft, beside(draft, place, side), seen);
    return count;
}

static void shade(pm_puzzle *puzzle, struct draft *draft)
{
    int order[MOST_CELLS] = {0}, area = draft->rows * draft->columns, white = area;
    shuffle(puzzle, order, area);
    for (const int *place = order; place < order + area; place++) {
        bool seen[MOST_CELLS] = {0}, touches = false;
        for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
            touches |= draft->shaded[beside(draft, *place, side)];
        draft->shaded[*place] = true;
        int first_white = draft->shaded[0] ? 1 : 0;
        draft->shaded[*place] = !touches && count_reached(draft, first_white, seen) == white - 1;
        white -= draft->shaded[*place];
    }
}

static int in_line_with(pm_puzzle *puzzle, const struct draft *draft, int place)
{
    int other = (int)pm_random(puzzle, (uint32_t)(draft->columns + draft->rows));
    return other < draft->columns
               ? place - place % draft->columns + other
               : (other - draft->columns) * draft->columns + place % draft->columns;
}

static void copy_number(pm_puzzle *puzzle, struct draft *draft, int place)
{
    int other = place;
    while (draft->shaded[other])
        other = in_line_with(puzzle, draft, place);
    draft->numbers[place] = draft->numbers[other];
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    draft->rows = draft->columns = USUAL_SIDE;
    if (pm_has(shape, "size"))
        pm_dimensions(pm_get(shape, "size"), 4, LONGEST_SIDE, &draft->rows, &draft->columns);
    int side = draft->rows > draft->columns ? draft->rows : draft->columns;
    int orders[3][LONGEST_SIDE] = {{0}};
    for (int i = 0; i < 3; i++)
        shuffle(puzzle, orders[i], side);
    shade(puzzle, draft);
    for (int place = 0; place < draft->rows * draft->columns; place++)
        draft->numbers[place] =
            1 + orders[2][(orders[0][place / draft->columns] + orders[1][place % draft->columns]) %
                          side];
    for (int place = 0; place < draft->rows * draft->columns; place++)
        copy_number(puzzle, draft, place);
    return draft;
}

/* Gives another number to a shaded cell: most often, one that the techniques leave open. */
static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    int place;
    do
        place = (int)pm_random(puzzle, (uint32_t)(draft->rows * draft->columns));
    while (!draft->shaded[place] || (!pm_is_open(marks[place]) && pm_random(puzzle, 20)));
    copy_number(puzzle, draft, place);
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    (void)puzzle;
    const struct draft *draft = data;
    pm_put(definition, "grid",
           pm_make_grid(definition, draft->numbers, draft->rows, draft->columns));
}

const pm_generator hitori_generator = {
    .size = sizeof hitori_generator,
    .keys = "size: columns x rows, each from 4 to 20; 7x7 if left out\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
};
