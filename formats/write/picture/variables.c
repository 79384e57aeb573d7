/* Variables by name, for a plugin that describes no picture. */
#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"

enum {
    ROW = 44,
    FONT = 24,
    CHARACTER = 15,
    PADDING = 16,
    FEWEST_CHARACTERS = 6,
    MOST_CHARACTERS = 60
};

void draw_domain(struct canvas *canvas, int variable, struct room room)
{
    const struct board *board = canvas->board;
    struct text *out = canvas->out;
    bool placed = is_placed(board, variable);
    markup(out, "<text x='%d' y='%d' font-size='%d'><tspan class='value'>%s</tspan>", room.x,
           room.y + room.font * 3 / 8, room.font + 2,
           placed ? value_label(out->arena, board, variable, placed_value(board, variable)) : "");
    if (differs(board, variable))
        markup(out, " / <tspan class='other'>%s</tspan>",
               value_label(out->arena, board, variable, other_value(board, variable)));
    markup(out, "</text>");
    draw_candidate_list(canvas, variable, room);
}

static int characters_for(struct arena *arena, const struct board *board, int variable)
{
    if (differs(board, variable))
        return 2 * value_span(board, variable).widest + 3;
    struct candidates list = list_candidates(arena, board, variable);
    int characters = 0;
    for (size_t index = 0; index < list.count; index++)
        characters += display_width(list.items[index].words) + 1;
    return characters < MOST_CHARACTERS ? characters : MOST_CHARACTERS;
}

struct drawing draw_variable_table(struct arena *arena, const struct board *board)
{
    const struct variable *variables = board->model->variables.items;
    int count = (int)board->model->variables.count;
    int names = 0;
    int characters = FEWEST_CHARACTERS;
    for (int index = 0; index < count; index++) {
        if (is_helper(board->model, index))
            continue;
        if (display_width(variables[index].name) > names)
            names = display_width(variables[index].name);
        if (characters_for(arena, board, index) > characters)
            characters = characters_for(arena, board, index);
    }
    int left = 3 * PADDING + CHARACTER * names;
    struct drawing drawing = {{.arena = arena}, left + CHARACTER * characters + PADDING, 1, false};
    struct canvas canvas = {.out = &drawing.body, .board = board};
    for (int index = 0; index < count; index++) {
        if (is_helper(board->model, index))
            continue;
        open_variable(&canvas, " listed", index, variable_emphasis(board, index), 0,
                      drawing.height - 1);
        markup(canvas.out,
               "><rect class='area' y='2' width='%d' height='%d' rx='4'/>"
               "<text class='words' x='%d' y='30' font-size='%d'>%s</text>"
               "<path class='rule' d='M0 %dh%d'/>",
               drawing.width, ROW - 4, PADDING, FONT, variables[index].name, ROW, drawing.width);
        draw_domain(&canvas, index, (struct room){left, 21, FONT, characters, 1, "…"});
        markup(canvas.out, "</g>\n");
        drawing.height += ROW;
    }
    return drawing;
}
