/* The parts of a board's drawing. A grid's have its top left corner at 0, 0. */
#ifndef FORMATS_WRITE_PICTURE_CANVAS_H
#define FORMATS_WRITE_PICTURE_CANVAS_H

#include "formats/write/candidates.h"
#include "formats/write/picture/picture.h"

enum { MIDDLE = CELL / 2 };

struct canvas {
    struct text *out;
    const struct board *board;
    const struct picture *picture;
    bool has_corners; /* some cell has a label in its corner, so marks keep clear of it */
    bool has_marks;   /* set once any pencil mark is drawn */
};

/* Begins the group that shows a variable, but leaves its tag open for more attributes. It must
 * hold a shape of class `area`, which is what stands out, and what a pointer can hit. */
void open_variable(const struct canvas *canvas, const char *class, int variable,
                   enum emphasis emphasis, int x, int y);
void draw_square_area(struct text *out);

/* Room for candidates in words, round the point x, y. */
struct room {
    int x, y, font;
    int characters, lines;
    const char *overflow; /* what to say if they do not fit */
};
void draw_candidate_list(struct canvas *canvas, int variable, struct room room);

/* A variable's name and its value or candidates, for a puzzle that has no grid. */
void draw_domain(struct canvas *canvas, int variable, struct room room);

void draw_variable_cell(struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_choice(const struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_shading(const struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_lines(const struct canvas *canvas);

void open_clue(const struct canvas *canvas, const pm_constraint *clue); /* which may be NULL */
void draw_split_clue(const struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_printed_clue(const struct canvas *canvas, const pm_cell *cell, int x, int y);
void draw_cages(const struct canvas *canvas);
void draw_rules(const struct canvas *canvas);
void draw_signs(const struct canvas *canvas, const pm_cell *cell, int x, int y);

/* The clues and labels on each side of the grid, and how much room they take. */
int margin_depth(const struct picture *picture, pm_side side);
void draw_margins(const struct canvas *canvas);

/* The font, no larger than `largest`, in which so many characters fit across a cell. */
static inline int font_to_fit(int characters, int largest)
{
    return characters * largest > 90 ? 90 / characters : largest;
}

/* For a plugin that describes no picture. */
struct drawing draw_variable_table(struct arena *arena, const struct board *board);

#endif
