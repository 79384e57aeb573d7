/* The layouts that Sudoku programs save: a grid of pencil marks, and a .sdk file in sections. */
#include <string.h>
#include <strings.h>

#include "sudoku.h"

enum { USUAL_CELLS = USUAL_SIDE * USUAL_SIDE };

static const char digits[] = "123456789";

static void put_cell(pm_puzzle *puzzle, pm_node *map, int cell, int side, pm_node *value)
{
    pm_put(map, pm_format(puzzle, "r%dc%d", cell / side + 1, cell % side + 1), value);
}

/* Nine lines of nine groups of digits, with no sign for an empty cell. Notes where each starts. */
static bool find_marks(const char *text, size_t *starts)
{
    int count = 0;
    bool has_marks = false, in_row = false;
    for (const char *at = text; *at; at++) {
        size_t length = strspn(at, digits);
        if (length > USUAL_SIDE || (length && count == USUAL_CELLS) || *at == '0' ||
            (*at == '\n' && count % USUAL_SIDE) || (in_row && strchr("._,;", *at)))
            return false;
        in_row = length || (in_row && *at != '\n');
        if (length) {
            starts[count++] = (size_t)(at - text);
            has_marks |= length > 1;
            at += length - 1;
        }
    }
    return count == USUAL_CELLS && has_marks;
}

/* Such a grid does not tell the givens from what was placed, so each lone digit is a given. */
static bool read_marks(pm_puzzle *puzzle, pm_node *rows, pm_node *definition)
{
    const char *text = pm_text(rows);
    size_t starts[USUAL_CELLS];
    if (!find_marks(text, starts))
        return false;
    char givens[USUAL_CELLS + 1] = "";
    pm_node *candidates = pm_make_map(rows);
    for (int cell = 0; cell < USUAL_CELLS; cell++) {
        size_t length = strspn(text + starts[cell], digits);
        givens[cell] = (char)(length == 1 ? text[starts[cell]] : '.');
        pm_node *marks = pm_make_list(pm_slice(rows, starts[cell], length));
        for (size_t i = 0; i < length; i++)
            pm_append(marks, pm_make(marks, "%c", text[starts[cell] + i]));
        if (length > 1)
            put_cell(puzzle, candidates, cell, USUAL_SIDE, marks);
    }
    pm_put(definition, "grid", pm_make(rows, "%s", givens));
    pm_put(definition, "candidates", candidates);
    return true;
}

/* Whatever [State] holds beyond the givens is the player's. */
static void read_state(pm_puzzle *puzzle, pm_node *state, pm_node *definition)
{
    int side, rows, columns;
    pm_node **givens = pm_grid(pm_get(definition, "grid"), GRID_OPTIONS, &rows, &side);
    int count = rows * side;
    pm_node **cells = pm_grid(state, GRID_OPTIONS, &rows, &columns);
    if (columns != side || rows * columns != count || count > MOST_CELLS)
        pm_fail(state, "[State] must be a Sudoku of the same size as [Puzzle]");
    pm_node *entries = pm_make_map(state);
    for (int cell = 0; cell < count; cell++) {
        const char *text = pm_text(cells[cell]);
        if (strcmp(text, ".") != 0 && strcmp(text, pm_text(givens[cell])) != 0)
            put_cell(puzzle, entries, cell, side, cells[cell]);
    }
    pm_put(definition, "entries", entries);
}

static bool read_sections(pm_puzzle *puzzle, pm_node *rows, pm_node *definition)
{
    const char *text = pm_text(rows);
    pm_node *grid = NULL, *state = NULL;
    for (const char *at = text + strspn(text, " \n"), *next; at && *at == '['; at = next) {
        next = strstr(at, "\n[");
        next = next ? next + 1 : NULL;
        size_t start = (size_t)(at - text), length = strcspn(at, "\n");
        pm_node *heading = pm_slice(rows, start, length);
        pm_node **part = strncasecmp(at, "[puzzle]", 8) == 0  ? &grid
                         : strncasecmp(at, "[state]", 7) == 0 ? &state
                                                              : NULL;
        if (!part)
            pm_warn(heading, "this section is ignored");
        else if (*part)
            pm_fail(heading, "this section appears twice; put a line of --- between two puzzles");
        else
            *part = pm_slice(rows, start + length, next ? (size_t)(next - at) - length : SIZE_MAX);
    }
    if (grid)
        pm_put(definition, "grid", grid);
    else if (text[strspn(text, " \n")] == '[')
        pm_fail(rows, "a file in sections needs one that is headed [Puzzle]");
    if (state)
        read_state(puzzle, state, definition);
    return grid;
}

bool read_layout(pm_puzzle *puzzle, pm_node *rows, pm_node *definition)
{
    if (read_sections(puzzle, rows, definition) || read_marks(puzzle, rows, definition))
        return true;
    int height, width, lines = 0;
    pm_grid(pm_slice(rows, 0, SIZE_MAX), GRID_OPTIONS, &height, &width);
    for (const char *at = pm_text(rows); (at = strpbrk(at, "0123456789._"));
         at += strcspn(at, "\n"))
        lines++;
    if (height != width || height < 4 ||
        lines < height) /* one row of a 16×16 could be folded into a 4×4 */
        return false;
    pm_put(definition, "grid", rows);
    return true;
}
