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
        pm_misuse(puzzle, "labels start from \"A\", \"a\" or a number, not \"%s\"", first);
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
        pm_misuse(puzzle, "a picture cannot have %d rows and %d columns", rows, columns);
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

static struct picture *picture_for(pm_puzzle *puzzle, const char *call)
{
    if (!puzzle->picture)
        pm_misuse(puzzle, "pm_draw_grid must come before %s", call);
    return puzzle->picture;
}

static void check_place(pm_puzzle *puzzle, int row, int column)
{
    if (!cell_at(puzzle->picture, row, column))
        pm_misuse(puzzle, "row %d, column %d is outside the picture", row, column);
}

static void check_variable(pm_puzzle *puzzle, int variable)
{
    if ((size_t)variable >= puzzle->model->variables.count)
        pm_misuse(puzzle, "the picture shows variable %d, which does not exist", variable);
    if (is_helper(puzzle->model, variable))
        pm_misuse(puzzle, "the picture shows %s, which is a helper",
                  variable_name(puzzle->model, variable));
}

static void check_side(pm_puzzle *puzzle, pm_side side)
{
    if ((unsigned)side >= SIDES)
        pm_misuse(puzzle, "%d is not a pm_side", (int)side);
}

void pm_draw_cell(pm_puzzle *puzzle, int row, int column, const pm_cell *cell)
{
    const struct picture *picture = picture_for(puzzle, "pm_draw_cell");
    check_place(puzzle, row, column);
    pm_cell *kept = &picture->cells[row * picture->columns + column];
    puzzle_adopt(puzzle, kept, sizeof *kept, cell, "pm_cell");
    if ((unsigned)kept->kind > PM_SHADING || (unsigned)kept->circle > PM_BLACK_CIRCLE)
        pm_misuse(puzzle, "row %d, column %d has an unknown kind of cell", row, column);
    if (kept->circle && kept->kind != PM_BLANK)
        pm_misuse(puzzle, "row %d, column %d has a circle, so it must be PM_BLANK", row, column);
    if (kept->kind >= PM_VARIABLE)
        check_variable(puzzle, kept->variable);
    kept->text = arena_text(puzzle->arena, kept->text);
    kept->sign_right = arena_text(puzzle->arena, kept->sign_right);
    kept->sign_below = arena_text(puzzle->arena, kept->sign_below);
}

static void add_line(pm_puzzle *puzzle, struct line **lines, int row, int column, pm_side side,
                     struct line line)
{
    check_place(puzzle, row, column);
    check_side(puzzle, side);
    check_variable(puzzle, line.variable);
    if (!*lines)
        *lines = NEW(puzzle->arena, struct line, count_lines(puzzle->picture));
    (*lines)[line_index(puzzle->picture, row, column, side)] = line;
}

void pm_draw_edge(pm_puzzle *puzzle, int row, int column, pm_side side, int variable, int value)
{
    struct picture *picture = picture_for(puzzle, "pm_draw_edge");
    add_line(puzzle, &picture->edges, row, column, side, (struct line){true, variable, value});
}

void pm_draw_link(pm_puzzle *puzzle, int row, int column, pm_side side, int variable, int value)
{
    struct picture *picture = picture_for(puzzle, "pm_draw_link");
    add_line(puzzle, &picture->links, row, column, side, (struct line){true, variable, value});
    check_place(puzzle, row + (side == PM_BOTTOM) - (side == PM_TOP),
                column + (side == PM_RIGHT) - (side == PM_LEFT));
}

void pm_draw_margin(pm_puzzle *puzzle, pm_side side, int index, const pm_constraint *clue,
                    const char *format, ...)
{
    struct picture *picture = picture_for(puzzle, "pm_draw_margin");
    check_side(puzzle, side);
    int length = side_length(picture, side);
    if (index < 0 || index >= length)
        pm_misuse(puzzle, "that margin has places 0 to %d, not %d", length - 1, index);
    if (!picture->margins[side])
        picture->margins[side] = NEW(puzzle->arena, struct margin, (size_t)length);
    va_list arguments;
    va_start(arguments, format);
    const char *word = arena_vformat(puzzle->arena, format, arguments);
    va_end(arguments);
    struct margin *margin = &picture->margins[side][index];
    *PUSH(puzzle->arena, margin->words) = word;
    margin->clue = clue;
}
