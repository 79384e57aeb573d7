/* Taking down a plugin's description of its picture. */
#include "formats/write/description.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "library/puzzle/puzzle.h"

enum { LARGEST_SIDE = 2000 };

/* A, B, ... Z, AA, AB, ... */
static const char *letters(struct arena *arena, char a, int index)
{
    char word[8] = {0};
    char *start = word + sizeof word - 1;
    for (; index >= 0; index = index / 26 - 1)
        *--start = (char)(a + index % 26);
    return arena_string(arena, start, strlen(start));
}

static const char **count_on(pm_puzzle *puzzle, const char *first, int count)
{
    if (!first)
        return NULL;
    int prefix = (int)strcspn(first, "0123456789");
    bool is_letter = strcmp(first, "A") == 0 || strcmp(first, "a") == 0;
    if (!is_letter && (!first[prefix] || strlen(first + prefix) > 6))
        puzzle_misuse(puzzle, "labels start from \"A\", \"a\" or a number, not \"%s\"", first);
    long number = strtol(first + prefix, NULL, 10);
    const char **labels = NEW(puzzle->arena, const char *, (size_t)count);
    for (int i = 0; i < count; i++)
        labels[i] = is_letter ? letters(puzzle->arena, first[0], i)
                              : arena_format(puzzle->arena, "%.*s%ld", prefix, first, number + i);
    return labels;
}

void pm_draw_grid(pm_puzzle *puzzle, int rows, int columns, const char *first_row,
                  const char *first_column)
{
    if (rows < 1 || columns < 1 || rows > LARGEST_SIDE || columns > LARGEST_SIDE)
        puzzle_misuse(puzzle, "a picture cannot have %d rows and %d columns", rows, columns);
    struct picture *picture = NEW(puzzle->arena, struct picture, 1);
    *picture = (struct picture){
        .rows = rows,
        .columns = columns,
        .cells = NEW(puzzle->arena, pm_cell, (size_t)rows * (size_t)columns),
        .row_labels = count_on(puzzle, first_row, rows),
        .column_labels = count_on(puzzle, first_column, columns),
    };
    puzzle->subject.picture = puzzle->picture = picture;
}

void pm_draw_cell(pm_puzzle *puzzle, int row, int column, const pm_cell *cell)
{
    const struct picture *picture = puzzle->picture;
    if (!picture)
        puzzle_misuse(puzzle, "pm_draw_grid must come before pm_draw_cell");
    if (row < 0 || row >= picture->rows || column < 0 || column >= picture->columns)
        puzzle_misuse(puzzle, "row %d, column %d is outside the picture", row, column);
    pm_cell *kept = &picture->cells[row * picture->columns + column];
    puzzle_adopt(puzzle, kept, sizeof *kept, cell, "pm_cell");
    if ((unsigned)kept->kind > PM_CHOICE)
        puzzle_misuse(puzzle, "row %d, column %d has an unknown kind of cell", row, column);
    if (kept->kind >= PM_VARIABLE && (size_t)kept->variable >= puzzle->model.variables.count)
        puzzle_misuse(puzzle, "the picture shows variable %d, which does not exist",
                      kept->variable);
    kept->text = arena_text(puzzle->arena, kept->text);
    kept->sign_right = arena_text(puzzle->arena, kept->sign_right);
    kept->sign_below = arena_text(puzzle->arena, kept->sign_below);
}
