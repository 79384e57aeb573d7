/* A board as a drawing: its layers in order. */
#include "formats/write/picture/canvas.h"
#include "formats/write/picture/network.h"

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
    if (cell->kind == PM_VARIABLE)
        draw_variable_cell(canvas, cell, x, y);
    else if (cell->kind == PM_CHOICE)
        draw_choice(canvas, cell, x, y);
    else if (cell->kind == PM_SHADING)
        draw_shading(canvas, cell, x, y);
    else if (is_block(cell) && (cell->down || cell->across))
        draw_split_clue(canvas, cell, x, y);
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
    draw_lines(canvas);
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < picture->columns; column++) {
            draw_printed_clue(canvas, cell_at(picture, row, column), column * CELL, row * CELL);
            draw_signs(canvas, cell_at(picture, row, column), column * CELL, row * CELL);
        }
    }
    draw_margins(canvas);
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

struct drawing draw_board(struct arena *arena, const struct board *board)
{
    const struct picture *picture = board->picture;
    struct network network;
    if (!picture)
        return find_network(arena, board->model, &network) ? draw_network(arena, board, &network)
                                                           : draw_variable_table(arena, board);
    int left = margin_depth(picture, PM_LEFT);
    int top = margin_depth(picture, PM_TOP);
    struct drawing drawing = {
        .body = {.arena = arena},
        .width = left + picture->columns * CELL + margin_depth(picture, PM_RIGHT),
        .height = top + picture->rows * CELL + margin_depth(picture, PM_BOTTOM)};
    struct canvas canvas = {.out = &drawing.body,
                            .board = board,
                            .picture = picture,
                            .has_corners = has_corners(picture)};
    markup(canvas.out, "<g class='board%s' transform='translate(%d %d)'>\n",
           board->start && board->finished ? " finished" : "", left, top);
    draw_layers(&canvas);
    markup(canvas.out, "</g>\n");
    drawing.fine = canvas.has_marks;
    return drawing;
}
