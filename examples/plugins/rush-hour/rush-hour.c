/* Rush Hour: slide cars along their length, until car X gets to the right-hand edge. */
#include <pencilmark/plugin.h>
#include <string.h>

/* A state is the lot as text, in which a slash ends each row and stops the cars. */
enum { SIDE = 6, ROW = SIDE + 1, SIZE = SIDE * ROW };

/* A move is the car's first cell, the way that it goes, and how far. */
static void expand(pm_search *search, void *data, const void *state)
{
    for (const char *car = data, *lot = state; *car; car++) {
        int first = (int)(strchr(lot, *car) - lot), last = (int)(strrchr(lot, *car) - lot);
        for (int way = last - first < ROW ? 0 : 2, end = way + 2; way < end; way++) {
            int step = (int[]){-1, 1, -ROW, ROW}[way], to = (step > 0 ? last : first) + step;
            char next[SIZE];
            memcpy(next, lot, SIZE);
            for (int far = 1; to >= 0 && to < SIZE && lot[to] == '.'; far++, to += step) {
                next[to] = *car;
                next[(step > 0 ? first : last) + (far - 1) * step] = '.';
                pm_offer(search, 64 * first + 8 * way + far, next);
            }
        }
    }
}

/* Car X must move, and so must each car in its way. */
static size_t estimate(const void *data, const void *state)
{
    (void)data;
    const char *ahead = strrchr(state, 'X') + 1;
    size_t room = strcspn(ahead, "/"), moves = room > 0;
    for (size_t i = 0; i < room; i++)
        moves += ahead[i] != '.';
    return moves;
}

static bool is_goal(const void *data, const void *state)
{
    return estimate(data, state) == 0;
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)data;
    const char *ways[] = {"left", "right", "up", "down"}, *car = (const char *)state + move / 64;
    return pm_format(puzzle, "%c %s %d", *car, ways[move / 8 % 4], (int)move % 8);
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    (void)data;
    return pm_format(puzzle, "%s", (const char *)state);
}

static void draw(pm_puzzle *puzzle, const void *data, const void *state)
{
    (void)data;
    pm_draw_grid(puzzle, SIDE, SIDE, NULL, NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        char car = ((const char *)state)[i + i / SIDE], name[2] = {car == '.' ? 0 : car};
        pm_cell cell = {.size = sizeof cell, .text = name, .region = car, .shaded = car != '.'};
        pm_draw_cell(puzzle, i / SIDE, i % SIDE, &cell);
    }
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int rows, columns;
    pm_node *grid = pm_get(definition, "grid"), **cells = pm_grid(grid, PM_PACKED, &rows, &columns);
    char lot[SIZE] = "....../....../....../....../....../......", *cars = pm_alloc(puzzle, SIZE, 1);
    for (int i = 0; rows == SIDE && columns == SIDE && i < SIDE * SIDE; i++) {
        char *at = &lot[i + i / SIDE], car = *pm_text(cells[i]), *last = strrchr(lot, car);
        long span = last ? last - strchr(lot, car) : 0, step = last ? at - last : 1;
        bool in_line = step == 1 ? span < ROW : step == ROW && span % ROW == 0;
        if (pm_text(cells[i])[1] || (car != '.' && (car < 'A' || car > 'Z' || !in_line)))
            pm_fail(cells[i], "a car is a capital letter, in one straight line of cells");
        cars[strlen(cars)] = last || car == '.' ? '\0' : car;
        *at = car;
    }
    if (!strstr(lot, "XX"))
        pm_fail(grid, "the grid is 6 by 6, and has a car X that lies across");
    pm_start(puzzle, lot, SIZE, 0, "Free car X");
    return cars;
}

static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .is_goal = is_goal,
                               .move_words = move_words,
                               .state_words = state_words,
                               .estimate = estimate,
                               .draw = draw};

PM_PLUGIN(.name = "rush-hour", .keys = "grid: a letter for each car\n", .build = build,
          .moves = &moves);
