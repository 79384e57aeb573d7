/* A Sudoku on one line: a character for each cell, in reading order. */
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

bool read_line(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    (void)puzzle;
    const char *text = pm_text(line);
    if (!is_attempt(text))
        return false;
    size_t first_word = strcspn(text, " \t");
    size_t rest = first_word + strspn(text + first_word, " \t");
    if (first_word == USUAL_CELLS && text[rest])
        pm_fail(pm_slice(line, rest, strlen(text + rest)),
                "this comes after the 81 cells; if it is a comment, put # before it");
    pm_put(definition, "grid", line);
    return true;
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
