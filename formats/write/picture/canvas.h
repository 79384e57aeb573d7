/* The layers of a grid's drawing. Each has the grid's top left corner at 0, 0. */
#ifndef FORMATS_WRITE_PICTURE_CANVAS_H
#define FORMATS_WRITE_PICTURE_CANVAS_H

#include "formats/write/picture/picture.h"

struct canvas {
    struct text *out;
    const struct board *board;
    const struct picture *picture;
    const pm_set *start; /* see draw_board */
    bool has_corners;    /* some cell has a label in its corner, so marks keep clear of it */
    bool has_marks;      /* set once any pencil mark is drawn */
};

void draw_variable_cell(struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_split_clue(const struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_cages(const struct canvas *canvas);
void draw_rules(const struct canvas *canvas);
void draw_signs(const struct canvas *canvas, const pm_cell *cell, int x, int y);

/* For a plugin that describes no picture. */
struct drawing draw_variable_table(struct arena *arena, const struct board *board);

#endif
