/* What a board says of one variable. Text and pictures read its marks only through these. */
#ifndef FORMATS_WRITE_CANDIDATES_H
#define FORMATS_WRITE_CANDIDATES_H

#include "formats/write/board.h"

/* Nothing is written in its cell: neither a value nor pencil marks. */
static inline bool is_blank(const struct board *board, int variable)
{
    return !board->marks[variable];
}

static inline bool is_placed(const struct board *board, int variable)
{
    return !is_blank(board, variable) && !is_open(board->model, board->marks, variable);
}

static inline int placed_value(const struct board *board, int variable)
{
    return value_in(board->model, board->marks, variable);
}

/* `marks` may be NULL. */
static inline bool marks_hold(const struct board *board, const pm_set *marks, int variable,
                              int value)
{
    if (!marks)
        return false;
    pm_domain domain = domain_in(board->model, marks, variable);
    return pm_contains(&domain, value);
}

static inline bool is_marked(const struct board *board, int variable, int value)
{
    return marks_hold(board, board->marks, variable, value);
}

static inline bool is_struck(const struct board *board, int variable, int value)
{
    return marks_hold(board, board->before, variable, value) && !is_marked(board, variable, value);
}

/* Whether the second solution has another value there, and which. */
static inline bool differs(const struct board *board, int variable)
{
    return board->other && board->other[variable] != board->marks[variable] &&
           !is_helper(board->model, variable);
}

static inline int other_value(const struct board *board, int variable)
{
    return value_in(board->model, board->other, variable);
}

/* Whether a variable has one particular value: that is all that a shading or a line shows. */
enum truth { UNDECIDED, HOLDS, FAILS };
enum truth truth_of(const struct board *board, int variable, int value);

/* The values that a variable was declared with. */
struct span {
    int low, high;
    int widest; /* of their words */
    bool named;
};
struct span value_span(const struct board *board, int variable);

/* value_words, but quick for a digit, as a grid has thousands. */
const char *value_label(struct arena *arena, const struct board *board, int variable, int value);

/* Candidates as short words, such as "1", "3-6", "-9..-2" and "red". A blank variable has all its
 * values. */
struct candidate {
    const char *words;
    bool struck;
    int line; /* set by wrap_candidates */
};

struct candidates {
    struct candidate *items;
    size_t count, capacity;
};

struct candidates list_candidates(struct arena *arena, const struct board *board, int variable);

/* Shares them among lines, with one character between neighbours. Returns how many lines that
 * takes, or INT_MAX if one of them is wider than a line. */
int wrap_candidates(const struct candidates *candidates, int width);

#endif
