/* A plain table of variables, for a plugin that describes no picture. */
#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"
#include "formats/write/wording.h"

enum { ROW = 44, CHARACTER = 15, PADDING = 16 };

static const char *values_words(struct arena *arena, const struct board *board, size_t variable)
{
    pm_set marks = board->marks[variable];
    if (board->other && board->other[variable] != marks)
        return arena_format(arena, "%d or %d", pm_min(marks), pm_min(board->other[variable]));
    return set_words(arena, marks ? marks : board->model->variables.items[variable].declared, " ");
}

static int column_for(const char *words, int so_far)
{
    int width = 2 * PADDING + CHARACTER * display_width(words);
    return width > so_far ? width : so_far;
}

struct drawing draw_variable_table(struct arena *arena, const struct board *board)
{
    const struct variable *variables = board->model->variables.items;
    int count = (int)board->model->variables.count;
    int names = CELL;
    int values = 2 * CELL;
    for (int index = 0; index < count; index++) {
        names = column_for(variables[index].name, names);
        values = column_for(values_words(arena, board, (size_t)index), values);
    }
    int width = names + values;
    struct drawing drawing = {{.arena = arena}, width, count * ROW + 1, false};
    for (int index = 0; index < count; index++) {
        markup(&drawing.body,
               "<g class='cell listed %s%s' data-name='%s' transform='translate(0 %d)'>"
               "<rect class='face' y='2' width='%d' height='%d' rx='4'/>",
               hand_class(hand_of(board, index)), emphasis_class(variable_emphasis(board, index)),
               variables[index].name, index * ROW, width, ROW - 4);
        markup(&drawing.body,
               "<text class='words' x='%d' y='30'>%s</text><text class='%s' x='%d' y='30'>%s</text>"
               "<path class='rule' d='M0 %dh%d'/></g>\n",
               PADDING, variables[index].name, pm_is_single(board->marks[index]) ? "value" : "mark",
               names + PADDING, values_words(arena, board, (size_t)index), ROW, width);
    }
    return drawing;
}
