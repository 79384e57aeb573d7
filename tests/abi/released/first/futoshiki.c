/* Futoshiki: a Latin square with signs between some neighbours. It shows a grid and its givens. */
#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST = 9 };

struct futoshiki {
    int side;
    const char *right[LARGEST * LARGEST], *below[LARGEST * LARGEST];
};

static void add_square(pm_puzzle *puzzle, int side, pm_node **cells)
{
    for (int cell = 0; cell < side * side; cell++) {
        pm_add_variable(puzzle, 1, side, "%c%d", 'A' + cell % side, 1 + cell / side);
        if (strcmp(pm_text(cells[cell]), ".") != 0)
            pm_place(puzzle, cell, (int)pm_int(cells[cell], 1, side), PM_GIVEN);
    }
    for (int line = 0; line < side; line++) {
        int row[LARGEST], column[LARGEST];
        for (int i = 0; i < side; i++) {
            row[i] = line * side + i;
            column[i] = i * side + line;
        }
        pm_name(pm_add_different(puzzle, row, (size_t)side), PM_LAW, "row %d", 1 + line);
        pm_name(pm_add_different(puzzle, column, (size_t)side), PM_LAW, "column %c", 'A' + line);
    }
}

/* Reads "A1<B1". */
static void add_sign(pm_puzzle *puzzle, struct futoshiki *futoshiki, pm_node *sign)
{
    const char *text = pm_text(sign);
    if (strlen(text) != strlen("A1<B1") || text[2] != '<')
        pm_fail(sign, "write a sign with the smaller cell first, such as A1<B1");
    int cells[] = {pm_find_variable(puzzle, pm_slice(sign, 0, 2)),
                   pm_find_variable(puzzle, pm_slice(sign, 3, 2))};
    int side = futoshiki->side;
    int down = cells[1] / side - cells[0] / side, right = cells[1] % side - cells[0] % side;
    if (abs(down) + abs(right) != 1)
        pm_fail(sign, "a sign goes between two neighbours");
    bool ascends = cells[0] < cells[1];
    const char **edge = &(down ? futoshiki->below : futoshiki->right)[cells[!ascends]];
    if (*edge)
        pm_fail(sign, "these two cells have a sign already");
    *edge = down ? (ascends ? "∧" : "∨") : (ascends ? "<" : ">");
    pm_name(pm_add_linear(puzzle, cells, 2, (int64_t[]){1, -1}, PM_AT_MOST, -1), PM_CLUE, "sign %s",
            text);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct futoshiki *futoshiki = pm_alloc(puzzle, 1, sizeof *futoshiki);
    pm_node *grid = pm_get(definition, "grid");
    int columns;
    pm_node **cells = pm_grid(grid, PM_ZERO_IS_EMPTY, &futoshiki->side, &columns);
    if (columns != futoshiki->side || columns > LARGEST)
        pm_fail(grid, "the grid must be a square of at most %d rows", LARGEST);
    add_square(puzzle, futoshiki->side, cells);
    size_t count;
    pm_node **signs =
        pm_list(pm_get(definition, "signs"), 0, (size_t)2 * LARGEST * LARGEST, &count);
    for (size_t i = 0; i < count; i++)
        add_sign(puzzle, futoshiki, signs[i]);
    return futoshiki;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct futoshiki *futoshiki = data;
    int side = futoshiki->side;
    pm_draw_grid(puzzle, side, side, "1", "A");
    for (int cell = 0; cell < side * side; cell++) {
        pm_cell square = {.size = sizeof square,
                          .kind = PM_VARIABLE,
                          .variable = cell,
                          .sign_right = futoshiki->right[cell],
                          .sign_below = futoshiki->below[cell]};
        pm_draw_cell(puzzle, cell / side, cell % side, &square);
    }
}

PM_PLUGIN(.name = "futoshiki", .summary = "A Latin square with signs between neighbours",
          .keys = "grid: the givens, with . for an empty cell\n"
                  "signs: a list such as [A1<B1, C2<C1]\n",
          .example = "grid: |\n  . . .\n  . . .\n  . . .\nsigns: [A1<B1, B1<C1, A2<A3]\n",
          .build = build, .draw = draw);
