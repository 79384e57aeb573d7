/* What a result puts on its grid. Text and pictures both draw from this. */
#ifndef FORMATS_WRITE_BOARD_H
#define FORMATS_WRITE_BOARD_H

#include "formats/write/description.h"
#include "formats/write/result.h"

/* Why a variable or a clue stands out. Where several apply, the last of them shows. */
enum emphasis {
    EMPHASIS_NONE,
    EMPHASIS_LIT,      /* a step rests on it */
    EMPHASIS_PATTERN,  /* it is a corner of a fish, a link of a chain, or the like */
    EMPHASIS_CONFLICT, /* one of those that cannot all hold */
    EMPHASIS_DOUBTED,  /* it may be the slip, but others are likelier */
    EMPHASIS_FOCUS,    /* the answer is about it */
    EMPHASIS_DIFFERS,  /* a second solution has another value there */
    EMPHASIS_SUSPECT,  /* a likely slip */
    EMPHASIS_EMPTIED,  /* propagation has left it no value */
    EMPHASIS_WRONG
};

struct board {
    const struct model *model;
    const struct picture *picture; /* NULL if the plugin draws none */
    const pm_set *marks;           /* an empty set is a blank cell */
    const pm_set *other;           /* a second solution, or NULL */
    const pm_set *before;          /* what these have and `marks` lack is struck out; or NULL */
    const pm_set *start;           /* in a lesson, whose script may show any of these; else NULL */
    uint8_t *variable_emphasis;    /* an enum emphasis for each, or NULL */
    uint8_t *clue_emphasis;        /* likewise, for each constraint */
    bool finished; /* every variable has its value, so crosses and rings have done their work */
};

/* The puzzle with these marks, and nothing that stands out. */
struct board board_of_marks(const struct subject *subject, const pm_set *marks);

/* The same, but blank where nothing is known yet, which is easier on the eye. */
struct board board_of_progress(struct arena *arena, const struct subject *subject,
                               const pm_set *marks);

/* What all the solutions of an ambiguous puzzle share. The cells that vary are blank. */
struct board board_of_ambiguity(struct arena *arena, const struct result *result);

/* A state of a move puzzle, which must have a picture. */
struct board board_of_state(const struct played_move *turn);

/* The marks `after`, with what they have lost since `before` struck out. */
struct board board_of_change(struct arena *arena, const struct subject *subject,
                             const pm_set *before, const pm_set *after);

/* The picture that answers the result's mode. */
struct board board_of_result(struct arena *arena, const struct result *result);

static inline enum emphasis variable_emphasis(const struct board *board, int variable)
{
    return board->variable_emphasis ? board->variable_emphasis[variable] : EMPHASIS_NONE;
}

static inline enum emphasis clue_emphasis(const struct board *board, const pm_constraint *clue)
{
    const struct constraint *constraint = (const struct constraint *)clue;
    return clue && board->clue_emphasis ? board->clue_emphasis[constraint->index] : EMPHASIS_NONE;
}

/* Where a variable's one value came from. */
enum origin { ORIGIN_DEDUCED, ORIGIN_GIVEN, ORIGIN_ENTRY };
enum origin origin_of(const struct board *board, int variable);

/* The most words that a margin has beside any one line, and the widest of them all. */
struct margin_size {
    int words, widest;
};
struct margin_size measure_margin(const struct picture *picture, pm_side side);

/* What a PM_CHOICE cell shows when it is chosen. */
static inline const char *choice_words(const pm_cell *cell)
{
    return cell->text ? cell->text : "●";
}

/* For each constraint, the cell that shows its number if it is a cage: the first. Else NULL. */
const pm_cell **find_cage_corners(struct arena *arena, const struct board *board);

/* The small words in a cell's corner, given those corners. NULL if it has none. */
const char *corner_label(struct arena *arena, const pm_cell *const *corners, const pm_cell *cell);

#endif
