/* A Latin square whose picture has one of everything, and whose every text is the user's `words`.
 *
 *     [words]   a < b   c      Each row and column holds 1 to 3, and a is less than b and d.
 *               ∧
 *               d   e   f
 *               g   h   i   */
#include <pencilmark/plugin.h>

enum { SIDE = 3 };

struct sampler {
    const char *words;
    const pm_constraint *cage;
};

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct sampler *sampler = pm_alloc(puzzle, 1, sizeof *sampler);
    const char *words = sampler->words = pm_text(pm_get(definition, "words"));
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        pm_add_variable(puzzle, 1, SIDE, "%c%s", 'a' + cell, words);
    for (int line = 0; line < SIDE; line++) {
        const int row[] = {SIDE * line, SIDE * line + 1, SIDE * line + 2};
        const int column[] = {line, SIDE + line, 2 * SIDE + line};
        pm_name(pm_add_different(puzzle, row, SIDE), PM_LAW, "row %d %s", line, words);
        pm_name(pm_add_different(puzzle, column, SIDE), PM_LAW, "column %d %s", line, words);
    }
    const int64_t less[] = {1, -1};
    pm_add_linear(puzzle, (const int[]){0, 1}, 2, less, PM_AT_MOST, -1);
    pm_add_linear(puzzle, (const int[]){0, 3}, 2, less, PM_AT_MOST, -1);
    pm_constraint *cage = pm_add_linear(puzzle, (const int[]){5, 7, 8}, 3, NULL, PM_EQUAL, 4);
    pm_name(cage, PM_CLUE, "cage %s", words);
    sampler->cage = cage;
    return sampler;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct sampler *sampler = data;
    pm_draw_grid(puzzle, SIDE, SIDE + 1, "1", "a");
    pm_draw_cell(puzzle, 0, 0, &(pm_cell){.size = sizeof(pm_cell), .text = sampler->words});
    pm_draw_cell(puzzle, 1, 0,
                 &(pm_cell){.size = sizeof(pm_cell), .kind = PM_BLOCK, .text = sampler->words});
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        pm_draw_cell(puzzle, cell / SIDE, 1 + cell % SIDE,
                     &(pm_cell){.size = sizeof(pm_cell),
                                .kind = PM_VARIABLE,
                                .variable = cell,
                                .text = cell == 2 ? sampler->words : NULL,
                                .cage = cell == 5 || cell >= 7 ? sampler->cage : NULL,
                                .region = 1,
                                .shaded = cell == 4,
                                .sign_right = cell == 0 ? "<" : NULL,
                                .sign_below = cell == 0 ? "∧" : NULL});
}

PM_PLUGIN(.name = "sampler", .keys = "words: any text\n", .build = build, .draw = draw);
