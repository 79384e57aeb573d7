/* Drafts of Slitherlink. The loop is the outline of a winding shape, and some of its numbers show.
 */
#include <pencilmark/plugin.h>

enum { LONGEST_SIDE = 30, USUAL_SIDE = 7, FLIPS_PER_CELL = 60, SHOWN_PER_HUNDRED = 30 };

struct draft {
    int rows, columns;
    bool inside[LONGEST_SIDE * LONGEST_SIDE], shown[LONGEST_SIDE * LONGEST_SIDE];
};

/* The eight cells round one, in order; the even ones touch it by a side. */
static const int around[8][2] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                 {1, 0},  {1, -1}, {0, -1}, {-1, -1}};

static bool is_inside(const struct draft *draft, int place, int direction)
{
    int row = place / draft->columns + around[direction % 8][0];
    int column = place % draft->columns + around[direction % 8][1];
    return row >= 0 && row < draft->rows && column >= 0 && column < draft->columns &&
           draft->inside[row * draft->columns + column];
}

static int number_of(const struct draft *draft, int place)
{
    int lines = 0;
    for (int direction = 0; direction < 8; direction += 2)
        lines += is_inside(draft, place, direction) != draft->inside[place];
    return lines;
}

/* A cell may change sides if the outline runs along it, and passes it just once. Then the shape
 * stays in one piece with no holes. Changes that lengthen the outline are the likeliest. */
static void try_flip(pm_puzzle *puzzle, struct draft *draft, int place)
{
    static const uint32_t chances[] = {0, 100, 30, 4, 0};
    int changes = 0;
    for (int direction = 0; direction < 8; direction++)
        changes += is_inside(draft, place, direction) != is_inside(draft, place, direction + 1);
    if (changes == 2 && pm_random(puzzle, 100) < chances[number_of(draft, place)])
        draft->inside[place] = !draft->inside[place];
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    draft->rows = draft->columns = USUAL_SIDE;
    if (pm_has(shape, "size"))
        pm_dimensions(pm_get(shape, "size"), 3, LONGEST_SIDE, &draft->rows, &draft->columns);
    int area = draft->rows * draft->columns;
    draft->inside[draft->rows / 2 * draft->columns + draft->columns / 2] = true;
    for (int i = 0; i < FLIPS_PER_CELL * area; i++)
        try_flip(puzzle, draft, (int)pm_random(puzzle, (uint32_t)area));
    for (int place = 0; place < area; place++)
        draft->shown[place] = pm_random(puzzle, 100) < SHOWN_PER_HUNDRED;
    return draft;
}

/* Shows a number where the techniques are stuck, or changes the loop if it shows already. If they
 * are not stuck, hides one. The marks are in the order of pm_add_edges. */
static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    int area = draft->rows * draft->columns, stuck = -1, shown = 0;
    for (int place = 0, open = 0, showing = 0; place < area; place++) {
        int edges = 2 + (place % draft->columns == draft->columns - 1) +
                    (place / draft->columns == draft->rows - 1);
        for (; edges; edges--)
            if (pm_is_open(*marks++) && pm_random(puzzle, (uint32_t)++open) == 0)
                stuck = place;
        if (draft->shown[place] && pm_random(puzzle, (uint32_t)++showing) == 0)
            shown = place;
    }
    if (stuck < 0)
        draft->shown[shown] = false;
    else if (draft->shown[stuck])
        try_flip(puzzle, draft, stuck);
    else
        draft->shown[stuck] = true;
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    const struct draft *draft = data;
    int area = draft->rows * draft->columns;
    int *numbers = pm_alloc(puzzle, (size_t)area, sizeof *numbers);
    for (int place = 0; place < area; place++)
        numbers[place] = draft->shown[place] ? number_of(draft, place) : -1;
    pm_put(definition, "grid", pm_make_grid(definition, numbers, draft->rows, draft->columns));
}

const pm_generator slitherlink_generator = {
    .size = sizeof slitherlink_generator,
    .keys = "size: columns x rows, each from 3 to 30; 7x7 if left out\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
};
