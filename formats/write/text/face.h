/* What one cell says, in a few short lines. */
#ifndef FORMATS_WRITE_TEXT_FACE_H
#define FORMATS_WRITE_TEXT_FACE_H

#include "formats/write/board.h"
#include "formats/write/text/terminal.h"

enum { FACE_LINES = 3 };

struct face {
    const char *lines[FACE_LINES]; /* safe to print */
    const char *label;             /* for the corner, or NULL */
    int height, width;
    enum ink ink;
};

struct face face_of_variable(struct arena *arena, const struct board *board, int variable);
struct face face_of_cell(struct arena *arena, const struct board *board, const pm_cell *cell);

#endif
