/* A Sudoku on one line: a character for each cell, in reading order, or an address that has it. */
#include <stdlib.h>
#include <string.h>

#include "sudoku.h"

enum { FEWEST_CELLS = 16, USUAL_CELLS = 81, MORE_THAN_A_ROW = 64 };

static size_t count_among(const char *text, const char *characters)
{
    size_t count = 0;
    for (; *(text += strcspn(text, characters)); text += strspn(text, characters))
        count += strspn(text, characters);
    return count;
}

/* A line that is mostly cells, even with a slip in it, and is not a row or a border of a grid. */
static bool is_attempt(const char *text)
{
    size_t spaces = count_among(text, " \t");
    size_t length = strlen(text) - spaces;
    if (length < (spaces ? MORE_THAN_A_ROW : FEWEST_CELLS) || strpbrk(text, ",;|:"))
        return false;
    const char *cells = strpbrk(text, "123456789") ? "0123456789._-" : "0.";
    size_t slips = length - count_among(text, cells);
    return slips <= (length == FEWEST_CELLS ? 0 : length / 4); /* or it is a row of a 16×16 */
}

/* The cells of a 9×9, among fields such as a number, a rating or the solution. NULL if none is. */
static pm_node *find_field(pm_node *line, const char *text)
{
    static const char separators[] = " \t,;:|\"";
    pm_node *found = NULL;
    bool found_open = false;
    for (size_t at = 0, length; text[at]; at += length + strspn(text + at + length, separators)) {
        length = strcspn(text + at, separators);
        size_t empty = strcspn(text + at, "0._-"), filled = strcspn(text + at, "123456789");
        if (length != USUAL_CELLS || strspn(text + at, "0123456789._-") != length ||
            (filled >= length && at))
            continue;
        pm_node *field = pm_slice(line, at, length);
        if (found_open && empty < length)
            pm_fail(field, "this is a second puzzle on the line; give it a line of its own");
        if (filled < length || strspn(text, "0.") == length)
            found = !found || empty < length ? field : found;
        found_open |= empty < length;
    }
    return found;
}

/* After puzz.link's size, `g` to `z` are 1 to 20 empty cells, and a given is a hexadecimal digit,
 * or a dash and two. */
static pm_node *read_link(pm_puzzle *puzzle, pm_node *line, const char *size)
{
    char *at;
    long side = strtol(size, &at, 10);
    if (*at != '/' || side < 1 || side > LONGEST_SIDE || strtol(at + 1, &at, 10) != side ||
        *at++ != '/')
        pm_fail(line, strncmp(size, "v:", 2) == 0
                          ? "this link is marked as a variant, whose extra rules it does not hold"
                          : "this link does not give a Sudoku's size, such as 9/9/");
    char *grid = pm_alloc(puzzle, MOST_CELLS + 1, sizeof "255"), *out = grid;
    for (long cell = 0, empty = 0; cell < side * side; cell++) {
        if (!empty && *at >= 'g' && *at <= 'z')
            empty = *at++ - 'f';
        size_t length = empty ? 0 : *at == '-' ? 2 : 1;
        at += length == 2;
        if (strspn(at, "0123456789abcdef") < length)
            pm_fail(pm_slice(line, (size_t)(at - pm_text(line)) - !*at, 1),
                    "the link is damaged or cut short here; was all of it copied?");
        long value = strtol(pm_format(puzzle, "%.*s", (int)length, at), NULL, 16);
        out = stpcpy(out, pm_format(puzzle, "%ld%c", value, (cell + 1) % side ? ' ' : '\n'));
        at += length;
        empty -= empty > 0;
    }
    if (at[*at == '/'])
        pm_fail(pm_slice(line, (size_t)(at - pm_text(line)), SIZE_MAX),
                "the link goes on after the last cell");
    return pm_make(line, "%s", grid);
}

/* Both sites also have variants, which the same cells would not describe. */
static pm_node *read_address(pm_puzzle *puzzle, pm_node *line, const char *text, const char *query)
{
    size_t kind = strcspn(query, "/");
    if (query[kind] && (strncmp(query, "sudoku/", 7) == 0 || strncmp(query, "sudoku_", 7) == 0))
        return read_link(puzzle, line, query + kind + 1);
    const char *board = strcasestr(text, "/sudoku.htm?bd=");
    if (!board)
        pm_fail(line, "this is not the address of a plain Sudoku at puzz.link or sudokuwiki.org");
    board = strchr(board, '=') + 1;
    if (strcspn(board, "&#") != USUAL_CELLS)
        pm_fail(pm_slice(line, (size_t)(board - text), SIZE_MAX),
                "after bd= must come the 81 cells, a character for each");
    return pm_slice(line, (size_t)(board - text), USUAL_CELLS);
}

static pm_node *find_grid(pm_puzzle *puzzle, pm_node *line)
{
    const char *text = pm_text(line), *query = strchr(text, '?');
    size_t first_word = strcspn(text, " \t");
    if (*text == '#')
        return NULL;
    if (query && !text[first_word] && memchr(text, '/', (size_t)(query - text)))
        return read_address(puzzle, line, text, query + 1);
    if (strspn(text, "23456") == 1 && text[1] == 'x' && strchr(text, ':') && !text[first_word])
        pm_fail(line, "this is a game ID of Simon Tatham's Solo, which is not read; copy the game "
                      "as text, or give its 81 cells");
    if (strspn(text, "0123456789.") == USUAL_CELLS && !text[USUAL_CELLS])
        return line;
    pm_node *field = find_field(line, text);
    if (field || !is_attempt(text))
        return field;
    /* A rating must not make up for a missing cell. */
    return first_word > USUAL_CELLS - USUAL_SIDE ? pm_slice(line, 0, first_word) : line;
}

bool read_line(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    pm_node *grid = find_grid(puzzle, line);
    if (grid)
        pm_put(definition, "grid", grid);
    return grid;
}

const char *write_line(pm_puzzle *puzzle, const void *data)
{
    const struct sudoku *sudoku = data;
    if (sudoku->cage_count)
        pm_fail(pm_get(sudoku->definition, "cages"),
                "the short form cannot hold cages; use --format yaml");
    if (sudoku->shape.side > USUAL_SIDE)
        pm_fail(pm_get(sudoku->definition, "grid"),
                "the short form cannot hold numbers above 9; use --format yaml");
    char *line = pm_alloc(puzzle, (size_t)sudoku->shape.cells + 1, 1);
    for (int cell = 0; cell < sudoku->shape.cells; cell++)
        line[cell] = ".123456789"[sudoku->givens[cell]];
    return line;
}
