/* A board as a drawing: its layers in order, and the labels round it. */
#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"

enum { EDGE = 3, LABEL_HEIGHT = 30, LABEL_CHARACTER = 11, LABEL_GAP = 11 };

static bool is_block(const pm_cell *cell)
{
    return cell->kind == PM_BLOCK;
}

static bool is_shaded(const pm_cell *cell)
{
    return cell->shaded && !is_block(cell);
}

/* One path for all the cells of a kind keeps the file small. */
static void draw_squares(const struct canvas *canvas, const char *class,
                         bool (*wanted)(const pm_cell *))
{
    const struct picture *picture = canvas->picture;
    markup(canvas->out, "<path class='%s' d='M0 0", class);
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++)
            if (wanted(cell_at(picture, row, column)))
                markup(canvas->out, "M%d %dh%dv%dh%dz", column * CELL, row * CELL, CELL, CELL,
                       -CELL);
    markup(canvas->out, "'/>\n");
}

static void draw_cell(struct canvas *canvas, const pm_cell *cell, int x, int y)
{
    if (cell->kind == PM_VARIABLE || cell->kind == PM_CHOICE)
        draw_variable_cell(canvas, cell, x, y);
    else if (is_block(cell) && (cell->down || cell->across))
        draw_split_clue(canvas, cell, x, y);
    else if (cell->text)
        markup(canvas->out, "<text class='%s' x='%d' y='%d' font-size='%d'>%s</text>\n",
               is_block(cell) ? "block-words" : "words", x + CELL / 2, y + CELL / 2 + 8,
               display_width(cell->text) > 3 ? 90 / display_width(cell->text) + 1 : 24, cell->text);
}

static void draw_labels(const struct canvas *canvas)
{
    const struct picture *picture = canvas->picture;
    markup(canvas->out, "<g class='labels'>");
    for (int column = 0; picture->column_labels && column < picture->columns; column++)
        markup(canvas->out, "<text x='%d' y='%d'>%s</text>", column * CELL + CELL / 2, -LABEL_GAP,
               picture->column_labels[column]);
    markup(canvas->out, "</g>\n<g class='labels of-rows'>");
    for (int row = 0; picture->row_labels && row < picture->rows; row++)
        markup(canvas->out, "<text x='%d' y='%d'>%s</text>", -LABEL_GAP, row * CELL + CELL / 2 + 6,
               picture->row_labels[row]);
    markup(canvas->out, "</g>\n");
}

static void draw_layers(struct canvas *canvas)
{
    const struct picture *picture = canvas->picture;
    markup(canvas->out, "<rect class='paper' width='%d' height='%d'/>\n", picture->columns * CELL,
           picture->rows * CELL);
    draw_squares(canvas, "shaded", is_shaded);
    draw_squares(canvas, "block", is_block);
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++)
            draw_cell(canvas, cell_at(picture, row, column), column * CELL, row * CELL);
    draw_cages(canvas);
    draw_rules(canvas);
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++)
            draw_signs(canvas, cell_at(picture, row, column), column * CELL, row * CELL);
    draw_labels(canvas);
}

static bool has_corners(const struct picture *picture)
{
    for (size_t index = 0; index < (size_t)picture->rows * (size_t)picture->columns; index++) {
        const pm_cell *cell = &picture->cells[index];
        if (cell->kind == PM_VARIABLE && (cell->text || cell->cage))
            return true;
    }
    return false;
}

static int left_margin(const struct picture *picture)
{
    if (!picture->row_labels)
        return EDGE;
    const char *longest = picture->row_labels[picture->rows - 1];
    return EDGE + LABEL_GAP + LABEL_CHARACTER * display_width(longest);
}

struct drawing draw_board(struct arena *arena, const struct board *board, const pm_set *start)
{
    const struct picture *picture = board->picture;
    if (!picture)
        return draw_variable_table(arena, board);
    int left = left_margin(picture);
    int top = picture->column_labels ? LABEL_HEIGHT : EDGE;
    struct drawing drawing = {.body = {.arena = arena},
                              .width = left + picture->columns * CELL + EDGE,
                              .height = top + picture->rows * CELL + EDGE};
    struct canvas canvas = {.out = &drawing.body,
                            .board = board,
                            .picture = picture,
                            .start = start,
                            .has_corners = has_corners(picture)};
    markup(canvas.out, "<g transform='translate(%d %d)'>\n", left, top);
    draw_layers(&canvas);
    markup(canvas.out, "</g>\n");
    drawing.fine = canvas.has_marks;
    return drawing;
}
