/* The lines of a grid: fine ones between cells, and heavy ones round regions and the whole.
 * One whose edges are variables has only dots at the corners. */
#include "formats/write/picture/canvas.h"

static void draw_fine_rules(const struct canvas *canvas)
{
    const struct picture *picture = canvas->picture;
    markup(canvas->out, "<path class='rule' d='M0 0");
    for (int row = 1; row < picture->rows; row++)
        markup(canvas->out, "M0 %dh%d", row * CELL, picture->columns * CELL);
    for (int column = 1; column < picture->columns; column++)
        markup(canvas->out, "M%d 0v%d", column * CELL, picture->rows * CELL);
    markup(canvas->out, "'/>\n");
}

static bool crosses_border(const pm_cell *cell, const pm_cell *neighbour)
{
    return neighbour && neighbour->region != cell->region;
}

static void draw_borders(const struct canvas *canvas)
{
    const struct picture *picture = canvas->picture;
    markup(canvas->out, "<path class='border' d='M0 0H%dV%dH0z", picture->columns * CELL,
           picture->rows * CELL);
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < picture->columns; column++) {
            const pm_cell *cell = cell_at(picture, row, column);
            if (crosses_border(cell, cell_at(picture, row - 1, column)))
                markup(canvas->out, "M%d %dh%d", column * CELL, row * CELL, CELL);
            if (crosses_border(cell, cell_at(picture, row, column - 1)))
                markup(canvas->out, "M%d %dv%d", column * CELL, row * CELL, CELL);
        }
    }
    markup(canvas->out, "'/>\n");
}

static void draw_dots(const struct canvas *canvas)
{
    markup(canvas->out, "<path class='dots' d='");
    for (int row = 0; row <= canvas->picture->rows; row++)
        for (int column = 0; column <= canvas->picture->columns; column++)
            markup(canvas->out, "M%d %dh.1", column * CELL, row * CELL);
    markup(canvas->out, "'/>\n");
}

void draw_rules(const struct canvas *canvas)
{
    if (canvas->picture->edges) {
        draw_dots(canvas);
        return;
    }
    draw_fine_rules(canvas);
    draw_borders(canvas);
}
