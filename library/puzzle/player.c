/* Reading the keys `entries` and `candidates`. */
#include "library/puzzle/player.h"

#include <string.h>

#include "core/engine/words.h"
#include "formats/read/tree/node.h"
#include "formats/read/tree/tree.h"
#include "library/puzzle/names.h"
#include "library/puzzle/puzzle.h"

const char player_keys[] =
    "entries: what the player has filled in, such as {CELL: 1}, or as a grid\n"
    "candidates: pencil marks to start from, such as {CELL: [2, 4]}\n";
const char answer_key[] = "answer: the player's moves, for --check\n";

static int read_value(struct arena *arena, pm_node *node, const struct variable *variable)
{
    const pm_domain *declared = &variable->declared;
    int value = variable->value_names ? 0 : (int)pm_int(node, declared->min, declared->max);
    if (variable->value_names ? !names_find_value(variable, pm_text(node), &value)
                              : !pm_contains(declared, value))
        pm_fail(node, "%s can be %s, but not `%s`", variable->name,
                values_words(arena, variable, declared, NULL, " or "), pm_text(node));
    return value;
}

static void read_entry(struct arena *arena, struct variable *variable, pm_node *name, pm_node *node)
{
    int value = read_value(arena, node, variable);
    if (variable->entry && variable->value != value)
        pm_fail(name, "%s has two entries; keep one", variable->name);
    if (variable->given && variable->value != value)
        pm_fail(node, "%s is given as %s, so it cannot have another entry", variable->name,
                value_words(arena, variable, variable->value));
    variable->entry = true;
    variable->value = value;
}

/* One value, or `[low, high]` for a run of numbers, as results write them. */
static pm_domain read_run(struct arena *arena, pm_node *item, const struct variable *variable)
{
    pm_node **ends = pm_is_list(item) && !variable->value_names ? pm_list(item, 2, 2, NULL)
                                                                : (pm_node *[]){item, item};
    pm_domain run =
        domain_of_range(read_value(arena, ends[0], variable), read_value(arena, ends[1], variable));
    if (domain_is_empty(&run))
        pm_fail(item, "this run is backwards: put the smaller value first");
    pm_domain values = variable->declared;
    pm_keep(&values, run.min, run.max);
    return variable->has_holes ? domain_with_bits(arena, values) : values;
}

static void read_marks(struct arena *arena, struct variable *variable, pm_node *name, pm_node *list)
{
    if (variable->marks)
        pm_fail(name, "%s has two lists of candidates; keep one", variable->name);
    size_t count;
    pm_node **items = pm_list(list, 1, PM_WIDEST_WITH_HOLES, &count);
    pm_domain marks = domain_of_range(1, 0);
    for (size_t i = 0; i < count; i++) {
        pm_domain run = read_run(arena, items[i], variable);
        if (i && !variable->has_holes &&
            (run.min > pm_next(&variable->declared, marks.max) ||
             marks.min > pm_next(&variable->declared, run.max)))
            pm_fail(
                items[i],
                "%s has values %d or more apart, so its candidates must be in order, and skip none",
                variable->name, PM_WIDEST_WITH_HOLES);
        marks = domain_join(arena, marks, &run);
    }
    if ((variable->given || variable->entry) && !pm_contains(&marks, variable->value))
        pm_fail(list, "%s already holds %s, which is not among these candidates", variable->name,
                value_words(arena, variable, variable->value));
    variable->marks = arena_copy(arena, &marks, 1, sizeof marks);
}

static void read_each(pm_puzzle *puzzle, pm_node *map,
                      void (*read)(struct arena *, struct variable *, pm_node *, pm_node *))
{
    for (size_t i = 0; i < map_count(map); i++) {
        pm_node *name = map_key(map, i);
        read(puzzle->arena, &puzzle->model->variables.items[pm_find_variable(puzzle, name)], name,
             map_value(map, i));
    }
}

/* Where every value is a number and there are no blocks, cells need no spaces between them. */
static unsigned grid_options(const struct model *model, const struct picture *picture)
{
    unsigned options = PM_PACKED | PM_ZERO_IS_EMPTY;
    for (int at = 0; at < picture->rows * picture->columns; at++) {
        const pm_cell *cell = &picture->cells[at];
        const struct variable *variable =
            cell->kind == PM_VARIABLE ? &model->variables.items[cell->variable] : NULL;
        if (!variable || variable->value_names || variable->declared.min < 0)
            options &= ~(unsigned)PM_PACKED;
        if (variable && !variable->value_names && pm_contains(&variable->declared, 0))
            options &= ~(unsigned)PM_ZERO_IS_EMPTY;
    }
    return options;
}

/* `#` shades a cell and `×` leaves it clear, as in our pictures. Players use an x for either. */
static pm_node *as_shading(pm_puzzle *puzzle, const pm_cell *cell, pm_node *node)
{
    const struct variable *variable = &puzzle->model->variables.items[cell->variable];
    const char *text = pm_text(node);
    int clear = variable->declared.min + variable->declared.max - cell->value;
    bool is_block = strcmp(text, "X") == 0;
    if (is_block && strchr("xX", *node_written(node).start))
        pm_fail(node, "an x could mean either; write # for %s, and - for %s",
                value_words(puzzle->arena, variable, cell->value),
                value_words(puzzle->arena, variable, clear));
    bool is_clear =
        pm_size(&variable->declared) == 2 && (strcmp(text, "-") == 0 || strcmp(text, "×") == 0);
    if (!is_clear && !is_block && strcmp(text, "█") != 0)
        return node;
    return pm_make(node, "%s",
                   value_words(puzzle->arena, variable, is_clear ? clear : cell->value));
}

/* The grid may repeat what the puzzle prints: its blocks, clues and givens. */
static void read_cell(pm_puzzle *puzzle, const pm_cell *cell, pm_node *node)
{
    const char *text = pm_text(node);
    bool is_printed = cell->text && strcmp(text, cell->text) == 0;
    if (strcmp(text, ".") == 0 ||
        (is_printed && cell->kind != PM_CHOICE && cell->kind != PM_VARIABLE))
        return;
    if (cell->kind < PM_VARIABLE) {
        if (strcmp(text, "X") != 0 && !strchr(text, '\\') && (strcmp(text, "0") != 0))
            pm_fail(node, "the puzzle has no cell to fill in here; write X or .");
        return;
    }
    struct variable *variable = &puzzle->model->variables.items[cell->variable];
    if (cell->kind == PM_SHADING)
        node = as_shading(puzzle, cell, node);
    else if (cell->kind != PM_VARIABLE && (is_printed || strcmp(text, "X") == 0))
        node = pm_make(node, "%s", value_words(puzzle->arena, variable, cell->value));
    if (!variable->given || read_value(puzzle->arena, node, variable) != variable->value)
        read_entry(puzzle->arena, variable, node, node);
}

/* The plugin's picture says which variable lies where. */
static void read_grid(pm_puzzle *puzzle, pm_node *grid)
{
    if (puzzle->plugin->draw)
        puzzle->plugin->draw(puzzle, puzzle->data);
    const struct picture *picture = puzzle->picture;
    puzzle->subject.picture = puzzle->picture = NULL;
    if (!picture || picture->edges || picture->links)
        pm_fail(grid, "a grid cannot hold this puzzle's entries; write them as {name: value, ...}");
    int rows, columns;
    pm_node **cells = pm_grid(grid, grid_options(puzzle->model, picture), &rows, &columns);
    if (rows != picture->rows || columns != picture->columns)
        pm_fail(grid,
                "`entries` is {cell: value, ...} or a grid of %d rows of %d cells, but this has %d "
                "of %d",
                picture->rows, picture->columns, rows, columns);
    for (int at = 0; at < rows * columns; at++)
        read_cell(puzzle, &picture->cells[at], cells[at]);
}

/* Text with a colon is a map that has been mistyped, and gets a map's message. */
static bool is_grid(pm_node *node)
{
    if (pm_is_map(node) || pm_is_list(node))
        return pm_is_list(node);
    return node_view(node).kind != VIEW_NULL && *pm_text(node) && !strpbrk(pm_text(node), ":=");
}

void forget_player(pm_puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->model->variables.count; i++) {
        puzzle->model->variables.items[i].entry = false;
        puzzle->model->variables.items[i].marks = NULL;
    }
}

void read_player(pm_puzzle *puzzle, pm_node *definition)
{
    pm_node *entries = pm_has(definition, "entries") ? pm_get(definition, "entries") : NULL;
    if (entries && is_grid(entries))
        read_grid(puzzle, entries);
    else if (entries)
        read_each(puzzle, entries, read_entry);
    if (pm_has(definition, "candidates"))
        read_each(puzzle, pm_get(definition, "candidates"), read_marks);
}
