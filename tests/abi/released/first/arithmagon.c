#include <pencilmark/plugin.h>

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    size_t count;
    pm_node **sums = pm_list(pm_get(definition, "sums"), 3, 3, &count);
    pm_constraint **sides = pm_alloc(puzzle, 3, sizeof *sides);
    for (int i = 0; i < 3; i++)
        pm_add_variable(puzzle, 1, 9, "%c", 'A' + i);
    for (int i = 0; i < 3; i++) {
        int ends[] = {i, (i + 1) % 3};
        sides[i] = pm_add_linear(puzzle, ends, 2, NULL, PM_EQUAL, pm_int(sums[i], 2, 18));
        pm_name(sides[i], PM_CLUE, "side %c%c", 'A' + ends[0], 'A' + ends[1]);
    }
    return sides;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    pm_constraint *const *sides = data;
    const int corners[3][2] = {{0, 2}, {2, 4}, {2, 0}}, middles[3][2] = {{1, 3}, {2, 2}, {1, 1}};
    pm_draw_grid(puzzle, 3, 5, NULL, NULL);
    for (int i = 0; i < 3; i++) {
        pm_cell corner = {.size = sizeof corner, .kind = PM_VARIABLE, .variable = i};
        pm_cell sum = {.size = sizeof sum, .text = pm_format(puzzle, "%d", (int)sides[i]->number)};
        pm_draw_cell(puzzle, corners[i][0], corners[i][1], &corner);
        pm_draw_cell(puzzle, middles[i][0], middles[i][1], &sum);
    }
}

static bool read_short(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    char first = pm_text(line)[0];
    if (first < '0' || first > '9')
        return false;
    pm_put(definition, "sums", line);
    return true;
}

static const char *write_short(pm_puzzle *puzzle, const void *data)
{
    pm_constraint *const *sides = data;
    return pm_format(puzzle, "%d %d %d", (int)sides[0]->number, (int)sides[1]->number,
                     (int)sides[2]->number);
}

static void repair(pm_puzzle *puzzle, const void *data)
{
    pm_constraint *const *sides = data;
    for (int i = 0; i < 3; i++)
        for (int slip = -1; slip <= 1; slip += 2)
            pm_propose_repair(puzzle, &sides[i], &(int64_t){sides[i]->number + slip}, 1);
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    int *corners = pm_alloc(puzzle, 3, sizeof *corners);
    for (int i = 0; i < 3; i++)
        corners[i] = 1 + (int)pm_random(puzzle, 9);
    *size = 3 * sizeof *corners;
    return corners;
}

static void write_draft(pm_puzzle *puzzle, const void *draft, pm_node *definition)
{
    const int *at = draft;
    pm_put(definition, "sums",
           pm_make(definition, "%d %d %d", at[0] + at[1], at[1] + at[2], at[2] + at[0]));
}

static const pm_generator generator = {
    .size = sizeof generator, .propose = propose, .write = write_draft};

PM_PLUGIN(.name = "arithmagon", .keys = "sums: of the sides AB, BC and CA\n", .build = build,
          .draw = draw, .read_short = read_short, .write_short = write_short, .repair = repair,
          .generator = &generator);
