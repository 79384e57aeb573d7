/* The part of a result that only move puzzles have. */
#ifndef CORE_MOVES_PLAY_H
#define CORE_MOVES_PLAY_H

#include <pencilmark/plugin.h>

#include "core/base/arena.h"

struct played_move {
    const char *text;  /* "50 * 8 = 400" */
    const char *state; /* after it, in words: "1 3 7 8 400" */
};

/* Something to say of a solution besides its moves: its "value", "distance" or "expression". */
struct fact {
    const char *key;
    const char *text;
    bool is_number; /* `text` is a whole number in decimal */
};

enum { UNREACHABLE = 255 };

/* The fewest moves to each goal of a numbered range. */
struct survey {
    int64_t first;
    size_t count;
    const uint8_t *moves; /* or UNREACHABLE */
};

struct play {
    const char *start; /* the first state in words; set in every mode */
    const char *goal;  /* "Make 923"; set in every mode, if the plugin has words for it */
    bool found;        /* `moves` is a solution, or the nearest; for --hint, its first move */
    LIST(struct played_move) moves;
    size_t fewest; /* of --grade and --generate */
    LIST(struct fact) facts;
    const struct survey *survey;
};

#endif
