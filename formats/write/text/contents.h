/* What one cell says, in a few short lines. */
#ifndef FORMATS_WRITE_TEXT_CONTENTS_H
#define FORMATS_WRITE_TEXT_CONTENTS_H

#include "formats/write/candidates.h"
#include "formats/write/text/terminal.h"

enum { MOST_LINES = 3 };

struct contents {
    const char *lines[MOST_LINES]; /* safe to print */
    const char *label;             /* for the corner, or NULL */
    int height, width;
    enum ink ink;
    bool filled; /* the room round it is dark */
};

struct contents variable_contents(struct arena *arena, const struct board *board, int variable);
struct contents cell_contents(struct arena *arena, const struct board *board, const pm_cell *cell);

/* The ink of what stands out, or else the usual one. */
enum ink emphasis_ink(enum emphasis emphasis, enum ink usual);

/* A clue's words, in brackets if it is a suspect. */
const char *clue_words(struct arena *arena, const struct board *board, const pm_constraint *clue,
                       const char *words);

#endif
